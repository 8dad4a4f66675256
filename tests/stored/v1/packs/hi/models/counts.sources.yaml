# Written by `parakh lang`: the data behind this pack's counts, and its terms.
version: 1
sources:
- name: Good translations
  credit: Model-written
  licence: Apache-2.0
  use: open
files:
  models/counts.word.safetensors.xz: 08321e779147
