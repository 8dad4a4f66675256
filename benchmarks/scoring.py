"""Times `parakh score`, file to file, beside a cross-encoder of CometKiwi's shape.

    python benchmarks/scoring.py TABLE... [--rows N] [--peer-rows N]

Each table is JSON Lines in one pair of languages, with distinct sentences. Each command runs once on a few
rows first, so that models are derived and downloaded; the timed run still starts cold, and loads them.
The peer needs `pip install transformers`. It has random weights, which time the same as trained ones.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from parakh.files import read_lines

PEER_BATCH = 16


def time_parakh(pipeline: str, tables: list[list[str]]) -> float:
    """Pairs a second, with start-up, reading and writing included."""
    seconds = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        given, written = Path(scratch, "in.jsonl"), Path(scratch, "out.jsonl")
        command = [sys.executable, "-m", "parakh", "score", given, "-p", pipeline, "-o", written]
        for lines in tables:
            for part in (lines[:2], lines):
                given.write_text("\n".join(part), encoding="utf-8")
                start = time.perf_counter()
                subprocess.run(command, check=True, capture_output=True)
            seconds += time.perf_counter() - start
    return sum(map(len, tables)) / seconds


def time_peer(lines: list[str]) -> float:
    """Pairs a second through XLM-R large in float32, in batches sorted by length. Loading is not counted."""
    import torch
    from transformers import AutoTokenizer, XLMRobertaConfig, XLMRobertaModel

    tokenizer = AutoTokenizer.from_pretrained("FacebookAI/xlm-roberta-base")  # The same as the large model's.
    shape = {
        "hidden_size": 1024,
        "num_hidden_layers": 24,
        "num_attention_heads": 16,
        "intermediate_size": 4096,
    }
    model = XLMRobertaModel(
        XLMRobertaConfig(vocab_size=len(tokenizer), max_position_embeddings=514, **shape)
    ).eval()
    rows = sorted(map(json.loads, lines), key=lambda row: len(row["source"]))
    start = time.perf_counter()
    for first in range(0, len(rows), PEER_BATCH):
        sides = (
            [row[side] for row in rows[first : first + PEER_BATCH]] for side in ("translation", "source")
        )
        with torch.inference_mode():
            model(**tokenizer(*sides, padding=True, truncation=True, return_tensors="pt"))
    return len(rows) / (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="+", type=Path)
    parser.add_argument("--rows", type=int, default=1000, help="rows of each table for `accurate`")
    parser.add_argument("--peer-rows", type=int, default=96, help="rows in all for the peer")
    options = parser.parse_args()
    tables = [list(filter(None, read_lines(path))) for path in options.tables]
    every = [line for lines in tables for line in lines]
    peer = time_peer(every[:: max(1, len(every) // options.peer_rows)])
    print(f"XLM-R large: {peer:.1f} pairs a second")
    for pipeline, rows in (("default", None), ("accurate", options.rows)):
        rate = time_parakh(pipeline, [lines[:rows] for lines in tables])
        print(f"{pipeline}: {rate:.1f} pairs a second, {rate / peer:.0f} times the peer")


if __name__ == "__main__":
    main()
