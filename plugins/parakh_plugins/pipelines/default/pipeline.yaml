# Written by `parakh train`. Give this folder to --pipeline.
version: 1
description: Meaning, coverage, fluency, consensus and the checks, weighed as people rate. Offline, from open data.
scorers:
  agreement: {use: consensus}
  meaning: {use: meaning, weights: meaning.safetensors}
  coverage: {use: coverage}
  stems: {use: trigram, layer: stem}
  endings: {use: endings}
  spelling: {use: spelling}
  checks: {use: checks}
optional: [meaning, stems, endings, spelling]
combine:
  use: linear
  signals:
    agreement: {weight: 0.8478, centre: 0.6212, spread: 0.1401}
    meaning.rating: {weight: 0.317, centre: -0.01146, spread: 0.5367}
    meaning.preference: {weight: 0.08327, centre: -0.01454, spread: 0.563}
    meaning.difficulty: {weight: -0.1156, centre: -0.001683, spread: 0.3327}
    meaning.recall: {weight: 0.0001, centre: 0.8819, spread: 0.07959}
    meaning.precision: {weight: 0.03438, centre: 0.9079, spread: 0.06391}
    meaning.worst: {weight: 0.01085, centre: 0.5016, spread: 0.1422}
    meaning.order: {weight: 0.02232, centre: 0.7708, spread: 0.192}
    meaning.cosine: {weight: 0.01547, centre: 0.6191, spread: 0.1556}
    coverage.source: {weight: 0.05805, centre: 0.7264, spread: 0.1966}
    coverage.translation: {weight: 0.0001, centre: 0.7619, spread: 0.1825}
    coverage.length: {weight: 0.0001, centre: 0.8186, spread: 0.2234}
    stems.logprob: {weight: 0.0001, centre: -2.684, spread: 0.5451}
    stems.unknown: {weight: -0.06659, centre: 0.05944, spread: 0.08468}
    endings.order: {weight: 0.08775, centre: 0.5597, spread: 0.265}
    spelling.logprob: {weight: 0.05283, centre: -0.8334, spread: 0.147}
calibration:
  en-gu: {usual: 85.78, slope: 1.102}
  en-hi: {usual: 80.35, slope: 0.464}
  en-mr: {usual: 70.54, slope: 0.457}
  en-ta: {usual: 87.03, slope: 1.05}
  en-te: {usual: 78.58, slope: 0.609}
  other: {usual: 80.46, slope: 0.736}
min gap: 1.5
trained on:
- {name: WMT 2022 and 2023 ratings, credit: Zerva et al. 2022; Blain et al. 2023, licence: CC BY 4.0, use: open}
- {name: WMT 2022 Marathi ratings, credit: Zerva et al. 2022; University of Surrey, licence: CC BY-SA 4.0, use: open}
- {name: news.gu, credit: 'Jhaveri, Gupta and Varma 2018', licence: CC BY 4.0, use: open}
- {name: WMT 2024 post-edits, credit: WMT 2024 quality estimation task, licence: CC BY 4.0, use: open}
- {name: IndicMT Eval, credit: 'Sai B et al. 2023, AI4Bharat', licence: none stated, use: tuning}
