"""The ways to divide words into a base and endings: one as an object, and those of a batch as arrays."""

from dataclasses import dataclass

import numpy as np

from parakh.plugin import PlacedStr
from parakh.plugin.arrays import Ints
from parakh_plugins.language.morphology.forms import Forms
from parakh_plugins.language.morphology.joins import Join, Junction


@dataclass(eq=False)
class Ending:
    """One ending of one slot."""

    text: PlacedStr
    letters: str
    slot: str
    junction: Junction


@dataclass(slots=True)
class Split:
    """A word divided into a base and the endings removed from it."""

    base: str
    positions: int
    """The pattern positions at which the base may end, as a bit mask: see `Morphotactics`."""
    shapes: int
    """The positions of the classes whose unlisted stems may look like the base."""
    endings: tuple[Ending, ...]
    joins: tuple[Join | None, ...]
    """The join before each ending."""

    @property
    def size(self) -> int:
        """The number of letters in its endings."""
        return sum(len(ending.letters) for ending in self.endings)


@dataclass(eq=False)
class Splits:
    """The splits of many words, a row for each: the unsplit words in order, then those with one ending, …"""

    count: int
    """The number of words."""
    depth: int
    """The most endings that any has."""
    bases: Forms
    word: Ints
    parent: Ints
    """The split from which this one's first ending was taken. An unsplit word is its own parent."""
    ending: Ints
    """That ending and the join before it, by their numbers in the grammar, or -1 for none."""
    join: Ints
    search: Ints
    """The state of the search, which has the positions at which the base may end."""

    @property
    def has_endings(self) -> bool:
        return len(self.word) > self.count

    def lineage(self, rows: Ints) -> Ints:
        """For each row a column: that split, its parent and so on. Their endings run from left to right."""
        lineage = np.empty((self.depth, len(rows)), np.intp)
        for generation in lineage:
            generation[:], rows = rows, self.parent[rows]
        return lineage
