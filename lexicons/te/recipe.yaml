# The public data behind Telugu's models. To rebuild them: parakh lang build te --data FOLDER
version: 1

sources:
  - {name: IL-NER, kind: text, file: text/te/il-ner.txt.gz,
     credit: "IIIT Hyderabad, CDAC Noida and IIIT Bhubaneswar", licence: CC BY 4.0, use: open}
  - {name: Mann Ki Baat, kind: text, file: text/te/mann-ki-baat.txt.gz,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: StoryWeaver, kind: text, file: text/te/pratham-stories.txt.gz,
     credit: Pratham Books authors and translators, licence: CC BY, use: open}

  # Large and narrow, so it counts for less.
  - {name: Bible, kind: parallel, other: en, file: parallel/en-te/bible.tsv.gz, weight: 0.5,
     credit: "Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible",
     licence: CC BY-SA 4.0, use: open}
  - {name: Indian Parallel Corpora, kind: parallel, other: en, file: parallel/en-te/joshua-wiki.tsv.gz,
     credit: "Post, Callison-Burch and Osborne 2012", licence: CC BY-SA 3.0, use: open}
  # Its Telugu side is already among the texts above.
  - {name: Mann Ki Baat, kind: parallel, other: en, file: parallel/en-te/mann-ki-baat.tsv.gz, parts: bilingual,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: Tatoeba (LASER), kind: parallel, other: en, file: parallel/en-te/tatoeba-laser.tsv.gz,
     credit: Tatoeba contributors, licence: CC BY 2.0 FR, use: open}

  # Its words are inflected, so they are no evidence for stems.
  - {name: Indian Parallel Corpora dictionary, kind: dictionary, other: en, parts: bilingual,
     file: dictionaries/en-te/joshua-crowd.tsv.gz,
     credit: "Post, Callison-Burch and Osborne 2012", licence: CC BY-SA 3.0, use: open}
  - {name: Wikidata titles, kind: dictionary, other: en, file: dictionaries/en-te/wikidata-titles.tsv.gz,
     credit: Wikidata, licence: CC0, use: open}
  - {name: Wiktionary glosses, kind: dictionary, other: en, file: dictionaries/en-te/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}

  - {name: Wiktionary headwords, kind: morphology, file: morphology/te/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}

  - {name: UD Telugu-MTG, kind: tagged, file: treebanks/te/ud-mtg.train.conllu.gz, tagset: upos,
     credit: T. Rama and S. Vajjala, licence: CC BY-SA 4.0, use: open}
  - {name: UD Telugu-MTG (dev), kind: tagged, file: treebanks/te/ud-mtg.dev.conllu.gz, tagset: upos,
     credit: T. Rama and S. Vajjala, licence: CC BY-SA 4.0, use: open}
  # These bring the words of news and prose. Their conventions differ, so they count for less.
  - {name: IIIT-HCU Telugu treebank, kind: tagged, file: treebanks/te/iiit-hcu.train.conllu.gz, tagset: bis, weight: 0.2,
     credit: "IIIT Hyderabad and HCU; Nallani, Shrivastava and Sharma 2020", licence: CC BY-NC-SA 4.0, use: restricted}
  - {name: NLTK Indian corpus, kind: tagged, file: treebanks/te/nltk-indian.train.conllu.gz, tagset: iiit, weight: 0.1,
     credit: "IIIT Hyderabad; collected by A. Kumaran", licence: Distributed with permission, use: restricted}

  # Machine translations, so they serve only to tell which words need vectors.
  - {name: WMT rated translations, kind: text, file: judged/wmt-da/en-te.train.jsonl.gz, columns: translation,
     parts: vectors, credit: WMT 2022 and 2023 quality estimation tasks, licence: CC BY 4.0, use: open}

options:
  vectors: {}
