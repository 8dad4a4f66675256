"""What jobs add to rows, and where they may write."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from parakh.errors import ParakhError, Place
from parakh.pipeline.judgement import Detail, Judgement
from parakh.pipeline.runner import Pipeline
from parakh.scoring import Flag
from parakh.tables import Table

MARK_PREFIX = "qe_"
_REASONS = ["reasons", "unmatched"]
_OUR_MARK = re.compile(rf"{MARK_PREFIX}(rank|review|reasons|unmatched|[^.]+\.\w+)")
_LONGEST_QUOTE = 60

Marks = dict[str, object]


class Marker:
    """Makes the columns that a job adds, and empties those of an earlier run that it does not renew."""

    def __init__(self, pipeline: Pipeline, table: Table, detail: Detail, *extra: str) -> None:
        self._explain = detail.explain
        made = ["score", "flags", *extra, *_REASONS * detail.explain, *pipeline.features * detail.features]
        self.names = [MARK_PREFIX + name for name in made]
        self._stale = {
            name: None for name in table.columns if _OUR_MARK.fullmatch(name) and name not in self.names
        }
        self.names += self._stale

    def __call__(self, judgement: Judgement, source: str, translation: str, /, **extra: object) -> Marks:
        values = {"score": judgement.score, "flags": judgement.flag_names, **extra}
        if self._explain:
            texts = {"source": source, "translation": translation}
            values["reasons"] = [_describe(flag, texts[flag.side]) for flag in judgement.flags]
            values["unmatched"] = [source[start:end] for start, end in judgement.unmatched]
        return {
            MARK_PREFIX + name: value for name, value in (*values.items(), *judgement.features.items())
        } | self._stale


def _describe(flag: Flag, text: str) -> str:
    quoted = textwrap.shorten(text[flag.start : flag.end], _LONGEST_QUOTE, placeholder="...")
    return f"{flag.name} at {flag.side} {flag.start}-{flag.end} '{quoted}': {flag.detail}".removesuffix(": ")


def check_distinct(written: Mapping[str, Path | None], kept: Sequence[Path | None]) -> None:
    """Refuse to write over a file whose content the result does not hold, or to write one file twice."""
    taken = {path.resolve(): "an input" for path in kept if path}
    for name, path in written.items():
        if path and path.resolve() in taken:
            message = f"'{name}' would overwrite {taken[path.resolve()]}; choose another name"
            raise ParakhError(message, Place(path))
        if path:
            taken[path.resolve()] = f"the file of '{name}'"
