version: 1
description: Every signal that learns, before training.
scorers:
  agreement: consensus
  meaning: meaning
  encoder: {use: encoder, folder: encoder, languages: [en, hi], unrelated below: 0.1}
  coverage: coverage
  stems: {use: trigram, layer: stem}
  checks:
    use: checks
    caps: {untranslated: 5, wrong_language: 5, unrelated: 40, repetition: 30, omission: 80, numbers: 85,
      markup: 80, foreign_text: 80}
optional: meaning
combine:
  use: linear
  signals: {agreement: 1, meaning.rating: 1, meaning.preference: 0.5, encoder.rating: 0.5, coverage.source: 1,
    stems.unknown: -0.5}
min gap: 1.5
