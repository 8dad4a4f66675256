# The news.gu column of Tables 2 and 3, on the paper's split:
#   parakh compare recipes/jhaveri2018/news-gu.yaml --data FOLDER
# The -fasttext rows read the folder of vectors that PARAKH_VECTORS names.
version: 1
task: compare
pipelines:
  - svr-baseline-original
  - svr-baseline
  - postech-multi-task
  - postech-two-step
  - shef-cnn-original
  - shef-cnn
  - rnn
  - rnn-summary-attention
  - cnn-siamese
  - cnn-siamese-fasttext
  - cnn-combined-no-features
  - cnn-combined-no-features-fasttext
  - cnn-combined
  - cnn-combined-fasttext
baseline: postech-two-step
seeds: 3
only: scorers
output: ../../runs/news-gu

train: {table: judged/news-gu/en-gu.train.jsonl.gz, label: hter,
        name: news.gu, credit: "Jhaveri, Gupta and Varma 2018", licence: CC BY 4.0, use: open}
dev: {table: judged/news-gu/en-gu.dev.jsonl.gz, label: hter}
test: {table: judged/news-gu/en-gu.test.jsonl.gz, label: hter}
