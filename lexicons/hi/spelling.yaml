# How Hindi text is normalised and cut into words. It follows the Central Hindi Directorate's standard
# spelling where usage varies. Case, digits, joiners and Unicode composition need no rule.

# Replaced wherever they occur.
letters:
  # Chandrabindu and anusvara are used for each other: आएँगे, आएंगे.
  ँ: ं
  # The nukta of Persian and English loans is often left off: ज़रूर, जरूर. ड़ and ढ़ are letters of their own.
  क़: क
  ख़: ख
  ग़: ग
  ज़: ज
  फ़: फ
  # A nasal before a stop of its own class may be an anusvara: हिन्दी, हिंदी.
  ङ्क: ंक
  ङ्ग: ंग
  ञ्च: ंच
  ञ्ज: ंज
  ण्ट: ंट
  ण्ठ: ंठ
  ण्ड: ंड
  न्त: ंत
  न्थ: ंथ
  न्द: ंद
  न्ध: ंध
  म्प: ंप
  म्ब: ंब
  म्भ: ंभ
  # A colon typed for the visarga.
  "दु:ख": दुःख
  "नि:श": निःश
  "नि:स": निःस
  # Vowels typed as two pieces that look like one letter.
  अा: आ
  अो: ओ
  अौ: औ
  आे: ओ
  आै: औ
  आॅ: ऑ
  एे: ऐ
  ाे: ो
  ाै: ौ
  ाॅ: ॉ

# Replaced only as whole words.
words:
  # A sentence may end in a danda, a full stop or a typed bar.
  ".": ।
  "|": ।
  # The glide is optional before ई and ए.
  गयी: गई
  गयीं: गईं
  गये: गए
  नयी: नई
  नये: नए
  लिये: लिए
  किये: किए
  दिये: दिए
  हुये: हुए
  हुयी: हुई
  चाहिये: चाहिए
  इसलिये: इसलिए

# These keep their full stop. Dotted initials such as यू.एस.ए. need no entry.
abbreviations: [डॉ, डा, प्रो, पं, स्व, कु, मो, रु, सं, पृ, उदा, किमी, सेमी, मिमी, किग्रा, प्रा, लि, ई]
