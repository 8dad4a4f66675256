"""The sentences that are timed: real and distinct, in a seeded order, and none from a test set."""

import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from parakh.api.loading import load_workspace
from parakh.support.files import read_lines, write_text
from parakh.tables import read_table, write_table

Pair = dict[str, Any]
"""A `source`, a `translation`, and perhaps more."""

ENGINES = 6
LANG = "hi"
"""Of the sections that time only one language."""
TEXT = "text"
FORMATS = {
    TEXT: "Text",
    "csv": "CSV",
    "tsv": "TSV",
    "jsonl": "JSON Lines",
    "json": "JSON",
    "parquet": "Parquet",
    "xlsx": "xlsx",
    "xliff": "XLIFF",
    "tmx": "TMX",
    "po": "PO",
}
# A narrow vocabulary, or short sentences, would flatter a cache of words.
_LEFT_OUT = ("bible", "tatoeba")
_SHARE_REPLACED = 0.25


def rated(data: Path, lang: str, part: str) -> list[Pair]:
    """Outputs with a human `score`. No scorer or pack has learnt from the `dev` part."""
    rows = _rows(data / f"judged/wmt-da/en-{lang}.{part}.jsonl.gz")
    return _distinct({key: row[key] for key in ("source", "translation", "score")} for row in rows)


def unseen(data: Path, lang: str) -> list[Pair]:
    """The `dev` part of the rated outputs, and those of `train` that no lexicon or language model has seen.

    A pack has used the latter only to choose which words get a vector of their own.
    """
    learnt = {
        row["source"] for path in data.glob(f"judged/wmt-ape/en-{lang}.*.jsonl.gz") for row in _rows(path)
    }
    pairs = (*rated(data, lang, "train"), *rated(data, lang, "dev"))
    return _distinct(pair for pair in pairs if pair["source"] not in learnt)


def corpus(data: Path, lang: str) -> list[Pair]:
    """The training data's machine and human translations."""
    pairs = [(row["source"], row["translation"]) for row in _training_rows(data, lang)]
    for path in sorted(data.glob(f"parallel/en-{lang}/*.tsv.gz")):
        if not path.name.startswith(_LEFT_OUT):
            pairs += [line.partition("\t")[::2] for line in read_lines(path)]
    return _distinct({"source": source, "translation": translation} for source, translation in pairs)


def real_engines(data: Path, lang: str) -> list[Pair]:
    """The segments that six real engines all translated."""
    segments: dict[str, list[Pair]] = defaultdict(list)
    for row in _rows(data / f"judged/indicmt/en-{lang}.train.jsonl.gz"):
        if "system" in row:
            segments[row["source"]].append({key: row[key] for key in ("system", "source", "translation")})
    return [row for rows in segments.values() if len(rows) == ENGINES for row in rows]


def made_engines(data: Path, lang: str, segments: int) -> list[Pair]:
    """A real output, its post-edit, and copies of the two in which some words are other sentences'."""
    rows = _distinct(row for row in _training_rows(data, lang) if row.get("post_edit"))
    words = [word for row in rows for word in row["translation"].split()]
    chance = random.Random(0)

    def reworded(text: str) -> str:
        return " ".join(
            chance.choice(words) if chance.random() < _SHARE_REPLACED else word for word in text.split()
        )

    made = []
    for row in rows[:segments]:
        real = [row["translation"], row["post_edit"]]
        outputs = [*real, *map(reworded, real * (ENGINES // 2 - 1))]
        made += [
            {"system": f"engine-{number}", "source": row["source"], "translation": output}
            for number, output in enumerate(outputs, 1)
        ]
    return made


def write_pairs(pairs: Iterable[Pair], folder: Path, form: str = "jsonl") -> list[Path]:
    """The file in this format, or for text the source file and the output file."""
    if form == TEXT:
        paths = [folder / "source.txt", folder / "translation.txt"]
        with write_text(paths[0]) as sources, write_text(paths[1]) as translations:
            for pair in pairs:
                print(*pair["source"].split(), file=sources)
                print(*pair["translation"].split(), file=translations)
        return paths
    lines, path = folder / "given.jsonl", folder / f"given.{form}"
    with write_text(lines) as stream:
        stream.writelines(json.dumps(pair, ensure_ascii=False) + "\n" for pair in pairs)
    if form == "parquet":
        from pyarrow import json as arrow_json
        from pyarrow import parquet

        # As pyarrow writes it by default: a million rows are one row group.
        parquet.write_table(arrow_json.read_json(lines), path)
    elif path != lines:
        registry = load_workspace().registry
        table = read_table(lines, registry)
        write_table(path, table, ((row, {}) for row in table.rows()), [], registry)
    return [path]


def slices(pairs: Sequence[Pair], sizes: Iterable[int]) -> Iterator[list[Pair]]:
    """Parts that share no row, so that one leaves no sentence in a cache for the next."""
    start = 0
    for size in sizes:
        if start + size > len(pairs):
            raise ValueError(f"the data has only {len(pairs):,} rows; choose a smaller --scale")
        yield list(pairs[start : start + size])
        start += size


def _training_rows(data: Path, lang: str) -> Iterator[Pair]:
    for path in sorted(data.glob(f"judged/wmt-*/en-{lang}.train.jsonl.gz")):
        yield from _rows(path)


def _rows(path: Path) -> Iterator[Pair]:
    return map(json.loads, filter(None, read_lines(path)))


def _distinct(pairs: Iterable[Pair]) -> list[Pair]:
    rows = list({pair["source"]: pair for pair in pairs if pair["translation"].strip()}.values())
    random.Random(0).shuffle(rows)
    return rows
