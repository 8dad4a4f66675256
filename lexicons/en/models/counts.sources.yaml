# Written by `parakh lang build`: the data behind this pack's counts, and its terms.
version: 1
sources:
- name: World English Bible
  credit: eBible.org
  licence: public domain
  use: open
- name: Indian Parallel Corpora (bn)
  credit: Post, Callison-Burch and Osborne 2012
  licence: CC BY-SA 3.0
  use: open
- name: Indian Parallel Corpora (hi)
  credit: Post, Callison-Burch and Osborne 2012
  licence: CC BY-SA 3.0
  use: open
- name: Indian Parallel Corpora (ta)
  credit: Post, Callison-Burch and Osborne 2012
  licence: CC BY-SA 3.0
  use: open
- name: Indian Parallel Corpora (te)
  credit: Post, Callison-Burch and Osborne 2012
  licence: CC BY-SA 3.0
  use: open
- name: Mann Ki Baat
  credit: Prime Minister of India; collected by J. Philip, CVIT
  licence: CC BY 4.0
  use: open
- name: Parallel Universal Dependencies
  credit: DFKI, Google and Universal Dependencies
  licence: CC BY-SA 3.0
  use: open
- name: Tatoeba (LASER)
  credit: Tatoeba contributors
  licence: CC BY 2.0 FR
  use: open
- name: Tatoeba (manythings.org)
  credit: Tatoeba contributors
  licence: CC BY 2.0 FR
  use: open
- name: TICO-19
  credit: TICO-19 consortium
  licence: CC0
  use: open
- name: WMT 2024 post-edits (hi)
  credit: WMT 2024 quality estimation task
  licence: CC BY 4.0
  use: open
- name: WMT 2024 post-edits (ta)
  credit: WMT 2024 quality estimation task
  licence: CC BY 4.0
  use: open
files:
  models/counts.word.safetensors.xz: 7228b044482f
