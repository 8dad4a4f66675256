# `accurate`, to be trained on HTER. Its flags are still raised, but these two cost nothing: on news.gu's dev
# part, the outputs that have them were edited no more than others.
version: 1
extends: accurate
scorers:
  checks: {caps: {omission: 100, numbers: 100}}
