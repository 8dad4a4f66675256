version: 1
task: rank
source: ../data/source.en
outputs: {good: ../data/ganga.hi, literal: ../data/narmada.hi, broken: ../data/tapti.hi}
lang-dir: ../packs
pipeline: ../pipeline.yaml
seed: 3
segments: ../out/segments.tsv
best: ../out/best.hi
