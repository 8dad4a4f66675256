"""Finds each word's nearest counterpart, for many windows at once."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from parakh.plugin import lazy
from parakh.plugin.arrays import Ints, Tokens, bounds_of, owners_of, ranges
from parakh_plugins.matching import matcher
from parakh_plugins.scorers.meaning.windows import Windows
from parakh_plugins.scorers.meaning.words import LENGTH, NO_WORD, Embedder

Values = NDArray[np.floating]
_Number = TypeVar("_Number", bound=np.number)
# With weights up to this, a sum over a window is a whole number that float32 holds exactly.
_LARGEST_WEIGHT = 127
# After rounding, a vector's cosine with itself can be a little under 1.
_SAME = 0.997
_WINDOWS_AT_ONCE = 128


class AlignedWords:
    """The source words or the output words of some windows, each with its nearest counterpart."""

    def __init__(self, matched: matcher.MatchedSide, rows: Ints, stretches: Ints, embedder: Embedder) -> None:
        readings, (low, first, last, high) = matched.scanned, stretches.T
        self.rows = rows
        """The batch row of each window."""
        self.window = owners_of(high - low)
        self.places = ranges(readings.bounds[rows] + low, high - low)
        """Where each word is among all those of the batch, or -1 for `NO_WORD`."""
        self.places[readings.sizes[rows][self.window] == 0] = -1
        vocabulary = readings.words.vocabulary
        numbers = np.append(readings.words.numbers, vocabulary.number([NO_WORD]).numbers)
        self.words = embedder.embed(Tokens(vocabulary, numbers[self.places]))
        self.credit: Values = np.append(matched.credit, 0)[self.places].astype(np.float32)
        """How well the lexicon, a likeness of sound or an equal number accounts for each word."""
        bounds = bounds_of(high - low)
        self.slices = [slice(*ends) for ends in pairwise(bounds.tolist())]
        self.starts = bounds[:-1]
        offset = ranges(low - first, high - low)
        self.size: Values = (last - first).astype(np.float32)
        self.position = (offset.astype(np.float32) + 0.5) / self.size[self.window]
        """From 0 to 1 along the words that are judged."""
        self.judged = ((self.position > 0) & (self.position < 1)).astype(np.float32)
        self.partner = np.empty(bounds[-1], np.intp)
        """The nearest word of the other side."""
        self.similarity: Values = np.empty(bounds[-1], np.float32)
        """Its cosine."""

    @lazy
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
        whole, vectors = np.rint(weights * self.judged * _LARGEST_WEIGHT), self.words.vectors
        means = np.array([whole[:, part].dot(vectors[part]) for part in self.slices])
        means /= (self.size * (_LARGEST_WEIGHT * LENGTH))[:, None, None]
        return means


def align(
    matches: matcher.Matches, windows: Windows, embedders: Sequence[Embedder]
) -> Iterator[tuple[AlignedWords, AlignedWords]]:
    """The source's side and the output's, for a few of the windows at a time."""
    for start in range(0, len(windows.rows), _WINDOWS_AT_ONCE):
        rows, stretches = (values[start : start + _WINDOWS_AT_ONCE] for values in windows)
        source = AlignedWords(matches.source, rows, stretches[:, 0], embedders[0])
        output = AlignedWords(matches.output, rows, stretches[:, 1], embedders[1])
        _find_partners(source, output)
        yield source, output


def _find_partners(source: AlignedWords, output: AlignedWords) -> None:
    matrices = []
    for rows, columns in zip(source.slices, output.slices, strict=True):
        matrices.append(products := source.words.vectors[rows].dot(output.words.vectors[columns].T))
        products.argmax(1, source.partner[rows])
        products.argmax(0, output.partner[columns])
    products, (heights, widths) = np.concatenate(matrices, None), np.array([one.shape for one in matrices]).T
    corners, ones = bounds_of(heights * widths), np.ones_like(widths)
    for side, other, step, other_step in ((source, output, widths, ones), (output, source, ones, widths)):
        window = side.window
        own = np.arange(len(window)) - side.starts[window]
        cells = corners[window] + own * step[window] + side.partner * other_step[window]
        cosines = products[cells] / np.float32(LENGTH**2)
        side.partner += other.starts[window]
        same = (cosines > _SAME) | (side.words.numeral * side.credit == 1)
        side.similarity[:] = np.where(same, 1, cosines.clip(0, 1))
