# Written by `parakh lang`: the data behind this pack's tagger, and its terms.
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
- name: UniMorph (DDU)
  credit: UniMorph
  licence: CC BY-SA 3.0
  use: open
- name: UD Gujarati-GujTB
  credit: M. Mehta and M. Jobanputra
  licence: CC BY-SA 4.0
  use: open
- name: Model-labelled sentences
  credit: parakh; model-written and model-labelled
  licence: Apache-2.0
  use: open
files:
  models/counts.tag.safetensors.xz: 689d7d735065
  models/tagger.safetensors.gz: 0d46ac7b8b55
