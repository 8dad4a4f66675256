# Written by `parakh lang`: the data behind this pack's stems, and its terms.
version: 1
sources:
- name: Common Voice sentences
  credit: Common Voice contributors
  licence: CC0
  use: open
- name: StoryWeaver
  credit: Pratham Books authors and translators
  licence: CC BY
  use: open
- name: Bible
  credit: Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible
  licence: CC BY-SA 4.0
  use: open
- name: Wikidata titles
  credit: Wikidata
  licence: CC0
  use: open
- name: Wiktionary glosses
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: Wiktionary headwords
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
files:
  models/stems.chances.tsv.xz: cc9ab379ffe3
  models/stems.suggestions.txt: 83daa5854c28
  models/stems.tsv.xz: e8936c270fbc
