"""Finds the delimiter and the header in the first lines of a delimited file."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from parakh.errors import ParakhError, Place
from parakh.tables import looks_like_header
from parakh_plugins.formats.fields import QuoteError, Record, Syntax

SAMPLE_LINES = 200
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20
_DECLARATION = re.compile(r'"?sep=([^\w"])"?[,;\t ]*\r?', re.IGNORECASE)

_Row = TypeVar("_Row")
Sample = list[tuple[_Row, list[str]]]
"""The rows that are not blank, each with its cells up to the last that holds anything."""


def find_header(lines: list[str], path: Path, usual: str) -> tuple[str, Record]:
    """The delimiter, and the header: the first row with usual column names, or else the first full one."""
    declared = _DECLARATION.fullmatch(lines[0]) if lines else None
    delimiters = declared[1] if declared else dict.fromkeys(usual + _DELIMITERS)
    samples = {mark: _sample(lines, path, Syntax(mark, True), bool(declared)) for mark in delimiters}
    named = [(mark, record) for mark, sample in samples.items() if (record := named_header(sample))]
    if named:
        return min(named, key=lambda found: found[1].line)
    delimiter = max(samples, key=lambda mark: _commonest_width(samples[mark])[1])
    if not samples[delimiter]:
        raise ParakhError("the file has no header; start it with a row that names the columns", Place(path))
    return delimiter, first_full_row(samples[delimiter])


def named_header(sample: Sample[_Row]) -> _Row | None:
    """The first row with usual column names."""
    return next((row for row, cells in sample[:_MOST_TITLE_ROWS] if looks_like_header(cells)), None)


def first_full_row(sample: Sample[_Row]) -> _Row:
    """The first row that is as wide as most, which a title is not."""
    width = _commonest_width(sample)[0]
    full = (row for row, cells in sample if len(cells) >= width and sum(map(bool, cells)) >= min(width, 2))
    return next(full, sample[0][0])


def _sample(lines: list[str], path: Path, syntax: Syntax, declared: bool) -> Sample[Record]:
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


def _commonest_width(sample: Sample[_Row]) -> tuple[int, int]:
    """The usual number of cells in rows that have several, and how many rows have it."""
    widths = Counter(len(cells) for _, cells in sample if len(cells) > 1)
    return widths.most_common(1)[0] if widths else (1, 0)
