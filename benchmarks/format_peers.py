"""The least that a quick library must do to stand in for a format: give each pair, and store a score."""

import csv
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import openpyxl
import polib
import pyarrow.parquet
from lxml import etree

Score = Callable[[str, str], float]


def _delimited(delimiter: str, given: Path, output: Path, score: Score) -> None:
    with given.open(encoding="utf-8-sig", newline="") as lines, output.open("w", encoding="utf-8") as stream:
        rows, writer = csv.reader(lines, delimiter=delimiter), csv.writer(stream, delimiter=delimiter)
        writer.writerow([*next(rows), "qe_score"])
        writer.writerows([*row, score(*row)] for row in rows)


def _json_lines(given: Path, output: Path, score: Score) -> None:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    with given.open(encoding="utf-8") as lines, output.open("w", encoding="utf-8") as stream:
        stream.writelines(
            encode(row | {"qe_score": score(*row.values())}) + "\n" for row in map(json.loads, lines)
        )


def _parquet(given: Path, output: Path, score: Score) -> None:
    table = pyarrow.parquet.read_table(given)
    scores = list(map(score, *table.to_pydict().values()))
    pyarrow.parquet.write_table(table.append_column("qe_score", [scores]), output)


def _xlsx(given: Path, output: Path, score: Score) -> None:
    book = openpyxl.load_workbook(given)
    sheet = book.active
    sheet.cell(1, 3, "qe_score")
    for number, pair in enumerate(sheet.iter_rows(min_row=2, max_col=2, values_only=True), 2):
        sheet.cell(number, 3, score(*pair))
    book.save(output)


def _xml(unit: str, texts: tuple[str, ...], given: Path, output: Path, score: Score) -> None:
    tree = etree.parse(given)
    for element in tree.iter(unit):
        pair = ("".join(text.itertext()) for text in element.iter(*texts))
        etree.SubElement(element, "note").text = f"score: {score(*pair)}"
    tree.write(output, encoding="utf-8")


def _po(given: Path, output: Path, score: Score) -> None:
    catalogue = polib.pofile(str(given), wrapwidth=0)
    for entry in catalogue:
        entry.comment = f"score: {score(entry.msgid, entry.msgstr)}"
    catalogue.save(str(output))


PEERS: dict[str, tuple[str, Callable[[Path, Path, Score], None]]] = {
    "csv": ("`csv`", partial(_delimited, ",")),
    "tsv": ("`csv`", partial(_delimited, "\t")),
    "jsonl": ("`json`", _json_lines),
    "parquet": ("pyarrow", _parquet),
    "xlsx": ("openpyxl", _xlsx),
    "xliff": ("lxml", partial(_xml, "{*}trans-unit", ("{*}source", "{*}target"))),
    "tmx": ("lxml", partial(_xml, "tu", ("seg",))),
    "po": ("polib", _po),
}
