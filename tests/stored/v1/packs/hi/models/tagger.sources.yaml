# Written by `parakh lang`: the data behind this pack's tagger, and its terms.
version: 1
sources:
- name: Forms
  credit: ''
  licence: not stated
  use: own
- name: Tagged
  credit: ''
  licence: not stated
  use: own
files:
  models/counts.tag.safetensors.xz: dc4d2abc64ae
  models/tagger.safetensors.gz: f9f1e3cc8cb1
