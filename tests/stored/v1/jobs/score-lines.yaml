task: score
source: ../data/source.en
translation: ../data/narmada.hi
lang_dir: [../packs]
pipeline: ../base.yaml
budget: 25%
output: ../out/scored.csv
