# Written by `parakh lang`: the data behind this pack's tagger, and its terms.
version: 1
sources:
- name: Wiktionary headwords
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: UD Telugu-MTG
  credit: T. Rama and S. Vajjala
  licence: CC BY-SA 4.0
  use: open
- name: UD Telugu-MTG (dev)
  credit: T. Rama and S. Vajjala
  licence: CC BY-SA 4.0
  use: open
- name: IIIT-HCU Telugu treebank
  credit: IIIT Hyderabad and HCU; Nallani, Shrivastava and Sharma 2020
  licence: CC BY-NC-SA 4.0
  use: restricted
- name: NLTK Indian corpus
  credit: IIIT Hyderabad; collected by A. Kumaran
  licence: Distributed with permission
  use: restricted
files:
  models/counts.tag.safetensors.xz: 7e983dc68f48
  models/tagger.safetensors.gz: 7ad5421c7691
