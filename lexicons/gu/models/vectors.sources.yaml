# Written by `parakh lang`: the data behind this pack's vectors, and its terms.
version: 1
sources:
- name: LaBSE
  credit: Google (Feng et al. 2022)
  licence: Apache-2.0
  use: open
- name: Gujarati Wikipedia
  credit: Gujarati Wikipedia editors
  licence: CC BY-SA
  use: open
- name: Mann Ki Baat
  credit: Prime Minister of India; collected by J. Philip, CVIT
  licence: CC BY 4.0
  use: open
- name: StoryWeaver
  credit: Pratham Books authors and translators
  licence: CC BY
  use: open
- name: Bible
  credit: Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible
  licence: CC BY-SA 4.0
  use: open
- name: News post-edits
  credit: Jhaveri et al. 2018
  licence: CC BY 4.0
  use: open
- name: Wikidata titles
  credit: Wikidata
  licence: CC0
  use: open
- name: Wiktionary glosses
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: WMT rated translations
  credit: WMT 2022 and 2023 quality estimation tasks
  licence: CC BY 4.0
  use: open
files:
  models/vectors.safetensors: 924f5ac6a88d
