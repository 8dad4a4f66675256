"""Finds the delimiter and the header in the first lines of a delimited file."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from parakh.errors import ParakhError, Place
from parakh.tables import looks_like_header
from parakh_plugins.formats.fields import QuoteError, Record, Syntax

SAMPLE_LINES = 200
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20
_DECLARATION = re.compile(r'"?sep=([^\w"])"?[,;\t ]*\r?', re.IGNORECASE)


def find_header(lines: list[str], path: Path, usual: str) -> tuple[str, Record]:
    """The delimiter, and the header: the first row with usual column names, or else the first full one."""
    declared = _DECLARATION.fullmatch(lines[0]) if lines else None
    delimiters = declared[1] if declared else dict.fromkeys(usual + _DELIMITERS)
    samples = {mark: _sample(lines, path, Syntax(mark, True), bool(declared)) for mark in delimiters}
    named = [
        (mark, record)
        for mark, sample in samples.items()
        for record, cells in sample[:_MOST_TITLE_ROWS]
        if looks_like_header(cells)
    ]
    if named:
        return min(named, key=lambda found: found[1].line)
    shapes = {mark: _commonest_width(sample) for mark, sample in samples.items()}
    delimiter = max(shapes, key=lambda mark: shapes[mark][1])
    width = shapes[delimiter][0]
    for record, cells in samples[delimiter]:
        if len(cells) >= width and sum(map(bool, cells)) >= min(width, 2):
            return delimiter, record
    if samples[delimiter]:
        return delimiter, samples[delimiter][0][0]
    raise ParakhError("the file has no header; start it with a row that names the columns", Place(path))


def _sample(lines: list[str], path: Path, syntax: Syntax, declared: bool) -> list[tuple[Record, list[str]]]:
    """The rows that are not blank, each with its cells up to the last that holds anything."""
    sample = []
    # Quotes that make no sense with this delimiter, or a cell that runs past these lines, end the sample.
    with suppress(QuoteError):
        for record in syntax.records(lines[declared:], path, 1 + declared):
            cells = [syntax.text(field).strip() for field in record.fields]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                sample.append((record, cells))
    return sample


def _commonest_width(sample: list[tuple[Record, list[str]]]) -> tuple[int, int]:
    """The usual number of cells in rows that have several, and how many rows have it."""
    widths = Counter(len(cells) for _, cells in sample if len(cells) > 1)
    return widths.most_common(1)[0] if widths else (1, 0)
