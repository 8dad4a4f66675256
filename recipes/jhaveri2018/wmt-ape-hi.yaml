# Hindi post-edits, in place of an ILCI set, and split 80:10:10 as those were:
#   parakh compare recipes/jhaveri2018/wmt-ape-hi.yaml --data FOLDER
version: 1
task: compare
pipelines: [svr-baseline, cnn-combined]
baseline: svr-baseline
seeds: 3
only: scorers
output: ../../runs/wmt-ape-hi

train: {table: judged/wmt-ape/en-hi.train.jsonl.gz, label: ter, part: [0, 0.8],
        name: WMT 2024 post-edits, credit: WMT 2024 quality estimation task, licence: CC BY 4.0, use: open}
dev: {table: judged/wmt-ape/en-hi.train.jsonl.gz, label: ter, part: [0.8, 0.9]}
test: {table: judged/wmt-ape/en-hi.train.jsonl.gz, label: ter, part: [0.9, 1]}
