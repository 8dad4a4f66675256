"""Aligns two runs of blocks or sentences by their lengths (Gale and Church, 1993) and their words."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise, repeat
from typing import NamedTuple

from parakh.plugin import Language, MissingPartError, Workspace
from parakh_plugins.bilingual.lexicon import load_lexicon
from parakh_plugins.bilingual.tables import TranslationTable
from parakh_plugins.matching.rules import CHECKS, CheckRules
from parakh_plugins.monolingual.links import Link

Shapes = Mapping[tuple[int, int], float]
"""The cost of a link with so many source and translated units, as a negative log probability."""

BLOCK_SHAPES: Shapes = {(1, 1): 0, (1, 0): 4, (0, 1): 4, (2, 1): 7, (1, 2): 7}
SENTENCE_SHAPES: Shapes = {
    (1, 1): 0,
    (1, 0): 5.5,
    (0, 1): 5.5,
    (2, 1): 2.5,
    (1, 2): 2.5,
    (3, 1): 5,
    (1, 3): 5,
    (2, 2): 4,
}
PARAGRAPH = "paragraph"
"""The kind of unit that a translator may join to the next, or split."""

_FOUND, _NOT_FOUND = 0.8, 0.3
"""The log odds for a link from a word that has a translation in it, and against it from one that has none."""
_OTHER_KIND = 4
_LENGTH_DEVIATION = 0.2
_LEAST_PROBABILITY = 0.05
_FUNCTION_WORD_SHARE = 0.003
_SLACK, _WIDEST = 6, 150


class Profile(NamedTuple):
    """What the alignment knows of a text."""

    kind: str
    length: float
    """In characters, allowing for how long its language usually is."""
    stems: frozenset[str]
    expected: frozenset[str]
    """The stems that its counterpart is likely to have."""

    def __add__(self, other: "Profile") -> "Profile":  # type: ignore[override]
        kind = self.kind if self.kind == other.kind else ""
        return Profile(
            kind, self.length + other.length + 1, self.stems | other.stems, self.expected | other.expected
        )


class Profiler:
    """Profiles the texts of one language, with its table of translations into the other."""

    def __init__(self, language: Language, table: TranslationTable | None) -> None:
        self._language, self._table = language, table
        self._commonest = _FUNCTION_WORD_SHARE * table.counts.sum() if table is not None else 0
        self._usual_length = language.read(CHECKS, CheckRules).usual_length or 1
        self._expected = cache(self._translations)

    def __call__(self, texts: Sequence[str], kinds: Iterable[str] = ()) -> list[Profile]:
        """The profile of each text. Without `kinds`, all are paragraphs."""
        analyses = [self._language.analyze(text).prose for text in texts]
        parses = iter(self._language.parse_many([word for prose in analyses for word in prose.words]))
        profiles = []
        for prose, kind in zip(analyses, kinds or repeat(PARAGRAPH), strict=False):
            stems = frozenset(filter(self._expected, {one.stem for one in islice(parses, len(prose))}))
            length = (len(prose.cleaned) - prose.cleaned.count(" ")) / self._usual_length
            profiles.append(Profile(kind, length, stems, frozenset().union(*map(self._expected, stems))))
        return profiles

    def _translations(self, stem: str) -> tuple[str, ...]:
        """Nothing for a stem that any text might have. Numbers and names may be copied."""
        table = self._table
        if not stem[:1].isalnum() or (table is not None and table.count(stem) > self._commonest):
            return ()
        known = {} if table is None else table.get(stem, {})
        return stem, *(other for other, probability in known.items() if probability >= _LEAST_PROBABILITY)


class UnitAligner:
    """Without a bilingual lexicon it has only lengths, kinds, numbers and copied words to go by."""

    def __init__(self, source: Language, target: Language, workspace: Workspace) -> None:
        lexicon = None
        with suppress(MissingPartError):
            lexicon = load_lexicon(source, target, workspace)
        self.source = Profiler(source, lexicon.forward if lexicon else None)
        self.target = Profiler(target, lexicon.backward if lexicon else None)
        self._not_found = _NOT_FOUND if lexicon else 0

    def align(self, source: Sequence[Profile], output: Sequence[Profile], shapes: Shapes) -> list[Link]:
        """The cheapest links that cover both runs, in order."""
        sources, outputs = _runs(source, shapes), _runs(output, shapes)
        best: dict[tuple[int, int], tuple[float, int, int]] = {(0, 0): (0, 0, 0)}
        for row, columns in enumerate(_band(source, output)):
            for column in columns:
                options = [
                    (
                        before[0] + self._cost(sources[row][up], outputs[column][left], shapes, up, left),
                        up,
                        left,
                    )
                    for up, left in shapes
                    if (before := best.get((row - up, column - left)))
                ]
                if options:
                    best[row, column] = min(options)
        links, (row, column) = [], (len(source), len(output))
        while row or column:
            _, up, left = best[row, column]
            links.append(Link(range(row - up, row), range(column - left, column)))
            row, column = row - up, column - left
        return links[::-1]

    def _cost(self, source: Profile, output: Profile, shapes: Shapes, up: int, left: int) -> float:
        if not (up and left):
            return shapes[up, left]
        found = len(source.stems & output.expected) + len(output.stems & source.expected)
        lacking = len(source.stems) + len(output.stems) - found
        misfit = length_misfit(source.length, output.length) + self._not_found * lacking - _FOUND * found
        if up > 1 or left > 1:
            return shapes[up, left] + misfit if source.kind == output.kind == PARAGRAPH else math.inf
        # A bad translation in the right place is to be judged, and not called missing.
        return min(misfit, 2 * shapes[1, 0] - 1) + _OTHER_KIND * (source.kind != output.kind)


def length_misfit(source: float, output: float) -> float:
    """How unlikely two lengths are for a text and its translation. The tails are heavy, as Student's are."""
    return 3 * math.log1p((math.log((output + 20) / (source + 20)) / _LENGTH_DEVIATION) ** 2 / 5)


