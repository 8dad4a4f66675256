# The public data behind Bengali's models. To rebuild them: parakh lang build bn --data FOLDER
version: 1

sources:
  - {name: Common Voice, kind: text, file: text/bn/common-voice.txt.gz,
     credit: Common Voice contributors, licence: CC0, use: open}
  - {name: Speech synthesis prompts, kind: text, file: text/bn/google-tts-prompts.txt.gz,
     credit: Google, licence: Apache 2.0, use: open}
  - {name: Mann Ki Baat, kind: text, file: text/bn/mann-ki-baat.txt.gz,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: StoryWeaver, kind: text, file: text/bn/pratham-stories.txt.gz,
     credit: Pratham Books authors and translators, licence: CC BY, use: open}

  # Large and narrow, so it counts for less.
  - {name: Bible, kind: parallel, other: en, file: parallel/en-bn/bible.tsv.gz, weight: 0.25,
     credit: "Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible",
     licence: CC BY-SA 4.0, use: open}
  - {name: Indian Parallel Corpora, kind: parallel, other: en, file: parallel/en-bn/joshua-wiki.tsv.gz,
     credit: "Post, Callison-Burch and Osborne 2012", licence: CC BY-SA 3.0, use: open}
  # Its Bengali side is already among the texts above.
  - {name: Mann Ki Baat, kind: parallel, other: en, file: parallel/en-bn/mann-ki-baat.tsv.gz, parts: bilingual,
     credit: "Prime Minister of India; collected by J. Philip, CVIT", licence: CC BY 4.0, use: open}
  - {name: Tatoeba (LASER), kind: parallel, other: en, file: parallel/en-bn/tatoeba-laser.tsv.gz,
     credit: Tatoeba contributors, licence: CC BY 2.0 FR, use: open}
  - {name: Tatoeba (manythings.org), kind: parallel, other: en, file: parallel/en-bn/tatoeba-manythings.tsv.gz,
     credit: Tatoeba contributors, licence: CC BY 2.0 FR, use: open}
  - {name: TICO-19, kind: parallel, other: en, file: parallel/en-bn/tico19.tsv.gz,
     credit: TICO-19 consortium, licence: CC0, use: open}

  # Its words are often inflected, so it is no guide to stems.
  - {name: Indian Parallel Corpora dictionary, kind: dictionary, other: en, file: dictionaries/en-bn/joshua-crowd.tsv.gz,
     parts: bilingual, credit: "Post, Callison-Burch and Osborne 2012", licence: CC BY-SA 3.0, use: open}
  - {name: Wikidata titles, kind: dictionary, other: en, file: dictionaries/en-bn/wikidata-titles.tsv.gz,
     credit: Wikidata, licence: CC0, use: open}
  - {name: Wiktionary glosses, kind: dictionary, other: en, file: dictionaries/en-bn/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}

  - {name: Wiktionary headwords, kind: morphology, file: morphology/bn/wiktionary.tsv.gz,
     credit: "English Wiktionary editors, through Wiktextract", licence: CC BY-SA 3.0, use: open}
  - {name: UniMorph, kind: morphology, file: morphology/bn/unimorph.tsv.gz,
     credit: UniMorph, licence: CC BY-SA 3.0, use: open}

  - {name: IIT Kharagpur tagged corpus, kind: tagged, file: treebanks/bn/iitkgp.train.conllu.gz, tagset: msri,
     credit: "Microsoft Research India and IIT Kharagpur; compiled by banglanlp",
     licence: "None stated; the compilation is CC BY-NC-SA 4.0", use: restricted}
  # Its conventions are the furthest from ours.
  - {name: CRBLP tagged corpus, kind: tagged, file: treebanks/bn/crblp.train.conllu.gz, tagset: crblp, weight: 0.3,
     credit: "CRBLP, BRAC University; compiled by banglanlp",
     licence: "None stated; the compilation is CC BY-NC-SA 4.0", use: restricted}
  - {name: NLTK Indian corpus, kind: tagged, file: treebanks/bn/nltk-indian.train.conllu.gz, tagset: iiit, weight: 0.3,
     credit: "IIT Kharagpur; collected by A. Kumaran", licence: Distributed with permission, use: restricted}
  # The corpora above are prose and news, with few questions, commands or verbs in the first and second person.
  - {name: "Everyday sentences, model-written and model-labelled", kind: tagged, file: ./sentences.txt, weight: 4,
     credit: parakh, licence: Apache 2.0, use: open}

options:
  vectors: {}
