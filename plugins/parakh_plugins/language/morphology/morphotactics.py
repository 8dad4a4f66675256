"""Morphotactics: which suffix slots may follow which, in each word class.

The patterns form a position automaton with one bit for each position. A set of positions is then an integer,
and one pass over a word follows every class at once.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache, reduce
from itertools import product
from operator import or_

from parakh.plugin import ParakhError, PlacedStr, place_of, unknown_name
from parakh_plugins.language.morphology.schema import StemsFile

STEM = "stem"
OTHER = "other"
"""The class of words that take no ending. Every language has it."""
MAX_POSITIONS = 2_000
EVERYWHERE = -1


@lru_cache(MAX_POSITIONS)
def general_names(name: str) -> frozenset[str]:
    """A name and its more general forms: `strong verb` gives `strong verb` and `verb`."""
    words = name.split()
    return frozenset(" ".join(words[start:]) for start in range(len(words)))


def covered(what: str, name: str, names: Collection[str], origin: object) -> list[str]:
    """The classes or slots that a name in a rule stands for."""
    wanted = " ".join(name.split())
    found = [other for other in names if wanted in general_names(other)]
    if not found:
        raise ParakhError(unknown_name(what, name.strip(), names), place_of(origin))
    return found


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _alternatives(key: PlacedStr) -> list[str]:
    """The classes that share a key of `words`."""
    names = [" ".join(name.split()) for name in key.split("|")]
    if not all(names):
        raise ParakhError("a class has no name; write 'weak verb | strong verb'", key.place)
    return names


class Morphotactics:
    """The automaton of the patterns under `words` and `derived`."""

    def __init__(self, rules: StemsFile) -> None:
        self.declared = {name: key for key in rules.words for name in _alternatives(key)}
        """The classes of `words`, each with the key that names it."""
        self.classes = list(dict.fromkeys([*self.declared, OTHER]))
        self.of_slot: dict[str, int] = dict.fromkeys([STEM, *rules.endings], 0)
        self.of_class: dict[str, int] = dict.fromkeys(self.classes, 0)
        self.derived_ends: dict[str, int] = defaultdict(int)
        """For each class, where the derivations that make its stems end."""
        self._earlier: list[int] = []
        self.preceding = cache(self._preceding)
        self.stem_classes = cache(self._stem_classes)

        self.word_ends = self._position(OTHER, STEM, 0)
        for key, patterns in rules.words.items():
            for name, pattern in product(_alternatives(key), patterns):
                first, *rest = pattern.split("+")
                if first.strip() != STEM:
                    raise ParakhError("a pattern starts with 'stem', as in 'stem + case?'", pattern.place)
                self.word_ends |= self._add(name, rest, pattern)
        self.inflecting = (1 << len(self._earlier)) - 1
        for name, patterns in rules.derived.items():
            for pattern in patterns:
                self._add_derivation(name, pattern)
        self.any_ends = self.word_ends | union(self.derived_ends.values())

    def class_mask(self, names: Iterable[PlacedStr]) -> int:
        return union(self.of_class[found] for name in names for found in self.classes_named(name))

    def piece_mask(self, names: Sequence[PlacedStr]) -> int:
        """The positions that an `of` key allows: those of each slot named, or of the stem of each class."""
        return union(map(self._piece, names)) if names else EVERYWHERE

    def classes_named(self, name: PlacedStr) -> list[str]:
        return covered("class", name, self.classes, name)

    def _piece(self, name: PlacedStr) -> int:
        found = covered("slot or class", name, [*self.of_slot, *self.classes], name)
        slots = [self.of_slot[slot] for slot in found if slot in self.of_slot]
        return union(slots) if slots else self.class_mask([name]) & self.of_slot[STEM]

    def _preceding(self, positions: int) -> int:
        earlier = 0
        while positions:
            last = positions.bit_length() - 1
            earlier, positions = earlier | self._earlier[last], positions ^ 1 << last
        return earlier

    def _stem_classes(self, positions: int) -> list[str]:
        stems = positions & self.of_slot[STEM]
        return [name for name, mask in self.of_class.items() if mask & stems]

    def _add_derivation(self, made: PlacedStr, pattern: PlacedStr) -> None:
        bases, *rest = pattern.split("+")
        if len(rest) != 1 or "?" in pattern:
            raise ParakhError("a derivation is a class and one slot, as in 'noun + quality'", pattern.place)
        names = [name for base in bases.split("|") for name in covered("class", base, self.classes, pattern)]
        ends = union(self._add(name, rest, pattern) for name in names)
        for name in self.classes_named(made):
            self.derived_ends[name] |= ends

    def _add(self, word_class: str, steps: Iterable[str], pattern: PlacedStr) -> int:
        """Adds a pattern, and returns the positions at which it may end."""
        last = self._position(word_class, STEM, 0)
        for step in map(str.strip, steps):
            names = [name.strip(" ()") for name in step.removesuffix("?").split("|")]
            for name in names:
                if name == STEM or name not in self.of_slot:
                    raise ParakhError(unknown_name("slot", name, list(self.of_slot)[1:]), pattern.place)
            if len(self._earlier) > MAX_POSITIONS:
                message = f"the patterns are past the limit of {MAX_POSITIONS:,} slots; merge some"
                raise ParakhError(message, pattern.place)
            here = union(self._position(word_class, name, last) for name in names)
            last = here | last if step.endswith("?") else here
        return last

    def _position(self, word_class: str, slot: str, earlier: int) -> int:
        bit = 1 << len(self._earlier)
        self._earlier.append(earlier)
        self.of_class[word_class] |= bit
        self.of_slot[slot] |= bit
        return bit
