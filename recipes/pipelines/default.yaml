# The `default` pipeline before training. Each weight gives its signal's direction, and where fitting starts.
version: 1
description: Meaning, coverage, fluency, consensus and the checks, combined as people rate. Offline, open data only.
scorers:
  agreement: {use: consensus}
  coverage: {use: coverage}
  fluency: {use: trigram, layer: stem}
  checks: {use: checks}
optional: [fluency]
combine:
  use: linear
  signals:
    agreement: 0.5
    coverage.source: 0.1
    coverage.translation: 0.05
    coverage.length: 0.05
    fluency.logprob: 0.05
min gap: 1
