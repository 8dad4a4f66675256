"""Each way of judging, and each format, from the command line, from Python and through the service."""

import csv
import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import parakh
from benchmarks import inputs, monolingual
from benchmarks.commands import Command
from benchmarks.inputs import ENGINES, FORMATS, LANG, TEXT, Pair, write_pairs
from benchmarks.interfaces import Feature, Request, Task, job_task, time_feature
from benchmarks.section import Bench, Table

USUAL = 200
_TERMS = 1000
_ROWS_OF_A_FILE = 50
_FEWEST_TO_COMPARE = 100
# The service reads every format as the command does, so a few stand for all.
_UPLOADED = ("xlsx", "docx")


def measure(bench: Bench) -> Table:
    return Table([time_feature(feature, bench) for feature in features(bench.data)])


def features(data: Path) -> Iterator[Feature]:
    rated = inputs.rated(data, LANG, "train")
    yield Feature("`score`, on texts", served_texts, rated, USUAL)
    yield Feature("`score -p accurate`", partial(texts, pipeline="accurate"), rated, USUAL // 10)
    yield Feature("`score -p gupta2014`", partial(texts, pipeline="gupta2014"), rated, USUAL)
    yield Feature("`score --explain`", partial(served_table, explain=True), rated, USUAL)
    yield Feature("`score --budget`", partial(served_table, budget="20%"), rated, USUAL)
    yield Feature("`score --glossary`", partial(with_glossary, rated[-_TERMS:]), rated, USUAL)
    yield Feature("`score`, with `column`", with_column, rated, USUAL)
    yield Feature("`score --report`", partial(table_job, "score", report="page.html"), rated, USUAL)
    yield Feature("`score`, a folder", scored_folder, rated, USUAL)
    yield Feature("`score -`, a pipe", piped, rated, USUAL)
    for form in filter(TEXT.__ne__, FORMATS):
        yield Feature(f"`score`, {FORMATS[form]}", partial(scored_table, form), rated, USUAL)
    for form, (name, _) in monolingual.FORMATS.items():
        yield Feature(f"`score`, {name}", partial(scored_files, form), rated, USUAL)
    rivals = inputs.made_engines(data, LANG, 2 * USUAL)
    yield Feature("`rank`", ranked, rivals, USUAL, ENGINES)
    yield Feature("`rank --report`", partial(table_job, "rank", report="page.html"), rivals, USUAL, ENGINES)
    sample = partial(table_job, "sample", output="sheet.html", between=["engine-1", "engine-5", "engine-6"])
    yield Feature("`sample`", sample, rivals, USUAL, ENGINES)
    yield Feature("`rank --ratings`", with_ratings, rivals, USUAL, ENGINES)
    yield Feature("`evaluate --report`", partial(table_job, "evaluate", report="page.html"), rated, USUAL, 4)
    yield Feature("`compare`", compared, rated, USUAL, _FEWEST_TO_COMPARE)
    yield Feature("`analyze`", analysis, rated, USUAL // 2)


def texts(pairs: list[Pair], folder: Path, pipeline: str | Path = "default") -> Task:
    """Text files for the command line, and lists for Python."""
    options: Command = ["--pipeline", pipeline, "--lang", LANG, "--output", folder / "scored.tsv"]
    return Task(
        ["score", *write_pairs(pairs, folder, TEXT), *options],
        partial(parakh.score, *_lists(pairs).values(), lang=LANG, pipeline=pipeline),
    )


def served_texts(pairs: list[Pair], folder: Path) -> Task:
    return texts(pairs, folder)._replace(request=Request("/score", _lists(pairs)))


def served_table(pairs: list[Pair], folder: Path, **options: Any) -> Task:
    task = table_job("score", pairs, folder, output="scored.jsonl", **options)
    return task._replace(request=Request("/score", _lists(pairs) | options))


def with_glossary(others: Sequence[Pair], pairs: list[Pair], folder: Path) -> Task:
    """Each term is the longest word of some other source, with the longest of its translation."""
    terms = (
        {side: max(pair[side].split(), key=len) for side in ("source", "translation")} for pair in others
    )
    glossary = _write_csv(folder / "terms.csv", terms)
    task = table_job("score", pairs, folder, output="scored.jsonl", glossary=glossary)
    return task._replace(request=Request("/score", _lists(pairs), ["--glossary", glossary]))


def with_column(pairs: list[Pair], folder: Path) -> Task:
    task = table_job("score", pairs, folder, output="scored.jsonl", pipeline="column.yaml")
    scorers = {"people": {"use": "column", "column": "score", "scale": [0, 100]}, "checks": {"use": "checks"}}
    (folder / "column.yaml").write_text(json.dumps({"scorers": scorers}), encoding="utf-8")
    return task


def scored_folder(pairs: list[Pair], folder: Path) -> Task:
    for start in range(0, len(pairs), _ROWS_OF_A_FILE):
        write_pairs(pairs[start : start + _ROWS_OF_A_FILE], folder / "given" / str(start))
    return job_task(folder, task="score", table="given", output="scored")


def piped(pairs: list[Pair], _folder: Path) -> Task:
    return Task(["score", "-", "--lang", LANG], given="".join(json.dumps(pair) + "\n" for pair in pairs))


def scored_table(form: str, pairs: list[Pair], folder: Path) -> Task:
    (table,) = write_pairs(pairs, folder, form)
    task = job_task(folder, task="score", table=table, output=table.with_stem("scored"))
    return task._replace(request=_upload(form, [table]))


def scored_files(form: str, pairs: list[Pair], folder: Path) -> Task:
    source, translation = files = monolingual.write_files(pairs, folder, form)
    task = job_task(folder, task="score", source=source, translation=translation, output="scored.csv")
    return task._replace(request=_upload(form, files))


def table_job(task: str, pairs: list[Pair], folder: Path, **job: Any) -> Task:
    (table,) = write_pairs(pairs, folder)
    return job_task(folder, task=task, table=table, **job)


def ranked(pairs: list[Pair], folder: Path) -> Task:
    return table_job("rank", pairs, folder)._replace(request=Request("/rank", _rivals(pairs)))


def with_ratings(pairs: list[Pair], folder: Path) -> Task:
    """In every segment, someone has preferred the first engine to the last."""
    votes = [
        {"source": first["source"], "A": first["translation"], "B": last["translation"], "better": "A"}
        for first, last in zip(pairs[::ENGINES], pairs[ENGINES - 1 :: ENGINES], strict=True)
    ]
    task = table_job("rank", pairs, folder, ratings=_write_csv(folder / "sheet.csv", votes))
    return task._replace(request=Request("/rank", _rivals(pairs) | {"ratings": votes}))


def compared(pairs: list[Pair], folder: Path) -> Task:
    """One run of `default`, which learns from half of the rows and is tested on the others."""
    (train,), (test,) = write_pairs(pairs[::2], folder / "train"), write_pairs(pairs[1::2], folder / "test")
    return job_task(
        folder, task="compare", pipelines="default", train=train, test=test, seeds=1, output="runs"
    )


def analysis(pairs: list[Pair], folder: Path) -> Task:
    _, file = write_pairs(pairs, folder, TEXT)
    lines = [pair["translation"] for pair in pairs]
    arguments: Command = ["analyze", file, "--lang", LANG, "--format", "conllu"]
    return Task(arguments, partial(_tokens, lines), Request("/analyze", {"texts": lines}))


def _tokens(lines: list[str]) -> object:
    return [analysis.tokens for analysis in parakh.language(LANG).analyze_many(lines)]


def _lists(pairs: Sequence[Pair]) -> dict[str, Any]:
    return {f"{side}s": [pair[side] for pair in pairs] for side in ("source", "translation")}


def _rivals(pairs: Sequence[Pair]) -> dict[str, Any]:
    outputs = defaultdict(list)
    for pair in pairs:
        outputs[pair["system"]].append(pair["translation"])
    return {"sources": [pair["source"] for pair in pairs[::ENGINES]], "outputs": outputs}


def _upload(form: str, paths: Iterable[Path]) -> Request | None:
    files = ({"name": path.name, "content": b64encode(path.read_bytes()).decode()} for path in paths)
    return Request("/files", {"task": "score", "files": list(files)}) if form in _UPLOADED else None


def _write_csv(path: Path, rows: Iterable[dict[str, str]]) -> Path:
    first, *others = rows
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([first, first.values(), *(row.values() for row in others)])
    return path
