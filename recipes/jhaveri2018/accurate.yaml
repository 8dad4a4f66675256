# Beyond the paper: `accurate`, trained on news.gu.
#   parakh train recipes/jhaveri2018/accurate.yaml --data FOLDER
#   parakh evaluate FOLDER/judged/news-gu/en-gu.test.jsonl.gz --pipeline runs/accurate-news-gu
version: 1
task: train
pipeline: ../pipelines/accurate-hter.yaml
output: ../../runs/accurate-news-gu

train: {table: judged/news-gu/en-gu.train.jsonl.gz, label: hter,
        name: news.gu, credit: "Jhaveri, Gupta and Varma 2018", licence: CC BY 4.0, use: open}
dev: {table: judged/news-gu/en-gu.dev.jsonl.gz, label: hter}
# Not a part of train: the packs have seen its post-edits, so their signals would seem better than they are.
combine: {table: judged/news-gu/en-gu.dev.jsonl.gz, label: hter,
          name: news.gu, credit: "Jhaveri, Gupta and Varma 2018", licence: CC BY 4.0, use: open}
