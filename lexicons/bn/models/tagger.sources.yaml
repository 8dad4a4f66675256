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
- name: IIT Kharagpur tagged corpus
  credit: Microsoft Research India and IIT Kharagpur; compiled by banglanlp
  licence: None stated; the compilation is CC BY-NC-SA 4.0
  use: restricted
- name: CRBLP tagged corpus
  credit: CRBLP, BRAC University; compiled by banglanlp
  licence: None stated; the compilation is CC BY-NC-SA 4.0
  use: restricted
- name: NLTK Indian corpus
  credit: IIT Kharagpur; collected by A. Kumaran
  licence: Distributed with permission
  use: restricted
- name: Everyday sentences, model-written and model-labelled
  credit: parakh
  licence: Apache 2.0
  use: open
files:
  models/counts.tag.safetensors.xz: 76aba4fd7402
  models/tagger.safetensors.gz: a1f5f9ec87d4
