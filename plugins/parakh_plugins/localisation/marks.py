"""The marks that a job gives rows, and the rows that are to be written with them."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from parakh.plugin.formats import Row

AUTHOR = "parakh"
Marks = dict[str, Any]
"""A row's `qe_` columns, by their names without the prefix."""

_PREFIX = "qe_"
_ENCODER = json.JSONEncoder(ensure_ascii=False, default=lambda number: number.item())


def marks_of(cells: Mapping[str, Any]) -> Marks:
    """The `qe_` cells that have a value, by their names without the prefix."""
    return {
        name.removeprefix(_PREFIX): value
        for name, value in cells.items()
        if name.startswith(_PREFIX) and value is not None and value == value
    }


def cells_of(marks: Marks) -> dict[str, Any]:
    return {_PREFIX + name: value for name, value in marks.items()}


def write_value(value: Any) -> str:
    return _ENCODER.encode(value)


def read_value(text: str) -> Any:
    """A value from its JSON, or the text itself if a person has typed something else there."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


class Selection:
    """The rows to be written, with their marks. The rest of their table is to be left out."""

    def __init__(self, rows: Iterable[tuple[Row, Marks]], languages: Iterable[str] = ()) -> None:
        """`languages` were judged, even if none of their rows is to be written."""
        self._marks: dict[Any, Marks] = {}
        self._languages = set(languages)
        for row, marks in rows:
            self._marks[row.origin] = marks
            self._languages.add(_language(row))

    def __len__(self) -> int:
        return len(self._marks)

    def get(self, row: Row) -> Marks | None:
        return self._marks.get(row.origin)

    def concerns(self, row: Row) -> bool:
        """Whether the row is in a language that was judged. Others are neither marked nor left out."""
        language = _language(row)
        return not (self._languages and language) or language in self._languages


@lru_cache(256)
def base_language(code: str) -> str:
    """The `hi` of `hi-IN`, `HI` and `hi_IN`."""
    return code.replace("_", "-").partition("-")[0].lower()


def _language(row: Row) -> str:
    return base_language(row.cells.get("target_lang", ""))
