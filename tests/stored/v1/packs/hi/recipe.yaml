version: 1
sources:
  - {name: Good translations, kind: parallel, other: en, file: good.tsv, columns: [source, translation],
     credit: Model-written, licence: Apache-2.0, use: open}
  - {name: Words, kind: dictionary, other: en, file: words.tsv, weight: 0.5, parts: bilingual}
  - {name: Forms, kind: morphology, file: forms.tsv}
  - {name: Tagged, kind: tagged, file: tagged.txt, tagset: long}
options:
  counts: {order: 3, ngrams: 5000}
  bilingual: {entries: 600}
  stems: {lumping: 1}
  tagger: {transition weight: 0.3}
  vectors: {units: 1000, words: 1000}
