version: 1
task: score
table: ../data/ratings.tsv
columns: {source: source, translation: translation}
lang: Hindi
source lang: en
lang dir: ../packs
pipeline: ../pipeline.yaml
glossary: ../data/terms.csv
threshold: 60
only passing: yes
fail on review: no
features: yes
explain: yes
device: cpu
workers: 1
output: ../out/passing.jsonl
report: ../out/scores.html
