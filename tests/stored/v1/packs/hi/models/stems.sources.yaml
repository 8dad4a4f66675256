# Written by `parakh lang`: the data behind this pack's stems, and its terms.
version: 1
sources:
- name: Good translations
  credit: Model-written
  licence: Apache-2.0
  use: open
- name: Forms
  credit: ''
  licence: not stated
  use: own
files:
  models/stems.chances.tsv.xz: 94e4ca3dfe1a
  models/stems.suggestions.txt: 63af1ce32db0
  models/stems.tsv.xz: f400ae1eeac7
