"""Splits a long source and its translation into windows that translate each other."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from parakh.plugin import Analysis, Span
from parakh_plugins.scorers.entailment.model import EntailmentModel, Words
from parakh_plugins.sentence_alignment import SENTENCE_END, align_sentences

_WORD = regex.compile(r"\S+")
_MOST_WORDS_READ_WHOLE = 40
_FEWEST_WORDS = 5
_MOST_LENGTH_GAP = math.log(1.45)
"""How far the ratio of a window's two lengths may be from that of the whole texts."""


class Passage(NamedTuple):
    """A run of a text's words, split at spaces."""

    text: Analysis
    spans: Sequence[Span]
    """Where each word is in the cleaned text."""
    pieces: Words

    @classmethod
    def of(cls, text: Analysis, model: EntailmentModel) -> "Passage":
        words = list(_WORD.finditer(text.cleaned))
        pieces = model.pieces([word[0] for word in words])
        kept = [(word.span(), own) for word, own in zip(words, pieces, strict=True) if own]
        return cls(text, [span for span, _ in kept], [own for _, own in kept])

    def part(self, start: int, end: int) -> "Passage":
        return Passage(self.text, self.spans[start:end], self.pieces[start:end])

    def sentence_bounds(self) -> list[int]:
        """The first word of each sentence, and then the number of words."""
        starts = [start for start, _ in self.spans]
        inner = (bisect_left(starts, end.end()) for end in SENTENCE_END.finditer(self.text.cleaned))
        return sorted({0, *inner, len(starts)})


def windows(source: Passage, translation: Passage, model: EntailmentModel) -> list[tuple[Passage, Passage]]:
    if not (source.spans and translation.spans):
        return []
    if len(source.spans) <= _MOST_WORDS_READ_WHOLE:
        return [(source, translation)]
    cuts = _cuts((source, translation), model)
    return [(source.part(a, c), translation.part(b, d)) for (a, b), (c, d) in pairwise(cuts)]


def _cuts(sides: tuple[Passage, Passage], model: EntailmentModel) -> list[tuple[int, int]]:
    """The words at which both start a window. A wrong cut would look like an error, so doubtful ones go."""
    bounds = [side.sentence_bounds() for side in sides]
    if min(map(len, bounds)) == 2:  # One side is a single sentence, so there is nothing to align.
        return [(0, 0), (bounds[0][-1], bounds[1][-1])]
    letters = [[0, *accumulate(end - start for start, end in side.spans)] for side in sides]

    def balanced(start: tuple[int, int], end: tuple[int, int]) -> bool:
        one, other = ((sums[b] - sums[a]) / sums[-1] for sums, a, b in zip(letters, start, end, strict=True))
        return abs(math.log(one / other)) <= _MOST_LENGTH_GAP

    cuts = list(zip(*bounds, strict=False))
    if len(bounds[0]) != len(bounds[1]) or not all(balanced(*window) for window in pairwise(cuts)):
        vectors = (_sentence_vectors(side, own, model) for side, own in zip(sides, bounds, strict=True))
        cuts = [(bounds[0][one], bounds[1][other]) for one, other in align_sentences(*vectors)]
    kept, last = [cuts[0]], cuts[-1]
    for before, cut, after in zip(cuts, cuts[1:], cuts[2:], strict=False):
        long_enough = min(cut[0] - kept[-1][0], last[0] - cut[0]) >= _FEWEST_WORDS
        if long_enough and (balanced(kept[-1], cut) or (balanced(before, cut) and balanced(cut, after))):
            kept.append(cut)
    return [*kept, last]


def _sentence_vectors(side: Passage, bounds: Sequence[int], model: EntailmentModel) -> NDArray[np.float32]:
    """Unit vectors, less the text's mean, which mostly encodes the language."""
    vectors = model.sentence_vectors([side.pieces[start:end] for start, end in pairwise(bounds)])
    vectors -= vectors.mean(0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-6)
    return vectors
