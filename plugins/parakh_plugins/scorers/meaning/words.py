"""Each word's vector and features, computed once per distinct word."""

import hashlib
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parakh.plugin import Language
from parakh.plugin.arrays import Tokens, WordTable, bounds_of, sizes_of
from parakh_plugins.matching.words import ScannedWord, WordScanner
from parakh_plugins.scorers.meaning.space import shared_space
from parakh_plugins.scorers.meaning.table import VectorTable, load_table

LENGTH = 2048
"""Vectors are whole numbers, with this length. Their products then fit float32 exactly, so they are the
same in whatever order a matrix library adds them up."""
RAREST = 7.0
NO_WORD = ""
"""Stands in for the words of a text that has none."""


class WordFeatures(NamedTuple):
    """The vectors and features of a sequence of words, one row each."""

    vectors: NDArray[Any]
    rarity: NDArray[np.float32]
    """From about 1 for the commonest words to `RAREST`."""
    pieces: NDArray[np.float32]
    """How many units it is made of. A word in none of them has 0."""
    common: NDArray[np.float32]
    foreign: NDArray[np.float32]
    capital: NDArray[np.float32]
    letters: NDArray[np.float32]
    numeral: NDArray[np.float32]


class Embedder:
    """Embeds one side of a pair. A word left in the other side's script has the vector that it has there."""

    def __init__(self, reader: WordScanner, other: Language) -> None:
        self._reader = reader
        self._table, self._other_table = load_table(reader.language), load_table(other)
        self._width = shared_space().width
        self._words = WordTable(self._compute)

    def embed(self, tokens: Tokens) -> WordFeatures:
        words = self._words(tokens)
        return words._replace(vectors=words.vectors.astype(np.float32))

    def _compute(self, tokens: Tokens) -> WordFeatures:
        facts = self._reader.features(tokens)
        vectors = np.empty((len(facts.words), self._width), np.float32)
        rarity, pieces = np.empty((2, len(facts.words)))
        for table, chosen in ((self._table, facts.own), (self._other_table, ~facts.own)):
            vectors[chosen], rarity[chosen], pieces[chosen] = self._compose(
                facts.words[chosen].tolist(), table
            )
        lengths = np.sqrt(np.vecdot(vectors, vectors), dtype=np.float64)
        vectors *= (LENGTH / np.where(lengths, lengths, 1)).astype(np.float32)[:, None]
        common, foreign = facts.common | (facts.letters == 0), facts.foreign & ~facts.own
        rest = np.array(
            [rarity, pieces, common, foreign, facts.capitalised, facts.letters, facts.numeral], np.float32
        )
        return WordFeatures(np.rint(vectors).astype(np.int16), *rest)

    def _compose(self, words: Sequence[ScannedWord], table: VectorTable) -> tuple[NDArray[Any], ...]:
        """For each word, the sum of its units' vectors, its rarity, and the number of those units."""
        cuts = [table.units.cut(word.normal) if word.normal[:1].isalpha() else [] for word in words]
        pieces, units = sizes_of(cuts), np.fromiter(chain.from_iterable(cuts), np.intp)
        starts, vectors = bounds_of(pieces)[:-1], np.zeros((len(words), self._width), np.float32)
        for piece in range(pieces.max(initial=0)):
            longer = np.flatnonzero(pieces > piece)
            vectors[longer] += table.vectors(units[starts[longer] + piece])
        for at in np.flatnonzero(pieces == 0).tolist():
            vectors[at] = self._hashed_vector(words[at])
        rarity = np.full(len(words), RAREST)
        rarity[pieces == 1] = table.rarities[units[starts[pieces == 1]]].clip(max=RAREST)
        return vectors, rarity, pieces

    def _hashed_vector(self, word: ScannedWord) -> NDArray[np.float32]:
        """A pseudo-random vector, so that a number or a word in a third script matches only itself."""
        name = str(word.numeral.value) if word.numeral else word.normal
        noise = hashlib.shake_128(name.encode()).digest(self._width)
        return np.frombuffer(noise, np.int8).astype(np.float32)
