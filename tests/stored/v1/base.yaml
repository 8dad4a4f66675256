version: 1
scorers:
  words: trigram
  stems: {use: trigram, layer: word}
  unwanted: endings
  checks:
    use: checks
    caps: {untranslated: 5, wrong_language: 5, unrelated: 40, repetition: 30, omission: 80, numbers: 85,
      markup: 80, foreign_text: 80}
combine:
  use: weighted
  weights: {words: 1, stems.logprob: 1, unwanted: 1}
