version: 1
name: Hindi
aliases: [hin, हिंदी]
script: Devanagari
negations: [नहीं, न]
neighbours:
  mr:
    name: Marathi
    words: [आहे, आणि, शकतात, -च्या, -ळ-, म्हण-]
stemmer: rules
tagger: {use: hmm}
language models: {use: ngram, least counts: [1, 1]}
