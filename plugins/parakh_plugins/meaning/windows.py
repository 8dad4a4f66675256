"""Cuts a long pair into stretches that should translate each other, so that it is judged as sentences are."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from parakh_plugins.coverage.matcher import Match, Side
from parakh_plugins.coverage.reading import Word

_MOST_WORDS = 60
# Words move in translation, so a counterpart may lie this far outside the stretch.
_MARGIN = 15
_WORDS_IF_CUT = 24
_NO_WORD = Word("", "", own=False, foreign=False, common=True, numeral=None)


class Stretch(NamedTuple):
    """`words[first:last]` are judged, and the rest only offer themselves as counterparts."""

    words: list[Word]
    credits: list[float]
    """How well the lexicon, a likeness of sound or an equal number accounts for each word."""
    first: int
    last: int
    start: int
    """Where `words` begin among all those of the text."""


class Window(NamedTuple):
    source: Stretch
    output: Stretch


def windows(match: Match) -> Iterator[Window]:
    longest = max(len(match.source.reading.words), len(match.output.reading.words))
    count = 1 if longest <= _MOST_WORDS else math.ceil(longest / _WORDS_IF_CUT)
    return map(Window, _stretches(match.source, count), _stretches(match.output, count))


def _stretches(side: Side, count: int) -> Iterator[Stretch]:
    words = side.reading.words or [_NO_WORD]
    given = iter(side.credits)
    credits_due = [0.0 if word.common else next(given)[1] for word in words]
    for number in range(count):
        first = number * len(words) // count
        last = max(first + 1, (number + 1) * len(words) // count)
        start, end = max(0, first - _MARGIN), last + _MARGIN
        yield Stretch(words[start:end], credits_due[start:end], first - start, last - start, start)
