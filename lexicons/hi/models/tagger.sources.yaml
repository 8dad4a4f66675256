# Written by `parakh lang build`: the data behind this pack's tagger, and its terms.
version: 1
sources:
- name: Wiktionary headwords
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: UniMorph
  credit: UniMorph
  licence: CC BY-SA 3.0
  use: open
- name: Hindi Dependency Treebank
  credit: IIIT Hyderabad
  licence: CC BY-NC-SA 4.0
  use: restricted
files:
  models/counts.tag.safetensors.xz: ab5aaf48275f
  models/tagger.safetensors.gz: 363f89abd6de
