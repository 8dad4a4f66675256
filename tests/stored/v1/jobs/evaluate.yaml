version: 1
task: evaluate
table: ../data/ratings.tsv
columns: {system: system, segment: segment}
lang dir: ../packs
pipeline: [../pipeline.yaml, ../base.yaml]
label: score
lower is better: no
systems: [ganga, narmada, tapti]
alone: yes
seed: 3
