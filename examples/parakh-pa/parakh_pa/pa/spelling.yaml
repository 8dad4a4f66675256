# How Punjabi text is normalised and cut into words.
version: 1

letters:
  # The dot of Persian loans is often left off. ਸ਼ is a letter of its own.
  ਖ਼: ਖ
  ਗ਼: ਗ
  ਜ਼: ਜ
  ਫ਼: ਫ
  ਲ਼: ਲ
  # Vowels typed as a bearer and a sign.
  ਅਾ: ਆ
  ੲਿ: ਇ
  ੲੀ: ਈ
  ੲੇ: ਏ
  ੳੁ: ਉ
  ੳੂ: ਊ

words:
  ".": ।
  "|": ।
  # The addak is often left off these.
  ਵਿਚ: ਵਿੱਚ
  ਇਕ: ਇੱਕ
  ਤਕ: ਤੱਕ
  ਉਤੇ: ਉੱਤੇ

abbreviations: [ਡਾ, ਪ੍ਰੋ, ਸ, ਰੁ]
