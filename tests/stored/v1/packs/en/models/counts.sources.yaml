# Written by `parakh lang`: the data behind this pack's counts, and its terms.
version: 1
sources:
- name: Sources
  credit: ''
  licence: not stated
  use: own
files:
  models/counts.word.safetensors.xz: 31a4708d7383
