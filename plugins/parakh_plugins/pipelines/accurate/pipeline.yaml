# Written by `parakh train`. Give this folder to --pipeline.
version: 1
description: The default signals and a trained head on LaBSE. Needs the [neural] extra and a download of 1.9 GB.
scorers:
  agreement: {use: consensus}
  meaning: {use: meaning}
  coverage: {use: coverage}
  stems: {use: trigram, layer: stem}
  endings: {use: endings}
  spelling: {use: spelling}
  checks: {use: checks}
  encoder: {use: encoder, weights: encoder.safetensors}
optional: [meaning, coverage, stems, endings, spelling, checks]
combine:
  use: linear
  signals:
    agreement: {weight: 0.3}
    meaning.rating: {weight: 0.1}
    meaning.preference: {weight: 0.1}
    meaning.difficulty: {weight: -0.1}
    meaning.recall: {weight: 0.03}
    meaning.precision: {weight: 0.03}
    meaning.worst: {weight: 0.03}
    meaning.order: {weight: 0.03}
    meaning.cosine: {weight: 0.03}
    coverage.source: {weight: 0.03}
    coverage.translation: {weight: 0.03}
    coverage.length: {weight: 0.03}
    stems.logprob: {weight: 0.03}
    stems.unknown: {weight: -0.03}
    endings.order: {weight: 0.03}
    spelling.logprob: {weight: 0.03}
calibration: {}
min gap: 1.0
trained on:
- {name: WMT 2022 and 2023 ratings, credit: Zerva et al. 2022; Blain et al. 2023, licence: CC BY 4.0, use: open}
- {name: WMT 2022 Marathi ratings, credit: Zerva et al. 2022; University of Surrey, licence: CC BY-SA 4.0, use: open}
- {name: news.gu, credit: 'Jhaveri, Gupta and Varma 2018', licence: CC BY 4.0, use: open}
- {name: WMT 2024 post-edits, credit: WMT 2024 quality estimation task, licence: CC BY 4.0, use: open}
- {name: IndicMT Eval, credit: 'Sai B et al. 2023, AI4Bharat', licence: none stated, use: tuning}
