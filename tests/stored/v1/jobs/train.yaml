version: 1
task: train
pipeline: ../untrained.yaml
lang: hi
lang dir: ../packs
data: ../data
train:
  - {table: ratings.tsv, holds: ratings, label: score, lower is better: no, scale: [0, 100], sample: 30,
     weight: 2, name: Sample ratings, credit: Model-labelled, licence: Apache-2.0, use: open}
combine: {table: ratings.tsv, calibrate on: score}
dev: ratings.tsv
only: [meaning, encoder, combiner, calibration]
seed: 3
output: ../trained
