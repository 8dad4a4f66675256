# The `accurate` pipeline before training: the scorers of `default`, and an encoder.
version: 1
extends: default.yaml
description: The signals of default, and a trained head on LaBSE. Needs the [neural] extra and a 1.9 GB download.
scorers:
  meaning: {weights: ../../plugins/parakh_plugins/pipelines/default/meaning.safetensors}
  encoder:
    use: encoder
    # English, and the Indian languages that LaBSE was trained on.
    languages: [as, bn, en, gu, hi, kn, ml, mr, ne, or, pa, ta, te, ur]
optional: [coverage, checks]
combine:
  signals:
    meaning.rating: 0.05
    meaning.preference: 0.03
    meaning.difficulty: -0.03
    encoder.rating: 0.3
    encoder.preference: 0.1
    encoder.difficulty: -0.1
    encoder.source: 0.05
    encoder.translation: 0.05
