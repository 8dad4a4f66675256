# Written by `parakh lang`: the data behind this pack's tagger, and its terms.
version: 1
sources:
- name: Wiktionary headwords
  credit: English Wiktionary editors, through Wiktextract
  licence: CC BY-SA 3.0
  use: open
- name: Tamil Treebank (train)
  credit: L. Ramasamy and D. Zeman; Universal Dependencies
  licence: CC BY-NC-SA 3.0
  use: restricted
- name: Tamil Treebank (dev)
  credit: L. Ramasamy and D. Zeman; Universal Dependencies
  licence: CC BY-NC-SA 3.0
  use: restricted
- name: Modern Written Tamil Treebank
  credit: K. Sarveswaran, P. Krishnamurthy and K. Balasubramani
  licence: CC BY-SA 4.0
  use: open
files:
  models/counts.tag.safetensors.xz: a78097acb97c
  models/tagger.safetensors.gz: 7515b3b4e2ee
