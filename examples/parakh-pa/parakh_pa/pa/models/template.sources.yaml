# Written by `parakh lang`: the data behind this pack's template, and its terms.
version: 1
sources: []
files:
  checks.yaml: da46c4631333
  examples.yaml: df603a57dc0b
  language.yaml: a3579873d24d
  lexicon.tsv: 6dd8103033bd
  numbers.yaml: 26e3a9a59be1
  recipe.yaml: 3eee5fef0ade
  spelling.yaml: 1664eec0096a
  stems.yaml: d9840ac44023
  tags.yaml: 20a9e5278f53
