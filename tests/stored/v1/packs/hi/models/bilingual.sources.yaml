# Written by `parakh lang`: the data behind this pack's bilingual, and its terms.
version: 1
sources:
- name: Good translations
  credit: Model-written
  licence: Apache-2.0
  use: open
- name: Words
  credit: ''
  licence: not stated
  use: own
files:
  models/bilingual.en.safetensors.xz: cf4c70f4c371
