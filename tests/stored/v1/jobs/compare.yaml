version: 1
task: compare
pipelines: [svr-baseline, svr-baseline-original]
baseline: svr-baseline
lang: hi
lang dir: ../packs
data: ../data
train: {table: ratings.tsv, label: score, scale: [0, 100], part: [0, 0.5]}
dev: {table: ratings.tsv, part: [0.5, 0.7]}
test: {table: ratings.tsv, holds: ratings, label: score, lower is better: no, part: [0.7, 1]}
only: scorers
seeds: 2
first seed: 3
finished: no
output: ../out/runs
