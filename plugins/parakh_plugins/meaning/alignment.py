"""Finds each word's nearest counterpart, for many windows at once."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, chain, pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from parakh_plugins.meaning.windows import Stretch, Window
from parakh_plugins.meaning.words import LENGTH, Embedder

Values = NDArray[np.floating]
_Number = TypeVar("_Number", bound=np.number)
# With weights up to this, a sum over a stretch stays among the whole numbers that float32 holds exactly.
_HEAVIEST = 127
# Rounding leaves a vector a little short of its length, and so of being exactly like itself.
_SAME = 0.997


class Side:
    """The words of one side of some windows, end to end."""

    def __init__(self, stretches: Sequence[Stretch], embedder: Embedder) -> None:
        self.words = embedder.embed(chain.from_iterable(stretch.words for stretch in stretches))
        self.credit = np.fromiter(chain.from_iterable(stretch.credits for stretch in stretches), np.float32)
        bounds = list(accumulate((len(stretch.words) for stretch in stretches), initial=0))
        self.slices = [slice(*ends) for ends in pairwise(bounds)]
        self.starts = np.array(bounds[:-1])
        self.window = np.repeat(np.arange(len(stretches)), np.diff(bounds))
        first, last = np.array([(stretch.first, stretch.last) for stretch in stretches]).T
        offset = np.arange(bounds[-1]) - (self.starts + first)[self.window]
        self.size = (last - first).astype(np.float32)
        self.position = (offset.astype(np.float32) + 0.5) / self.size[self.window]
        """From 0 to 1 along the words that are judged."""
        self.judged = ((self.position > 0) & (self.position < 1)).astype(np.float32)
        self.partner = np.empty(bounds[-1], np.intp)
        """The nearest word of the other side."""
        self.similarity = np.empty(bounds[-1], np.float32)
        """Its cosine."""

    @cached_property
    def miss(self) -> Values:
        """From 0 for a word with a perfect counterpart, to 1 for one with nothing like it."""
        return (1 - self.similarity) * (1 - self.credit / 2)

    def before(self, values: NDArray[_Number]) -> NDArray[_Number]:
        """For each word, the value of the one before it in its window, or 0."""
        shifted = np.roll(values, 1)
        shifted[self.starts] = 0
        return shifted

    def totals(self, values: Values) -> Values:
        """For each row of values by word, their sum in each window."""
        return np.add.reduceat(values * self.judged, self.starts, axis=-1)

    def pools(self, weights: Values) -> Values:
        """For each window and each row of weights from 0 to 1, the weighted mean of its words' vectors."""
        whole, vectors = np.rint(weights * self.judged * _HEAVIEST), self.words.vectors
        means = np.array([whole[:, part] @ vectors[part] for part in self.slices])
        means /= (self.size * (_HEAVIEST * LENGTH))[:, None, None]
        return means


def align(windows: Sequence[Window], embedders: tuple[Embedder, Embedder]) -> tuple[Side, Side]:
    source, output = map(Side, zip(*windows, strict=True), embedders)
    for rows, columns in zip(source.slices, output.slices, strict=True):
        products = source.words.vectors[rows] @ output.words.vectors[columns].T
        products.argmax(1, source.partner[rows])
        products.argmax(0, output.partner[columns])
    for side, other in ((source, output), (output, source)):
        side.partner += other.starts[side.window]
        vectors, nearest = side.words.vectors, other.words.vectors[side.partner]
        cosines = np.einsum("ij,ij->i", vectors, nearest) / np.float32(LENGTH**2)
        same = (cosines > _SAME) | (side.words.numeral * side.credit == 1)
        side.similarity[:] = np.where(same, 1, cosines.clip(0, 1))
    return source, output
