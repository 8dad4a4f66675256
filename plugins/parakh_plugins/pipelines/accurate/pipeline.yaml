# Written by `parakh train`. Give this folder to --pipeline.
version: 1
description: The signals of default, and a trained head on LaBSE. Needs the [neural] extra and a 1.9 GB download.
scorers:
  agreement: {use: consensus}
  meaning: {use: meaning, weights: meaning.safetensors}
  coverage: {use: coverage}
  stems: {use: trigram, layer: stem}
  endings: {use: endings}
  spelling: {use: spelling}
  checks: {use: checks}
  encoder:
    use: encoder
    languages: [af, am, ar, as, az, be, bg, bn, bo, bs, ca, ceb, co, cs, cy, da, de, el, en, eo, es, et, eu, fa,
      fi, fr, fy, ga, gd, gl, gu, ha, haw, he, hi, hmn, hr, ht, hu, hy, id, ig, is, it, ja, jv, ka, kk, km, kn,
      ko, ku, ky, la, lb, lo, lt, lv, mg, mi, mk, ml, mn, mr, ms, mt, my, ne, nl, 'no', ny, or, pa, pl, pt, ro,
      ru, rw, si, sk, sl, sm, sn, so, sq, sr, st, su, sv, sw, ta, te, tg, th, tk, tl, tr, tt, ug, uk, ur, uz, vi,
      wo, xh, yi, yo, zh, zu]
    unrelated below: 0.63
    weights: encoder.safetensors
optional: [meaning, coverage, stems, endings, spelling, checks]
combine:
  use: linear
  signals:
    agreement: {weight: 0.3947, centre: 0.6286, spread: 0.1408}
    meaning.recall: {weight: 0.0001, centre: 0.8819, spread: 0.07959}
    meaning.precision: {weight: 0.05325, centre: 0.9079, spread: 0.06391}
    meaning.worst: {weight: 0.01386, centre: 0.5016, spread: 0.1422}
    meaning.order: {weight: 0.02196, centre: 0.7708, spread: 0.192}
    meaning.cosine: {weight: 0.0001, centre: 0.6191, spread: 0.1556}
    coverage.source: {weight: 0.0001, centre: 0.7264, spread: 0.1966}
    coverage.translation: {weight: 0.008807, centre: 0.7619, spread: 0.1825}
    coverage.length: {weight: 0.0001, centre: 0.8186, spread: 0.2234}
    stems.logprob: {weight: 0.0001, centre: -2.684, spread: 0.5451}
    stems.unknown: {weight: -0.06031, centre: 0.05944, spread: 0.08468}
    endings.order: {weight: 0.04017, centre: 0.5597, spread: 0.265}
    spelling.logprob: {weight: 0.04671, centre: -0.8334, spread: 0.147}
    meaning.rating: {weight: 0.0001, centre: -0.01146, spread: 0.5367}
    meaning.preference: {weight: 0.0001, centre: -0.01454, spread: 0.563}
    meaning.difficulty: {weight: -0.05086, centre: -0.001683, spread: 0.3327}
    encoder.rating: {weight: 0.4047, centre: 0.06836, spread: 0.568}
    encoder.preference: {weight: 0.1685, centre: -0.202, spread: 0.9437}
    encoder.difficulty: {weight: -0.05577, centre: -0.003632, spread: 0.4282}
    encoder.source: {weight: 0.0001, centre: 0.8142, spread: 0.04576}
    encoder.translation: {weight: 0.03963, centre: 0.815, spread: 0.03958}
calibration:
  en-gu: {usual: 86.47, slope: 1.14}
  en-hi: {usual: 80.56, slope: 0.457}
  en-mr: {usual: 70.21, slope: 0.433}
  en-ta: {usual: 86.63, slope: 1.027}
  en-te: {usual: 78.71, slope: 0.599}
  other: {usual: 80.52, slope: 0.731}
min gap: 1.5
trained on:
- {name: WMT 2022 and 2023 ratings, credit: Zerva et al. 2022; Blain et al. 2023, licence: CC BY 4.0, use: open}
- {name: WMT 2022 Marathi ratings, credit: Zerva et al. 2022; University of Surrey, licence: CC BY-SA 4.0, use: open}
- {name: news.gu, credit: 'Jhaveri, Gupta and Varma 2018', licence: CC BY 4.0, use: open}
- {name: WMT 2024 post-edits, credit: WMT 2024 quality estimation task, licence: CC BY 4.0, use: open}
- {name: IndicMT Eval, credit: 'Sai B et al. 2023, AI4Bharat', licence: none stated, use: tuning}
