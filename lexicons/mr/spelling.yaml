# How Marathi text is normalised and cut into words. Model-written. It follows the state's standard
# spelling where usage varies. Case, digits, joiners and Unicode composition need no rule.

# Replaced wherever they occur.
letters:
  # The eyelash r is typed as ऱ्, as र् with a joiner, or as plain र्: दुसऱ्या, दुसर्या.
  ऱ: र
  # The vowel of English 'bat' has three spellings, and a dot on it may be a chandrabindu: बॅंक, बँक.
  अॅ: ॲ
  ऍ: ॲ
  ॅं: ँ
  ॉं: ाँ
  # Marathi writes no nukta on these, though Hindi keyboards add it to loans. ड़ and ढ़ stay, to show Hindi.
  क़: क
  ख़: ख
  ग़: ग
  ज़: ज
  फ़: फ
  # A nasal before a stop of its own class is an anusvara: सिद्धान्त, सिद्धांत.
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
  # Older spelling has a silent dot here: तेंव्हा, तुम्हांला.
  ेंव्हा: ेव्हा
  म्हांल: म्हाल
  # A colon typed for the visarga, and a hyphen for the eyelash r: स्वत:च, येणा-या.
  "दु:ख": दुःख
  "स्वत:च": स्वतःच
  "स्वत:ल": स्वतःल
  णा-या: णार्या
  दुस-या: दुसर्या
  तिस-या: तिसर्या
  # Vowels typed as two pieces that look like one letter.
  अा: आ
  अो: ओ
  अौ: औ
  अॉ: ऑ
  आे: ओ
  आै: औ
  आॅ: ऑ
  एे: ऐ
  ाे: ो
  ाै: ौ
  ाॅ: ॉ

# Replaced only as whole words.
words:
  # A sentence ends in a full stop. Verse and some engines use the danda or a typed bar.
  ।: "."
  "|": "."
  # Long and short इ and उ sound alike, and these are often misspelt.
  कि: की
  आणी: आणि
  नाहि: नाही
  परंतू: परंतु
  सुरु: सुरू
  माहित: माहीत
  करुन: करून
  म्हणुन: म्हणून
  देखिल: देखील
  सुध्दा: सुद्धा
  मधे: मध्ये
  स्वत: स्वतः

# These keep their full stop. Dotted initials such as यू.एस.ए. need no entry, but के. alone would pass for Hindi.
abbreviations: [डॉ, प्रा, श्री, सौ, कु, कै, पं, स्व, ॲड, रु, क्र, पृ, उदा, इ, दि, जि, ता, किमी, सेमी, मिमी, लि, के]
