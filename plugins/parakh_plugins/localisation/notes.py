"""Marks as sentences that a translator can read, and that parakh can read back."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import regex

from parakh_plugins.localisation.marks import AUTHOR, Marks, read_value, write_value

EARLIER_VALUES = "was"
"""The mark that holds what the other marks replaced, so that a second run can put it back."""

_STRING = r'"(?:[^"\\]|\\.)*+"'
_NUMBER = r"-?\d++(?:\.\d++)?(?:e[+-]?\d++)?"
_NAME = r'[^\s",]+'
_EARLIER = rf"({_NAME})=({_STRING})|no ({_NAME}?)(?=,|\]|$)"
# An error is for people alone. It is matched so that nothing in its message is taken for a mark.
_ERROR = r'(?:Minor|Major|Critical) [^".(]++(?:".{0,99}?"[a-z ]*+)?(?P<round>\((?:[^()]++|(?&round))*+\))?\.'
# Release 0.1.0 wrote `score: 41.5; flags: ["numbers"]`.
_FIELD = re.compile(rf'(?:^|; )([^\s:;"]++): ((?:{_STRING}|[^;"])++)')


class _Value(NamedTuple):
    pattern: str
    write: Callable[[Any], str] = write_value
    read: Callable[[str], Any] = read_value


def _write_earlier(values: dict[str, str | None]) -> str:
    return ", ".join(
        f"no {name}" if was is None else f"{name}={write_value(was)}" for name, was in values.items()
    )


def _read_earlier(text: str) -> dict[str, str | None]:
    return {
        name or unset: read_value(was) if name else None for name, was, unset in re.findall(_EARLIER, text)
    }


_TEXT, _FIGURE = _Value(_STRING), _Value(_NUMBER)
_SENTENCES = {
    "segment": ("Segment {}.", _TEXT),
    "system": ("Engine {}.", _TEXT),
    "form": ("Plural form {}.", _FIGURE),
    "origin": ("Translated by {}.", _TEXT),
    "score": ("Score {} of 100.", _Value(_NUMBER, lambda score: f"{round(score, 1):g}", float)),
    "rank": ("Rank {}.", _FIGURE),
    "review": (
        "{}.",
        _Value("Needs review|Passed", lambda needs: "Needs review" if needs else "Passed", "Passed".__ne__),
    ),
    "flags": (
        "Flags: {}.",
        _Value(
            rf"{_NAME}?(?:, {_NAME}?)*",
            lambda names: ", ".join(names) or "none",
            lambda text: [] if text == "none" else text.split(", "),
        ),
    ),
    "unmatched": (
        "No counterpart was found for {}.",
        _Value(
            rf"{_STRING}(?:, {_STRING})*",
            lambda words: write_value(words)[1:-1],
            lambda text: read_value(f"[{text}]"),
        ),
    ),
    EARLIER_VALUES: (
        f"[Before {AUTHOR}: {{}}]",
        _Value(rf'(?:{_STRING}|[^"\]])++', _write_earlier, _read_earlier),
    ),
}
_OTHER_MARK = rf'Its (?P<other>{_NAME}) is (?P<value>(?:{_STRING}|[^"\s]|(?<=[,:]) )+?)\.'
_SENTENCE = regex.compile(
    r"(?<!\S)(?:{})(?!\S)".format(
        "|".join(
            re.escape(template).replace(r"\{\}", f"(?P<{name}>{value.pattern})")
            for name, (template, value) in _SENTENCES.items()
        )
        + f"|{_ERROR}|{_OTHER_MARK}"
    )
)


def write_note(marks: Marks) -> str:
    """The marks on one line, such as `Score 41.5 of 100. Needs review. Flags: numbers.`"""
    return " ".join(_sentences(marks))


def read_note(text: str) -> Marks:
    """The marks in a note, except its errors. The score is as rounded there."""
    unwrapped = " ".join(line.strip() for line in text.strip().split("\n"))
    if unwrapped[:1].islower():
        return {name: read_value(value) for name, value in _FIELD.findall(unwrapped)}
    marks: Marks = {}
    for found in _SENTENCE.finditer(unwrapped):
        marks |= {name: value.read(found[name]) for name, (_, value) in _SENTENCES.items() if found[name]}
        if found["other"]:
            marks[found["other"]] = read_value(found["value"])
    return marks


@lru_cache(256)
def _order(names: tuple[str, ...]) -> list[str]:
    """Which of these marks a note tells, and in what order."""
    *first, unmatched, earlier = _SENTENCES
    # The errors say in words all that the reasons do.
    told = {*_SENTENCES, *(("errors", "reasons") if "errors" in names else ())}
    others = [name for name in names if name not in told]
    return [name for name in (*first, "errors", unmatched, *others, earlier) if name in names]


def _sentences(marks: Marks) -> Iterator[str]:
    for name in _order(tuple(marks)):
        if name in _SENTENCES:
            template, value = _SENTENCES[name]
            if text := value.write(marks[name]):
                yield template.format(text)
        elif name == "errors":
            yield from dict.fromkeys(map(str, marks[name]))
        else:
            yield f"Its {name} is {write_value(marks[name])}."
