# The public data behind Hindi's models. To rebuild them: parakh lang build hi --data FOLDER
version: 1

sources:
  - {name: HiNER, kind: text, file: text/hi/hiner.txt.gz,
     credit: "CFILT, IIT Bombay", licence: CC BY-SA 4.0, use: open}
  - {name: IL-NER, kind: text, file: text/hi/il-ner.txt.gz,
     credit: "IIIT Hyderabad, CDAC Noida and IIIT Bhubaneswar", licence: CC BY 4.0, use: open}
  - {name: Mann Ki Baat, kind: text, file: text/hi/mann-ki-baat.txt.gz,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: StoryWeaver, kind: text, file: text/hi/pratham-stories.txt.gz,
     credit: Pratham Books authors and translators, licence: CC BY, use: open}
  - {name: XQuAD, kind: text, file: text/hi/xquad.txt.gz,
     credit: DeepMind, licence: CC BY-SA 4.0, use: open}

  # Large and narrow, so it counts for less.
  - {name: Bible, kind: parallel, other: en, file: parallel/en-hi/bible.tsv.gz, weight: 0.25,
     credit: "Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible",
     licence: CC BY-SA 4.0, use: open}
  - {name: Indian Parallel Corpora, kind: parallel, other: en, file: parallel/en-hi/joshua-wiki.tsv.gz,
     credit: "Post, Callison-Burch and Osborne 2012", licence: CC BY-SA 3.0, use: open}
  # Its Hindi side is already among the texts above.
  - {name: Mann Ki Baat, kind: parallel, other: en, file: parallel/en-hi/mann-ki-baat.tsv.gz, parts: bilingual,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: Parallel Universal Dependencies, kind: parallel, other: en, file: parallel/en-hi/pud.tsv.gz,
     credit: "DFKI, Google and Universal Dependencies", licence: CC BY-SA 3.0, use: open}
  - {name: Tatoeba (LASER), kind: parallel, other: en, file: parallel/en-hi/tatoeba-laser.tsv.gz,
     credit: Tatoeba contributors, licence: CC BY 2.0 FR, use: open}
  - {name: Tatoeba (manythings.org), kind: parallel, other: en, file: parallel/en-hi/tatoeba-manythings.tsv.gz,
     credit: Tatoeba contributors, licence: CC BY 2.0 FR, use: open}
  - {name: TICO-19, kind: parallel, other: en, file: parallel/en-hi/tico19.tsv.gz,
     credit: TICO-19 consortium, licence: CC0, use: open}
  - {name: WMT 2024 post-edits, kind: parallel, other: en, file: judged/wmt-ape/en-hi.train.jsonl.gz,
     columns: [source, post_edit], credit: WMT 2024 quality estimation task, licence: CC BY 4.0, use: open}

  - {name: GATITOS, kind: dictionary, other: en, file: dictionaries/en-hi/gatitos.tsv.gz,
     credit: Google, licence: CC BY 4.0, use: open}
  - {name: Wikidata titles, kind: dictionary, other: en, file: dictionaries/en-hi/wikidata-titles.tsv.gz,
     credit: Wikidata, licence: CC0, use: open}
  - {name: Wiktionary glosses, kind: dictionary, other: en, file: dictionaries/en-hi/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}

  - {name: Wiktionary headwords, kind: morphology, file: morphology/hi/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}
  - {name: UniMorph, kind: morphology, file: morphology/hi/unimorph.tsv.gz,
     credit: UniMorph, licence: CC BY-SA 3.0, use: open}

  - {name: Hindi Dependency Treebank, kind: tagged, file: treebanks/hi/hdtb-extract.train.conllu.gz,
     tagset: hdtb, credit: IIIT Hyderabad, licence: CC BY-NC-SA 4.0, use: restricted}

  # Machine translations, so they serve only to tell which words need vectors.
  - {name: WMT rated translations, kind: text, file: judged/wmt-da/en-hi.train.jsonl.gz, columns: translation,
     parts: vectors, credit: WMT 2022 and 2023 quality estimation tasks, licence: CC BY 4.0, use: open}

options:
  vectors: {}
