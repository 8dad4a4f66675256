"""A weighted edit distance between two pronunciations. It is finer than their skeletons, and slower."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, product
from math import inf
from string import ascii_lowercase
from typing import NamedTuple

from parakh.plugin.arrays import Memo
from parakh_plugins.matching.sounds import Sounds

_REMEMBERED = 1 << 12
_VOWELS = "aeiouhy"
"""With the glide and the aspiration, which scripts treat as loosely."""
_LENGTHS = {sound: 0.4 if sound in _VOWELS else 1 for sound in ascii_lowercase}
_START = " "
"""Stands before each word, for the first column of the table of costs."""
# The cost of a sound that only one word has. Some consonants are often silent, and any may be at the end.
_GAPS = {"a": 0.1, "e": 0.2, "i": 0.3, "o": 0.25, "u": 0.25, "h": 0.15, "y": 0.15, "v": 0.6, "r": 0.7}
_GAP, _LAST_GAP = 1.0, 0.6
# The cost of one sound for another.
_CHANGES = (
    (0.1, "iy ei ou ae ao"),
    (0.2, "au ey uv ov nm"),
    (0.3, "ai eu iu eo io gj sz cs"),
    (0.45, "kg td pb bv fv ck cj sj jy rd hk hg hj gz"),
    (0.7, "lr tc ts dj ks"),
)
_CHANGE = 1.3
# Case endings and postpositions are written on to a name, so they cost only a share of their gaps.
_ENDING_SHARE = 0.2
_DEAREST_ENDING = 0.7
# Most words are ruled out at once, by the broad classes of consonant that they lack.
_LEAST_COST_OF_A_CLASS = 0.55
_BROAD_CLASSES = str.maketrans("gqdbfvwmcjz", "kktppppnsss", _VOWELS)


class _Shape(NamedTuple):
    sounds: str
    gaps: list[float]
    skips: list[float]
    """The cost of leaving out all the sounds up to each."""
    length: float
    classes: frozenset[str]


class PhoneticDistance:
    """Compares what `Sounds.pronounce` gives. Sounds that a pair of languages has alike count as one."""

    def __init__(self, sounds: Sounds) -> None:
        row = dict.fromkeys(ascii_lowercase, _CHANGE) | {_START: inf}
        self._changes = {sound: dict(row) for sound in ascii_lowercase}
        alike = {one: [two for two in ascii_lowercase if sounds.are_alike(one, two)] for one in self._changes}
        listed = [(cost, pair) for cost, pairs in reversed(_CHANGES) for pair in pairs.split()]
        for cost, pair in (*listed, *((0.0, sound * 2) for sound in ascii_lowercase)):
            for one, other in product(alike[pair[0]], alike[pair[1]]):
                self._changes[one][other] = self._changes[other][one] = cost
        # Two sounds that are much alike are said as one: Schmidt.
        self._gaps = {
            (before, sound): min(_GAPS.get(sound, _GAP), max(change, _GAPS["a"]))
            for sound, changes in self._changes.items()
            for before, change in changes.items()
        }
        self._classes = _BROAD_CLASSES | dict.fromkeys(map(ord, sounds.semivowels))
        self._shape = Memo(self._measure, _REMEMBERED).__getitem__

    def within(self, limit: float, names: Iterable[str], words: Sequence[str]) -> bool:
        """Whether a word may be one of the names, perhaps with an ending. Unrelated ones are 1 apart."""
        for name in filter(None, names):
            own = self._shape(name)
            budget = limit * own.length
            for other in map(self._shape, words):
                is_near = len(own.classes - other.classes) * _LEAST_COST_OF_A_CLASS <= budget
                if is_near and (own is other or self._can_edit(name, own.gaps, other, budget)):
                    return True
        return False

    def _can_edit(self, name: str, name_gaps: list[float], word: _Shape, budget: float) -> bool:
        """Ukkonen's cut-off: of each row of costs, only the cells `first` to `last` are within the budget."""
        sounds, gaps, skips, _, _ = word
        costs, first, last = skips.copy(), 0, bisect_right(skips, budget) - 1
        for sound, gap in zip(name, name_gaps[1:], strict=True):
            changes, reach, last = self._changes[sound], last, -1
            cost = diagonal = inf
            for at in range(first, len(sounds)):
                # Comparisons take a third of the time of `min`.
                cost += gaps[at]
                if (changed := diagonal + changes[sounds[at]]) < cost:
                    cost = changed
                if (dropped := (diagonal := costs[at]) + gap) < cost:
                    cost = dropped
                costs[at] = cost
                if cost <= budget:
                    last = at
                elif at > reach:
                    break
                elif last < 0:
                    first += 1
            if last < 0:
                return False
        return any(
            costs[at] + min((skips[-1] - skips[at]) * _ENDING_SHARE, _DEAREST_ENDING) <= budget
            for at in range(last, first - 1, -1)
        )

    def _measure(self, word: str) -> _Shape:
        sounds = _START + word
        gaps = [0.0, *map(self._gaps.__getitem__, zip(sounds, word, strict=False))]
        gaps[-1] = min(gaps[-1], _LAST_GAP)
        length, classes = sum(map(_LENGTHS.__getitem__, word)), frozenset(word.translate(self._classes))
        return _Shape(sounds, gaps, list(accumulate(gaps)), length, classes)
