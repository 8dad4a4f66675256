version: 1
description: Every key of a pipeline, and every scorer but the encoder.
extends: base.yaml
scorers:
  unwanted: null
  stems: {layer: stem}
  roots: {use: trigram, layer: root}
  tags: {use: trigram, layer: tag}
  own: {use: trigram, model: data/own.arpa}
  order: endings
  letters: spelling
  coverage: coverage
  meaning: {use: meaning, weights: trained/meaning.safetensors}
  paper: {use: gupta2014, layers: [root, tag]}
  baseline: {use: gupta2014-baseline, least: 0.1}
  agreement: {use: consensus, size: 3, beta: 1, trust: 2, least quality: 10}
  terms: {use: terminology, glossary: data/terms.csv, cap: 70}
  checks: {caps: {numbers: 50}, skip: [markup]}
optional: [meaning, tags]
combine:
  weights: {words: null, stems.unknown: -0.5, meaning.rating: 2, coverage.source: 1, agreement: 3}
  usual: 60
  slope: 1.5
calibration:
  en-hi: {usual: 72.5, slope: 0.8}
  other: {usual: 70}
min-gap: 2
trained_on:
  - {name: Sample ratings, credit: Model-labelled, licence: Apache-2.0, use: open}
