# How Tamil text is normalised and cut into words. Case, digits, joiners and Unicode composition need no rule.

# Replaced wherever they occur.
letters:
  # Shri has two encodings that look the same.
  ஶ்ரீ: ஸ்ரீ
  # Outside it, the Grantha letter ஶ is rare, and most writers use ஷ. It is left as it is.
  # The sign for ā looks like ர, and is typed for it before a dot or a vowel sign.
  ா்: ர்
  ாி: ரி
  ாீ: ரீ
  # The anusvara looks like the dot, and Tamil has no other use for it.
  ஂ: ்
  # The two parts of a vowel sign, typed in the wrong order.
  ாெ: ொ
  ாே: ோ

# Replaced only as whole words.
words:
  # Both spellings are standard.
  ஏற்கெனவே: ஏற்கனவே
  அய்ந்து: ஐந்து

# These keep their full stop. Dotted initials such as தி.மு.க. need no entry.
abbreviations: [திரு, திருமதி, செல்வி, ரூ, பக், எ.கா, கி.மீ, செ.மீ, மி.மீ, கி.பி, கி.மு,
  # Initials stand before most names: Tamil letters, and the names of English ones.
  அ, இ, க, கி, கு, ச, சி, சு, த, தி, ந, ப, பி, ம, மு, ர, ரா, வி, ஜி, ஜெ, ஜே, டி, கே, எம், எஸ், எல், ஆர், எச்]
