# English, the usual source language.
version: 1
name: English
aliases: [eng]
script: Latin

# Frequent words that carry grammar, not content. They identify the language, and a translation
# need not have a counterpart for each.
common words: [
  a, an, the, this, that, these, those, some, any, such, each, other,
  i, me, my, we, us, our, you, your, he, him, his, she, her, it, its, they, them, their,
  who, whom, whose, which, what, when, where, why, how, there, here,
  am, is, are, was, were, be, been, being, has, have, had, having, do, does, did,
  will, would, shall, should, can, could, may, might, must,
  of, to, in, on, at, by, for, from, with, into, onto, upon, about, as, than, up, out, off, over,
  and, or, but, if, so, then, because, while, not, "no", also, very, just,
  "it's", "that's", "i'm", "i've", "i'll", "you're", "we're", "they're", "don't", "there's",
]

stemmer: {use: snowball, algorithm: english}
language models: ngram
