# Written by `parakh lang`: the data behind this pack's common-words, and its terms.
version: 1
sources:
- name: Good translations
  credit: Model-written
  licence: Apache-2.0
  use: open
files:
  models/learned.language.yaml: 44392c903146
