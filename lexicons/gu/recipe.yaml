# The public data behind Gujarati's models. To rebuild them: parakh lang build gu --data FOLDER
version: 1

sources:
  # Large, and partly translated, so it counts for less.
  - {name: Gujarati Wikipedia, kind: text, file: text/gu/wikipedia.txt.gz, weight: 0.5,
     credit: Gujarati Wikipedia editors, licence: CC BY-SA, use: open}
  - {name: Mann Ki Baat, kind: text, file: text/gu/mann-ki-baat.txt.gz,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: StoryWeaver, kind: text, file: text/gu/pratham-stories.txt.gz,
     credit: Pratham Books authors and translators, licence: CC BY, use: open}

  # Large and narrow, so it counts for less.
  - {name: Bible, kind: parallel, other: en, file: parallel/en-gu/bible.tsv.gz, weight: 0.25,
     credit: "Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible",
     licence: CC BY-SA 4.0, use: open}
  # Its Gujarati side is already among the texts above.
  - {name: Mann Ki Baat, kind: parallel, other: en, file: parallel/en-gu/mann-ki-baat.tsv.gz, parts: bilingual,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: News post-edits, kind: parallel, other: en, file: judged/news-gu/en-gu.train.jsonl.gz,
     columns: [source, post_edit], credit: Jhaveri et al. 2018, licence: CC BY 4.0, use: open}

  - {name: Wikidata titles, kind: dictionary, other: en, file: dictionaries/en-gu/wikidata-titles.tsv.gz,
     credit: Wikidata, licence: CC0, use: open}
  - {name: Wiktionary glosses, kind: dictionary, other: en, file: dictionaries/en-gu/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}

  - {name: Wiktionary headwords, kind: morphology, file: morphology/gu/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}
  - {name: UniMorph, kind: morphology, file: morphology/gu/unimorph.tsv.gz,
     credit: UniMorph, licence: CC BY-SA 3.0, use: open}
  - {name: UniMorph (DDU), kind: morphology, file: morphology/gu/unimorph-ddu.tsv.gz,
     credit: UniMorph, licence: CC BY-SA 3.0, use: open}

  - {name: UD Gujarati-GujTB, kind: tagged, file: treebanks/gu/ud-gujtb.train.conllu.gz, tagset: upos,
     credit: M. Mehta and M. Jobanputra, licence: CC BY-SA 4.0, use: open}
  # The treebank is tiny, so the pack adds sentences of its own. No person checked them, so they count for less.
  - {name: Model-labelled sentences, kind: tagged, file: ./tagged.txt, weight: 0.5,
     credit: "parakh; model-written and model-labelled", licence: Apache-2.0, use: open}

  # Machine translations, so they serve only to tell which words need vectors.
  - {name: WMT rated translations, kind: text, file: judged/wmt-da/en-gu.train.jsonl.gz, columns: translation,
     parts: vectors, credit: WMT 2022 and 2023 quality estimation tasks, licence: CC BY 4.0, use: open}

options:
  vectors: {}
