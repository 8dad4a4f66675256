"""Whether a translation fits its place: its length, reading speed, outer line breaks and number of forms."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from unicodedata import normalize

from parakh.plugin import Batch, Flag, Level
from parakh.plugin.text import find_literals

CAPS = {"length_limit": 80.0, "reading_speed": 90.0, "line_breaks": 100.0, "missing": 80.0, "extra": 100.0}
_CHARACTERS = ("max_length", "max_chars", "char_limit", "character_limit")
_BYTES, _SPEED = "max_bytes", "characters_per_second"
_STRICT_BREAKS, _FORMS, _FORMS_NEEDED = "strict_line_breaks", "plural_forms", "plural_forms_needed"
COLUMNS = (*_CHARACTERS, _BYTES, _SPEED, _STRICT_BREAKS, _FORMS, _FORMS_NEEDED)

_UNREADABLE = 1.5
"""At this multiple of the limit, a third of a subtitle goes unread."""
_NUMBER = re.compile(r"\s*(\d{1,3}(?:,\d{3})+(?!\d)|\d{1,9})(?:[.,](\d{1,9}))?")
# A table may spell a line break as a program does.
_BREAKS = ("\n", "\\n")
_LEADING_BREAKS = ("\r\n", *_BREAKS)
_BREAK_LEVELS: dict[bool, Level] = {False: "minor", True: "major"}
"""By whether the difference stops the file from compiling."""


def check_layout(batch: Batch, reading_speed: float) -> Iterator[list[Flag]]:
    """The flags of each output. `reading_speed` is the limit, in characters a second."""
    for segment in batch:
        for output, cells in zip(segment.outputs, segment.cells or [()] * len(segment.outputs), strict=True):
            stated = {name: number for name, cell in cells if (number := _number(cell))}
            text, level = output.text, _BREAK_LEVELS[_STRICT_BREAKS in stated]
            flags = _line_breaks(segment.source.text, text, level)
            if stated:
                flags += [*_length(text, stated), *_speed(text, stated, reading_speed), *_forms(text, stated)]
            yield flags


def _number(cell: str) -> float:
    found = _NUMBER.match(cell)
    return float(f"{found[1].replace(',', '')}.{found[2] or 0}") if found else 0


def _length(text: str, stated: Mapping[str, float]) -> Iterator[Flag]:
    characters = next((stated[name] for name in _CHARACTERS if name in stated), None)
    limits: list[tuple[float | None, str, Callable[[str], int]]] = [
        (characters, "characters", lambda piece: len(normalize("NFC", piece))),
        (stated.get(_BYTES), "bytes", lambda piece: len(piece.encode(errors="replace"))),
    ]
    for limit, unit, measure in limits:
        if limit and (size := _shown_size(text, measure)) > limit:
            detail = f"it has {size:,} {unit}, and the limit is {limit:,.0f}"
            yield Flag("length_limit", 0, len(text), detail=detail, category="design/length", level="major")


def _shown_size(text: str, measure: Callable[[str], int]) -> int:
    """The least that a user may see: no tags or placeholders, and only the longest branch of a plural."""
    sizes, place = [0], 0
    for literal in find_literals(text):
        if literal.kind in ("tag", "printf", "placeholder", "choice", "branch", "count", "end"):
            sizes[-1] += measure(text[place : literal.start]) * (len(sizes) % 2)
            place = literal.end
        # Choices and branches nest by turns, so every second level is a choice, which has no text of its own.
        if literal.kind in ("choice", "branch"):
            sizes.append(0)
        elif literal.kind == "end":
            inner = sizes.pop()
            sizes[-1] = sizes[-1] + inner if len(sizes) % 2 else max(sizes[-1], inner)
    return sizes[0] + measure(text[place:])


def _speed(text: str, stated: Mapping[str, float], limit: float) -> Iterator[Flag]:
    if (speed := stated.get(_SPEED, 0)) > limit:
        level: Level = "major" if speed > _UNREADABLE * limit else "minor"
        detail = f"it must be read at {speed:g} characters a second, and the limit is {limit:g}"
        share = min(1, (speed / limit - 1) / (_UNREADABLE - 1))
        yield Flag(
            "reading_speed",
            0,
            len(text),
            detail=detail,
            severity=share,
            category="design/length",
            level=level,
        )


def _forms(text: str, stated: Mapping[str, float]) -> Iterator[Flag]:
    """A catalogue whose entry has another number of forms than its header states does not compile."""
    if (forms := stated.get(_FORMS)) and (needed := stated.get(_FORMS_NEEDED, forms)) != forms:
        name, category = (
            ("missing", "accuracy/omission") if forms < needed else ("extra", "accuracy/addition")
        )
        detail = f"the file states {needed:g} plural forms, and this entry has {forms:g}"
        yield Flag(name, 0, len(text), detail=detail, category=category, level="major")


def _line_breaks(source: str, output: str, level: Level) -> list[Flag]:
    if not (_has_outer_break(source) or _has_outer_break(output)):
        return []
    flags = []
    for verb, find in (("starts", _leading_break), ("ends", _trailing_break)):
        wanted, given = find(source), find(output)
        flag = partial(Flag, "line_breaks", category="fluency/whitespace", level=level)
        if wanted and not given:
            flags.append(
                flag(*wanted, "source", f"the source {verb} with a line break, and the translation does not")
            )
        elif given and not wanted:
            flags.append(
                flag(*given, detail=f"the translation {verb} with a line break, and the source does not")
            )
    return flags


def _has_outer_break(text: str) -> bool:
    return text.startswith(_LEADING_BREAKS) or text.endswith(_BREAKS)


def _leading_break(text: str) -> tuple[int, int] | None:
    return next(((0, len(sign)) for sign in _LEADING_BREAKS if text.startswith(sign)), None)


def _trailing_break(text: str) -> tuple[int, int] | None:
    return next(((len(text) - len(sign), len(text)) for sign in _BREAKS if text.endswith(sign)), None)
