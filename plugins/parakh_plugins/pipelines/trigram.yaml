version: 1
description: Fluency alone, by the word trigram model, with the checks.
scorers:
  words: {use: trigram, layer: word}
  checks: {use: checks}
combine:
  use: weighted
  weights: {words.logprob: 1}
