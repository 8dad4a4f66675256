"""A weighted edit distance between two pronunciations. It is finer than their skeletons, and slower."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import accumulate, product
from math import inf
from operator import and_, getitem
from string import ascii_lowercase
from typing import NamedTuple

from parakh.plugin.arrays import Memo
from parakh_plugins.matching.sounds import Sounds

_NAMES_REMEMBERED = 1 << 12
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
# A lower bound is counted in bits: each sound has a field, with a bit set for each step of its cost.
# A step is just under a tenth, so that rounding cannot lift the bound above the true cost.
_STEP, _STEPS = 0.0999, 10
_CLASS_BITS = {sound: 1 << at for at, sound in enumerate(ascii_lowercase, _STEPS * len(ascii_lowercase))}


class _Name(NamedTuple):
    length: float
    classes: int
    gap_bits: int
    steps: list[tuple[dict[str, float], float, int]]
    """For each sound: the costs of changing it, its gap, and in bits the gaps of the sounds after it."""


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
            before: {
                sound: min(_GAPS.get(sound, _GAP), max(changes[before], _GAPS["a"]))
                for sound, changes in self._changes.items()
            }
            for before in row
        }
        classes = _BROAD_CLASSES | dict.fromkeys(map(ord, sounds.semivowels))
        self._class_bits = {one: _CLASS_BITS.get(one.translate(classes), 0) for one in ascii_lowercase}
        self._lacked_by = {
            one: sum(_in_bits(other, changes[other]) for other in ascii_lowercase)
            | sum(_CLASS_BITS.values()) - self._class_bits[one]
            for one, changes in self._changes.items()
        }
        self._names = Memo(self._measure, _NAMES_REMEMBERED)
        self._lacks = Memo(self._find_lacks)

    def within(self, limit: float, names: Iterable[str], words: Sequence[str]) -> bool:
        """Whether a word may be one of the names, perhaps with an ending. Unrelated ones are 1 apart."""
        for sounds in filter(None, names):
            if sounds in words:
                return True
            length, classes, gap_bits, _ = name = self._names[sounds]
            budget = limit * length
            for word in words:
                lacks = self._lacks[word]
                if (
                    (classes & lacks).bit_count() * _LEAST_COST_OF_A_CLASS <= budget
                    and (gap_bits & lacks).bit_count() * _STEP <= budget
                    and self._can_edit(name, word, budget)
                ):
                    return True
        return False

    def _can_edit(self, name: _Name, word: str, budget: float) -> bool:
        """Ukkonen's cut-off: of each row of costs, only the cells `first` to `last` can end in the budget."""
        sounds, gaps, lacks = _START + word, self._find_gaps(word), self._lacks[word]
        skips = list(accumulate(gaps))
        first, last = 0, bisect_right(skips, budget - (name.gap_bits & lacks).bit_count() * _STEP) - 1
        costs = skips[: last + 1] + [inf] * (len(word) - last)
        for changes, gap, rest in name.steps:
            most, reach, last = budget - (rest & lacks).bit_count() * _STEP, last, -1
            cost = diagonal = inf
            for at in range(first, len(sounds)):
                # Comparisons take a third of the time of `min`.
                cost += gaps[at]
                if (changed := diagonal + changes[sounds[at]]) < cost:
                    cost = changed
                if (dropped := (diagonal := costs[at]) + gap) < cost:
                    cost = dropped
                if cost <= most:
                    costs[at], last = cost, at
                elif at > reach:
                    break
                elif last < 0:
                    first += 1
                else:
                    costs[at] = inf
            if last < 0:
                return False
        return any(
            costs[at] + min((skips[-1] - skips[at]) * _ENDING_SHARE, _DEAREST_ENDING) <= budget
            for at in range(last, first - 1, -1)
        )

    def _measure(self, name: str) -> _Name:
        classes, rest, steps = 0, 0, []
        for sound, gap in zip(reversed(name), reversed(self._find_gaps(name)), strict=False):
            steps.append((self._changes[sound], gap, rest))
            classes, rest = classes | self._class_bits[sound], rest | _in_bits(sound, gap)
        return _Name(sum(map(_LENGTHS.__getitem__, name)), classes, rest, steps[::-1])

    def _find_gaps(self, word: str) -> list[float]:
        gaps = [0.0, *map(getitem, map(self._gaps.__getitem__, _START + word), word)]
        gaps[-1] = min(gaps[-1], _LAST_GAP)
        return gaps

    def _find_lacks(self, word: str) -> int:
        """In bits, the classes that it lacks, and the least cost of changing each sound into one of its own.

        A name's sound is changed or left out, so it costs at least the bits that its gap shares with these.
        """
        return reduce(and_, map(self._lacked_by.__getitem__, word), -1)


@cache
def _in_bits(sound: str, cost: float) -> int:
    return ((1 << min(int(cost / _STEP), _STEPS)) - 1) << (_STEPS * ascii_lowercase.index(sound))
