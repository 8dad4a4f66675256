# Eastern Punjabi in Gurmukhi. The rule files in this folder are model-written.
version: 1
name: Punjabi
aliases: [pan, Panjabi, ਪੰਜਾਬੀ]
script: Gurmukhi

# Frequent words that carry grammar, not content.
common words: [
  ਦਾ, ਦੀ, ਦੇ, ਦੀਆਂ, ਨੂੰ, ਨੇ, ਤੋਂ, ਵਿੱਚ, ਨਾਲ, ਲਈ, ਉੱਤੇ, ਤੱਕ, ਵਾਲਾ, ਵਾਲੀ, ਵਾਲੇ,
  ਹੈ, ਹਨ, ਹਾਂ, ਹੋ, ਸੀ, ਸਨ, ਹੋਇਆ, ਹੋਈ, ਹੋਏ, ਹੁੰਦਾ, ਹੁੰਦੀ, ਹੁੰਦੇ, ਕਰ, ਕਰਨ, ਕੀਤਾ, ਕੀਤੀ, ਕੇ,
  ਗਿਆ, ਗਈ, ਗਏ, ਜਾਂਦਾ, ਜਾਵੇਗਾ, ਰਿਹਾ, ਰਹੀ, ਰਹੇ, ਰਹੀਆਂ, ਸਕਦਾ, ਸਕਦੀ, ਸਕਦੇ, ਦਿੱਤਾ, ਦਿੱਤੀ,
  ਮੈਂ, ਮੈਨੂੰ, ਮੇਰਾ, ਮੇਰੀ, ਮੇਰੇ, ਅਸੀਂ, ਤੁਸੀਂ, ਆਪਣਾ, ਆਪਣੀ, ਆਪਣੇ, ਇਹ, ਉਹ, ਇਸ, ਉਸ, ਉਨ੍ਹਾਂ, ਜੋ, ਕੋਈ, ਕੁਝ, ਇੱਕ,
  ਅਤੇ, ਤੇ, ਜਾਂ, ਪਰ, ਕਿ, ਤਾਂ, ਵੀ, ਹੀ, ਨਹੀਂ, ਨਾ, ਜਦੋਂ, ਜੇ,
]

stemmer: rules
tagger: hmm
language models: ngram
