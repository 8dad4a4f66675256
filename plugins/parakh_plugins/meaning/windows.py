"""Cuts a long pair into stretches that should translate each other, so that it is judged as sentences are."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from parakh.analysis import Analysis
from parakh_plugins.coverage.matcher import Match, Side
from parakh_plugins.coverage.reading import Word
from parakh_plugins.meaning.sentences import shared_starts
from parakh_plugins.meaning.words import Embedder

_MOST_WORDS = 60
_FEWEST_WORDS = 8
# Where no shared sentence break is found, a cut is blind, and a counterpart may lie beyond it.
_WORDS_IF_BLIND = 24
_MARGIN = 15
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

    @property
    def size(self) -> int:
        return sum(stretch.last - stretch.first for stretch in self)


def windows(texts: Sequence[Analysis], match: Match, embedders: Sequence[Embedder]) -> list[Window]:
    source, output = _whole(match.source), _whole(match.output)
    if max(source.last, output.last) <= _MOST_WORDS:
        return [Window(source, output)]
    cuts = [(0, 0)]
    for cut in shared_starts(texts, (match.source.reading, match.output.reading), embedders):
        if min(cut[0] - cuts[-1][0], source.last - cut[0]) >= _FEWEST_WORDS:
            cuts.append(cut)
    found: list[Window] = []
    for start, end in pairwise([*cuts, (source.last, output.last)]):
        longest = max(end[0] - start[0], end[1] - start[1])
        count = 1 if longest <= _MOST_WORDS else math.ceil(longest / _WORDS_IF_BLIND)
        found += map(Window, *map(_parts, (source, output), start, end, (count, count)))
    return found


def _whole(side: Side) -> Stretch:
    words, given = side.reading.words or [_NO_WORD], iter(side.credits)
    return Stretch(words, [0.0 if word.common else next(given)[1] for word in words], 0, len(words), 0)


def _parts(whole: Stretch, start: int, end: int, count: int) -> Iterator[Stretch]:
    for first, following in pairwise(start + part * (end - start) // count for part in range(count + 1)):
        last = max(first + 1, following)
        low, high = max(start, first - _MARGIN), min(end, last + _MARGIN)
        yield Stretch(whole.words[low:high], whole.credits[low:high], first - low, last - low, low)
