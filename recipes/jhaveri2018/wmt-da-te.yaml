# Telugu ratings, in place of an ILCI set. The dev file is the test, so a tenth of train is for stopping:
#   parakh compare recipes/jhaveri2018/wmt-da-te.yaml --data FOLDER
version: 1
task: compare
pipelines: [svr-baseline, cnn-combined]
baseline: svr-baseline
seeds: 3
only: scorers
output: ../../runs/wmt-da-te

train: {table: judged/wmt-da/en-te.train.jsonl.gz, label: score, part: [0, 0.9],
        name: WMT 2022 and 2023 ratings, credit: "Zerva et al. 2022; Blain et al. 2023", licence: CC BY 4.0, use: open}
dev: {table: judged/wmt-da/en-te.train.jsonl.gz, label: score, part: [0.9, 1]}
test: {table: judged/wmt-da/en-te.dev.jsonl.gz, label: score}
