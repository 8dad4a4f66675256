version: 1
sources:
  - {name: Sources, kind: text, file: text.en}
options:
  vectors: {units: 1000, words: 1000}
