# WMT17 English to German. The dev file is the test, so a twentieth of train is for stopping:
#   parakh compare recipes/jhaveri2018/wmt17.yaml --data FOLDER
version: 1
task: compare
pipelines: [svr-baseline-original, svr-baseline, cnn-combined]
baseline: svr-baseline
seeds: 3
only: scorers
output: ../../runs/wmt17

train: {table: judged/wmt17/en-de.train.jsonl.gz, label: hter, part: [0, 0.95],
        name: WMT 2017 quality estimation task, credit: Bojar et al. 2017, use: restricted}
dev: {table: judged/wmt17/en-de.train.jsonl.gz, label: hter, part: [0.95, 1]}
test: {table: judged/wmt17/en-de.dev.jsonl.gz, label: hter}
