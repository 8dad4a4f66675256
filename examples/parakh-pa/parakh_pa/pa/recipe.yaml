# The public data behind Punjabi's models, all of it open. To rebuild them:
# parakh lang build pa --lang-dir parakh_pa --data FOLDER
version: 1

sources:
  - {name: Common Voice sentences, kind: text, file: text/pa/common-voice.txt.gz,
     credit: Common Voice contributors, licence: CC0, use: open}
  - {name: StoryWeaver, kind: text, file: text/pa/pratham-stories.txt.gz,
     credit: Pratham Books authors and translators, licence: CC BY, use: open}
  # Large and narrow, so it counts for less.
  - {name: Bible, kind: parallel, other: en, file: parallel/en-pa/bible.tsv.gz, weight: 0.15,
     credit: "Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible",
     licence: CC BY-SA 4.0, use: open}
  - {name: Wikidata titles, kind: dictionary, other: en, file: dictionaries/en-pa/wikidata-titles.tsv.gz,
     credit: Wikidata, licence: CC0, use: open}
  - {name: Wiktionary glosses, kind: dictionary, other: en, file: dictionaries/en-pa/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}
  - {name: Wiktionary headwords, kind: morphology, file: morphology/pa/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}
  - {name: UD Punjabi PunTB, kind: tagged, file: treebanks/pa/ud-puntb.train.conllu.gz, tagset: upos,
     credit: A. Arora, licence: CC BY-SA 4.0, use: open}

# Small models, to keep the package light.
options:
  counts: {ngrams: 200000}
  bilingual: {entries: 50000}
