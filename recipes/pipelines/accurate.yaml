# The `accurate` pipeline before training: `default`, and an encoder.
version: 1
extends: default.yaml
description: The default signals and a trained head on LaBSE. Needs the [neural] extra and a download of 1.9 GB.
scorers:
  encoder: {use: encoder}
optional: [coverage, checks]
