# Written by `parakh lang`: the data behind this pack's tagger, and its terms.
version: 1
sources:
- name: Wiktionary headwords
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: UD Punjabi PunTB
  credit: A. Arora
  licence: CC BY-SA 4.0
  use: open
files:
  models/counts.tag.safetensors.xz: 9aa4cf157c0f
  models/tagger.safetensors.gz: 79525b0b8e3f
