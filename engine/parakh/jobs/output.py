"""What jobs add to rows."""

import re
import textwrap
from collections.abc import Sequence

from parakh.pipeline.judgement import Detail, Judgement
from parakh.pipeline.runner import Pipeline
from parakh.scoring import Flag
from parakh.tables import Table

MARK_PREFIX = "qe_"
_REASONS = ["reasons", "unmatched"]
_OUR_MARK = re.compile(rf"{MARK_PREFIX}(score|flags|rank|best|review|reasons|unmatched|[^.]+\..+)")
_LONGEST_QUOTE = 60

Marks = dict[str, object]


class Marker:
    """Makes the columns that a job adds, and empties those of an earlier run that it does not renew."""

    def __init__(self, pipeline: Pipeline, table: Table, detail: Detail, *extra: str) -> None:
        self._explain = detail.explain
        made = ["score", "flags", *extra, *_REASONS * detail.explain, *pipeline.features * detail.features]
        self.made = [MARK_PREFIX + name for name in made]
        self._stale = dict.fromkeys(stale_marks(table, self.made))
        self.names = [*self.made, *self._stale]

    def __call__(self, judgement: Judgement, source: str, translation: str, /, **extra: object) -> Marks:
        values = {"score": judgement.score, "flags": judgement.flag_names, **extra}
        if self._explain:
            texts = {"source": source, "translation": translation}
            values["reasons"] = [_describe(flag, texts[flag.side]) for flag in judgement.flags]
            values["unmatched"] = [source[start:end] for start, end in judgement.unmatched]
        return {
            MARK_PREFIX + name: value for name, value in (*values.items(), *judgement.features.items())
        } | self._stale


def stale_marks(table: Table, renewed: Sequence[str]) -> list[str]:
    """Every run leaves flags. In a table without them, columns named like ours are another tool's."""
    if not any(name.startswith(f"{MARK_PREFIX}flags") for name in table.columns):
        return []
    return [name for name in table.columns if _OUR_MARK.fullmatch(name) and name not in renewed]


def _describe(flag: Flag, text: str) -> str:
    quoted = textwrap.shorten(text[flag.start : flag.end], _LONGEST_QUOTE, placeholder="...")
    return f"{flag.name} at {flag.side} {flag.start}-{flag.end} '{quoted}': {flag.detail}".removesuffix(": ")
