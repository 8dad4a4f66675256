# How Telugu text is normalised and cut into words. It follows the spelling of newspapers where usage
# varies. Case, digits, joiners and Unicode composition need no rule. Model-written.

# Replaced wherever they occur.
letters:
  # Letters of the classical language that modern writing has given up: వాఁడు, గుఱ్ఱం, ౘదువు.
  ఁ: ""
  ఱ: ర
  ౘ: చ
  ౙ: జ
  # The long retroflex l has two spellings: వాళ్ళు, వాళ్లు.
  ళ్ళ: ళ్ల
  # A nasal before a stop of its own class is an anusvara: శాన్తి, శాంతి.
  ఙ్క: ంక
  ఙ్గ: ంగ
  ఞ్చ: ంచ
  ఞ్జ: ంజ
  ణ్ట: ంట
  ణ్ఠ: ంఠ
  ణ్డ: ండ
  # Vowel signs typed as two pieces that look like one: మెుదటి, మొదటి.
  ెు: ొ
  ెూ: ో

# Replaced only as whole words.
words:
  # Verse and older print end a sentence with a danda.
  ।: "."
  # ఐ and అయి sound alike, as do ఔ and అవు.
  ఐతే: అయితే
  ఐనా: అయినా
  ఐన: అయిన
  ఐంది: అయింది
  ఔను: అవును
  అయిదు: ఐదు
  # Three spellings of "after".
  తరవాత: తరువాత
  తర్వాత: తరువాత

# These keep their full stop. Dotted initials such as ఎన్.టి.ఆర్. need no entry.
abbreviations: [డా, ప్రొ, రూ, ఉదా, క్రీ, శ, పూ, కి.మీ, సెం.మీ, మి.మీ, కి.గ్రా, చ.కి.మీ, గం, సం, నం, నెం, చి, సౌ, లి,
  ఎన్, ఎం, ఎస్, ఆర్, ఎల్, కె, జె, పి, బి, వి, సి, జి, డి, టి]
