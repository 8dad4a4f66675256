# Written by `parakh lang`: the data behind this pack's vectors, and its terms.
version: 1
sources:
- name: LaBSE
  credit: Google (Feng et al. 2022)
  licence: Apache-2.0
  use: open
- name: Sources
  credit: ''
  licence: not stated
  use: own
files:
  models/vectors.safetensors: d93bb2cffb26
