# Written by `parakh train`. Give this folder to --pipeline.
version: 1
description: Every signal that learns, before training.
scorers:
  agreement: {use: consensus}
  meaning: {use: meaning, weights: meaning.safetensors}
  encoder:
    use: encoder
    folder: ../encoder
    languages: [en, hi]
    unrelated below: 0.1
    weights: encoder.safetensors
  coverage: {use: coverage}
  stems: {use: trigram, layer: stem}
  checks:
    use: checks
    caps: {untranslated: 5.0, wrong_language: 5.0, unrelated: 40.0, repetition: 30.0, omission: 80.0, numbers: 85.0,
      markup: 80.0, foreign_text: 80.0}
optional: [meaning]
combine:
  use: linear
  signals:
    agreement: {weight: 0.9792, centre: 0.4585, spread: 0.238}
    meaning.rating: {weight: 0.6348, centre: 0.01395, spread: 0.8437}
    meaning.preference: {weight: 0.09402, centre: -0.009601, spread: 0.9613}
    encoder.rating: {weight: 0.1994, centre: -0.0831, spread: 0.5888}
    coverage.source: {weight: 0.4707, centre: 0.6952, spread: 0.3233}
    stems.unknown: {weight: -0.1279, centre: 0.1997, spread: 0.2363}
calibration:
  en-hi: {usual: 75.27, slope: 0.79}
  other: {usual: 75.27, slope: 0.79}
min gap: 1.5
trained on:
- {name: Sample ratings, credit: Model-labelled, licence: Apache-2.0, use: open}
- {name: ratings.tsv, credit: '', licence: not stated, use: own}
