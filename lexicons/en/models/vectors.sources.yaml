# Written by `parakh lang`: the data behind this pack's vectors, and its terms.
version: 1
sources:
- name: LaBSE
  credit: Google (Feng et al. 2022)
  licence: Apache-2.0
  use: open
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
- name: WMT rated sources (gu)
  credit: WMT 2022 and 2023 quality estimation tasks
  licence: CC BY 4.0
  use: open
- name: WMT rated sources (hi)
  credit: WMT 2022 and 2023 quality estimation tasks
  licence: CC BY 4.0
  use: open
- name: WMT rated sources (mr)
  credit: WMT 2022 and 2023 quality estimation tasks
  licence: CC BY-SA 4.0
  use: open
- name: WMT rated sources (ta)
  credit: WMT 2022 and 2023 quality estimation tasks
  licence: CC BY 4.0
  use: open
- name: WMT rated sources (te)
  credit: WMT 2022 and 2023 quality estimation tasks
  licence: CC BY 4.0
  use: open
- name: News sources
  credit: Jhaveri et al. 2018
  licence: CC BY 4.0
  use: open
- name: Wiktionary glosses (hi)
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: Wiktionary glosses (te)
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: Wikidata titles
  credit: Wikidata
  licence: CC0
  use: open
files:
  models/vectors.safetensors: 1db723d2b6f1
