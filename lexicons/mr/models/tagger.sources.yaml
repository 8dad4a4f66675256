# Written by `parakh lang`: the data behind this pack's tagger, and its terms.
version: 1
sources:
- name: Wiktionary headwords
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: UD Marathi-UFAL
  credit: V. Ravishankar and Universal Dependencies
  licence: CC BY-SA 4.0
  use: open
- name: NLTK Indian corpus
  credit: IIT Bombay; collected by A. Kumaran
  licence: Distributed with permission
  use: restricted
files:
  models/counts.tag.safetensors.xz: efa6413ac0db
  models/tagger.safetensors.gz: 31678cc483b9
