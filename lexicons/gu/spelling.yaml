# How Gujarati text is normalised and cut into words. It folds the spellings that printed text mixes freely.
# Case, digits, joiners and Unicode composition need no rule.

# Replaced wherever they occur.
letters:
  # Length is not heard in i and u, and the full letters are used for each other: થઇ, થઈ; ઊભો, ઉભો.
  # The vowel signs are kept apart, since they tell words apart: દિન, દીન.
  ઇ: ઈ
  ઊ: ઉ
  # The open vowels of English loans are more often left unmarked: ડૉલર, ડોલર.
  ૉ: ો
  ૅ: ે
  ઑ: ઓ
  ઍ: એ
  # Chandrabindu and nukta come from Hindi habits.
  ઁ: ં
  જ઼: ઝ
  ફ઼: ફ
  # A nasal before a stop of its own class may be an anusvara: હિન્દુ, હિંદુ.
  ઙ્ક: ંક
  ઙ્ગ: ંગ
  ઞ્ચ: ંચ
  ઞ્જ: ંજ
  ણ્ઠ: ંઠ
  ણ્ડ: ંડ
  ન્ત: ંત
  ન્થ: ંથ
  ન્દ: ંદ
  ન્ધ: ંધ
  મ્પ: ંપ
  મ્બ: ંબ
  મ્ભ: ંભ
  # Clusters with two current spellings: યુધ્ધ, યુદ્ધ; મહત્ત્વ, મહત્વ; દૃષ્ટિ, દ્રષ્ટિ.
  ધ્ધ: દ્ધ
  ત્ત્વ: ત્વ
  દૃ: દ્ર
  # Vowels typed as two pieces that look like one letter.
  અા: આ
  અે: એ
  અૈ: ઐ
  અો: ઓ
  અૌ: ઔ
  આે: ઓ
  આૈ: ઔ
  ાે: ો
  ાૈ: ૌ
  # The anusvara typed before its vowel sign.
  ંુ: ું
  ંા: ાં

# Replaced only as whole words.
words:
  # A sentence ends in a full stop, but verse and some engines use the danda.
  ।: "."
  "|": "."
  નહિ: નહીં
  નહી: નહીં
  નહિં: નહીં
  અહિ: અહીં
  અહી: અહીં
  અહિં: અહીં
  # The virama is often left out of these.
  જયારે: જ્યારે
  જયાં: જ્યાં
  કયારે: ક્યારે
  બન્ને: બંને
  બંન્ને: બંને
  વિષે: વિશે
  દરમ્યાન: દરમિયાન
  ખુબ: ખૂબ
  શરુ: શરૂ

# These keep their full stop. Dotted initials such as ઈ.સ. and દા.ત. need no entry.
abbreviations: [ડૉ, પ્રો, પ્રા, સ્વ, કુ, પૂ, પં, રૂ, રુ, તા, જિ, નં, સં, પૃ, લિ, કિમી, સેમી, મિમી, કિગ્રા, ઉદા, શ્રીમ]
