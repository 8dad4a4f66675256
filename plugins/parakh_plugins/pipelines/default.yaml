version: 1
description: Coverage of the source, fluency, agreement with rivals, and the checks. Open data only.
scorers:
  agreement: {use: consensus}
  coverage: {use: coverage}
  fluency: {use: trigram, layer: stem}
  checks: {use: checks}
optional: [fluency]
combine:
  use: weighted
  weights: {agreement: 3, coverage.source: 1, coverage.translation: 0.5, coverage.length: 0.3, fluency: 0.3}
  usual: 70
min gap: 1.5