def _runs(units: Sequence[Profile], shapes: Shapes) -> list[list[Profile]]:
    """For each place, the last 0, 1, 2... units before it, joined."""
    nothing, longest = Profile("", 0, frozenset(), frozenset()), max(map(max, shapes))
    runs = [[nothing]]
    for unit in units:
        runs.append([nothing, unit, *(run + unit for run in runs[-1][1:longest])])
    return runs


def _band(source: Sequence[Profile], output: Sequence[Profile]) -> Iterator[range]:
    """For each place in the source, the places in the output to try. They keep the time linear."""
    corners = [(0, 0), *_anchors(source, output), (len(source), len(output))]
    for (top, first), (bottom, last) in pairwise(corners):
        reach = _SLACK + min(abs((bottom - top) - (last - first)), _WIDEST)
        pace = (last - first) / max(bottom - top, 1)
        for step in range(bottom - top):
            low, high = first + int(step * pace) - reach, first + int((step + 1) * pace) + reach
            yield range(max(0, low, first - _SLACK), min(len(output), high, last + _SLACK) + 1)
    yield range(corners[-2][1], len(output) + 1)


def _anchors(source: Sequence[Profile], output: Sequence[Profile]) -> list[tuple[int, int]]:
    """The longest rising chain of units that share two stems or more which no other unit has."""
    places = [_only_places([one.expected for one in source]), _only_places([one.stems for one in output])]
    votes = Counter((place, places[1][stem]) for stem, place in places[0].items() if stem in places[1])
    ends: list[int] = []
    lasts: list[tuple[int, int]] = []
    before: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in sorted(
        (pair for pair, count in votes.items() if count > 1), key=lambda pair: (pair[0], -pair[1])
    ):
        length = bisect_left(ends, pair[1])
        before[pair] = lasts[length - 1] if length else None
        ends[length : length + 1], lasts[length : length + 1] = [pair[1]], [pair]
    chain = lasts[-1:]
    while chain and (previous := before[chain[-1]]):
        chain.append(previous)
    return chain[::-1]


def _only_places(units: Sequence[frozenset[str]]) -> dict[str, int]:
    counts = Counter(stem for stems in units for stem in stems)
    return {stem: place for place, stems in enumerate(units) for stem in stems if counts[stem] == 1}
