"""Gives each word its vector and a few facts about it, worked out once."""

import hashlib
import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parakh.packs.language import Language
from parakh_plugins.coverage.reading import WORDS_REMEMBERED, Word
from parakh_plugins.meaning.space import shared_space
from parakh_plugins.meaning.table import load_table

LENGTH = 2048
"""Vectors are whole numbers, with this length. Their products then fit float32 exactly, so they are the
same in whatever order a matrix library adds them up."""
RAREST = 7.0
_FACTS = 7


class Words(NamedTuple):
    """A run of words, as arrays."""

    vectors: NDArray[np.float32]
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

    def __init__(self, language: Language, other: Language) -> None:
        self._table, self._other_table = load_table(language), load_table(other)
        self._width = shared_space().width
        self._record = lru_cache(WORDS_REMEMBERED)(self._make_record)

    def embed(self, words: Iterable[Word]) -> Words:
        records = np.frombuffer(b"".join(map(self._record, words)), np.float32)
        records = records.reshape(-1, self._width + _FACTS)
        return Words(records[:, : self._width], *records[:, self._width :].T.copy())

    def _make_record(self, word: Word) -> bytes:
        table = self._table if word.own else self._other_table
        units = table.units.cut(word.normal) if word.normal[:1].isalpha() else []
        vector = table.vectors(units).sum(0) if units else self._arbitrary_vector(word)
        rarity = table.rarities[units[0]] if len(units) == 1 else RAREST
        facts = (
            min(rarity, RAREST),
            len(units),
            word.common,
            word.foreign and not word.own,
            word.form[:1].isupper(),
            len(word.normal),
            word.numeral is not None,
        )
        vector *= LENGTH / (math.sqrt(vector @ vector) or 1)
        return np.rint(vector).tobytes() + np.array(facts, np.float32).tobytes()

    def _arbitrary_vector(self, word: Word) -> NDArray[np.float32]:
        """A number, or a word in a third script, is like itself and nothing else."""
        name = str(word.numeral.value) if word.numeral else word.normal
        noise = hashlib.shake_128(name.encode()).digest(self._width)
        return np.frombuffer(noise, np.int8).astype(np.float32)
