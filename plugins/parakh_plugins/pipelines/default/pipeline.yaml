# Written by `parakh train`. Give this folder to --pipeline.
version: 1
description: Meaning, coverage, fluency, consensus and the checks, weighed as people rate. Offline, from open data.
scorers:
  agreement: {use: consensus}
  meaning: {use: meaning, weights: meaning.safetensors, unrelated below: 0.65}
  coverage: {use: coverage}
  stems: {use: trigram, layer: stem}
  endings: {use: endings}
  spelling: {use: spelling}
  checks:
    use: checks
    caps: {omission: 95.0}
    unrelated odds: 7.0
optional: [meaning, stems, endings, spelling]
combine:
  use: linear
  signals:
    agreement.lead: {weight: 0.4257, centre: 0.0, spread: 0.07, emphasis: 2.0}
    meaning.rating: {weight: 0.3327, centre: -0.003575, spread: 0.5333}
    meaning.preference: {weight: 0.07577, centre: -0.009621, spread: 0.558}
    meaning.difficulty: {weight: -0.1096, centre: -0.002606, spread: 0.334}
    meaning.recall: {weight: 0.0001, centre: 0.8819, spread: 0.07959}
    meaning.precision: {weight: 0.03906, centre: 0.9079, spread: 0.06391}
    meaning.worst: {weight: 0.009313, centre: 0.5016, spread: 0.1422}
    meaning.order: {weight: 0.01637, centre: 0.7708, spread: 0.192}
    meaning.cosine: {weight: 0.01844, centre: 0.6191, spread: 0.1556}
    coverage.source: {weight: 0.05092, centre: 0.7264, spread: 0.1966}
    coverage.translation: {weight: 0.0001, centre: 0.7619, spread: 0.1825}
    coverage.length: {weight: 0.0001, centre: 0.8186, spread: 0.2234}
    stems.logprob: {weight: 0.0001, centre: -2.684, spread: 0.5451}
    stems.unknown: {weight: -0.07194, centre: 0.05944, spread: 0.08468}
    endings.order: {weight: 0.08551, centre: 0.5597, spread: 0.265}
    spelling.logprob: {weight: 0.04425, centre: -0.8334, spread: 0.147}
calibration:
  en-gu: {usual: 85.72, slope: 1.117}
  en-hi: {usual: 80.38, slope: 0.462}
  en-mr: {usual: 70.58, slope: 0.432}
  en-ta: {usual: 87.08, slope: 1.042}
  en-te: {usual: 78.62, slope: 0.617}
  other: {usual: 80.48, slope: 0.734}
min gap: 1.5
min gap among many: 5.0
trained on:
- {name: WMT 2022 and 2023 ratings, credit: Zerva et al. 2022; Blain et al. 2023, licence: CC BY 4.0, use: open}
- {name: WMT 2022 Marathi ratings, credit: Zerva et al. 2022; University of Surrey, licence: CC BY-SA 4.0, use: open}
- {name: news.gu, credit: 'Jhaveri, Gupta and Varma 2018', licence: CC BY 4.0, use: open}
- {name: WMT 2024 post-edits, credit: WMT 2024 quality estimation task, licence: CC BY 4.0, use: open}
- {name: IndicMT Eval, credit: 'Sai B et al. 2023, AI4Bharat', licence: none stated, use: tuning}
