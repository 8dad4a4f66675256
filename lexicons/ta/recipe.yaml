# The public data behind Tamil's models. To rebuild them: parakh lang build ta --data FOLDER
version: 1

sources:
  - {name: Common Voice, kind: text, file: text/ta/common-voice.txt.gz,
     credit: Common Voice contributors, licence: CC0, use: open}
  - {name: Tamil Wikisource, kind: text, file: text/ta/common-voice-wikisource.txt.gz,
     credit: "Tamil Wikisource, through Common Voice", licence: CC0, use: open}
  - {name: Mann Ki Baat, kind: text, file: text/ta/mann-ki-baat.txt.gz,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: StoryWeaver, kind: text, file: text/ta/pratham-stories.txt.gz,
     credit: Pratham Books authors and translators, licence: CC BY, use: open}

  # Large and narrow, so it counts for less.
  - {name: Bible, kind: parallel, other: en, file: parallel/en-ta/bible.tsv.gz, weight: 0.25,
     credit: "Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible",
     licence: CC BY-SA 4.0, use: open}
  - {name: Indian Parallel Corpora, kind: parallel, other: en, file: parallel/en-ta/joshua-wiki.tsv.gz,
     credit: "Post, Callison-Burch and Osborne 2012", licence: CC BY-SA 3.0, use: open}
  # Its Tamil side is already among the texts above.
  - {name: Mann Ki Baat, kind: parallel, other: en, file: parallel/en-ta/mann-ki-baat.tsv.gz, parts: bilingual,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: Tatoeba (LASER), kind: parallel, other: en, file: parallel/en-ta/tatoeba-laser.tsv.gz,
     credit: Tatoeba contributors, licence: CC BY 2.0 FR, use: open}
  - {name: TICO-19, kind: parallel, other: en, file: parallel/en-ta/tico19.tsv.gz,
     credit: TICO-19 consortium, licence: CC0, use: open}
  - {name: WMT 2024 post-edits, kind: parallel, other: en, file: judged/wmt-ape/en-ta.train.jsonl.gz,
     columns: [source, post_edit], credit: WMT 2024 quality estimation task, licence: CC BY 4.0, use: open}

  # Its words are inflected, so they say nothing of stems.
  - {name: Indian Parallel Corpora dictionary, kind: dictionary, other: en, parts: bilingual,
     file: dictionaries/en-ta/joshua-crowd.tsv.gz,
     credit: "Post, Callison-Burch and Osborne 2012", licence: CC BY-SA 3.0, use: open}
  - {name: Wikidata titles, kind: dictionary, other: en, file: dictionaries/en-ta/wikidata-titles.tsv.gz,
     credit: Wikidata, licence: CC0, use: open}
  - {name: Wiktionary glosses, kind: dictionary, other: en, file: dictionaries/en-ta/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}

  - {name: Wiktionary headwords, kind: morphology, file: morphology/ta/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}

  - {name: Tamil Treebank (train), kind: tagged, file: treebanks/ta/ud-ttb.train.conllu.gz, tagset: ttb,
     credit: "L. Ramasamy and D. Zeman; Universal Dependencies", licence: CC BY-NC-SA 3.0, use: restricted}
  - {name: Tamil Treebank (dev), kind: tagged, file: treebanks/ta/ud-ttb.dev.conllu.gz, tagset: ttb,
     credit: "L. Ramasamy and D. Zeman; Universal Dependencies", licence: CC BY-NC-SA 3.0, use: restricted}
  # Short sentences from a grammar, with other conventions, so it counts for less.
  - {name: Modern Written Tamil Treebank, kind: tagged, file: treebanks/ta/ud-mwtt.train.conllu.gz,
     tagset: mwtt, weight: 0.2, credit: "K. Sarveswaran, P. Krishnamurthy and K. Balasubramani",
     licence: CC BY-SA 4.0, use: open}

  # Machine translations, so they serve only to tell which words need vectors.
  - {name: WMT rated translations, kind: text, file: judged/wmt-da/en-ta.train.jsonl.gz, columns: translation,
     parts: vectors, credit: WMT 2022 and 2023 quality estimation tasks, licence: CC BY 4.0, use: open}

options:
  vectors: {}
