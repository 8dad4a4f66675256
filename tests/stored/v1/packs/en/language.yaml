version: 1
name: English
aliases: eng
script: Latin
common words: [the, a, an, of, to, in, on, at, and, is, are, was, has, will, for, with, by, your, you, this]
negations: not
stemmer: {use: snowball, algorithm: english}
language models: ngram
