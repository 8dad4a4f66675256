"""The n-gram counts and trigram model of one side of the training text, which the features look up."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Self

import numpy as np

from parakh.plugin import Floats
from parakh.plugin.arrays import Ints, owners_of, sizes_of, totals
from parakh.plugin.files import Arrays, pack_words, unpack_words
from parakh_plugins.ngram.counts import Level, NgramCounts, count_ngrams, with_markers
from parakh_plugins.ngram.model import ABSENT, NgramModel, estimate_arrays
from parakh_plugins.ngram.tokens import END, START, UNKNOWN

ORDER = 3
_LEVEL_FIELDS = ("contexts", "words", "counts")


class Corpus:
    def __init__(self, counts: NgramCounts) -> None:
        self.counts = counts
        self.model = NgramModel(estimate_arrays(counts))
        self.quartiles: list[tuple[int, int]] = []
        """For each length, the highest count in the rarest quarter of the text, and in the rarest three."""
        unmarked = np.ones(1, np.bool_)
        for level in counts.levels:
            unmarked = unmarked[level.contexts] & (level.words > END)
            self.quartiles.append(_quartiles(level.counts[unmarked]))

    @classmethod
    def of(cls, sentences: Iterable[Sequence[str]]) -> Self:
        return cls(count_ngrams(sentences, ORDER))

    def arrays(self) -> Arrays:
        levels = enumerate(self.counts.levels, 1)
        counted = {f"{n}.{name}": getattr(level, name) for n, level in levels for name in _LEVEL_FIELDS}
        vocabulary = pack_words(self.counts.vocabulary)
        return {"vocabulary": vocabulary} | {name: array.astype(np.int32) for name, array in counted.items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        def level(n: int) -> Level:
            contexts, words, counts = (arrays[f"{n}.{name}"].astype(np.int64) for name in _LEVEL_FIELDS)
            return Level(contexts, words, counts)

        return cls(NgramCounts(unpack_words(arrays["vocabulary"]), list(map(level, range(1, ORDER + 1)))))


class CorpusLookup:
    """Some sentences, looked up in a corpus. Each method gives a value for each sentence."""

    def __init__(self, corpus: Corpus, sentences: Sequence[Sequence[str]]) -> None:
        self._corpus = corpus
        self._ids, self._sizes = corpus.model.ids(chain.from_iterable(sentences)), sizes_of(sentences)
        self._text, self._sentence = with_markers(self._ids, self._sizes), owners_of(self._sizes + 2)
        self._rows = corpus.model.rows(self._text)

    def log_probability(self) -> Floats:
        """The whole sentence's log10 probability under the back-off trigram model."""
        scores = self._corpus.model.score_batch(self._ids, self._sizes)
        return totals(owners_of(self._sizes + 1), scores.log10)

    def quartile_shares(self, n: int) -> tuple[Floats, Floats]:
        """The shares of its n-grams in the lowest and the highest frequency quartile of the seen ones."""
        counts, (rare, middling) = self._counts(n), self._corpus.quartiles[n - 1]
        return self._mean((counts > 0) & (counts <= rare), n), self._mean(counts > middling, n)

    def share_seen(self) -> Floats:
        return self._mean(self._text != UNKNOWN)

    def word_mean(self, values: Ints, *, favour_rare: bool = False) -> Floats:
        """The mean of `values`, which has one for each word of the corpus, weighted by 1/count if asked."""
        weights = 1 / np.maximum(self._counts(1), 1) if favour_rare else 1
        return self._mean(values[self._text] * weights)

    def _counts(self, n: int) -> Ints:
        rows = self._rows[n - 1]
        counts = np.zeros_like(rows)
        counts[rows != ABSENT] = self._corpus.counts.levels[n - 1].counts[rows[rows != ABSENT]]
        return counts

    def _mean(self, values: np.ndarray, n: int = 1) -> Floats:
        """Each sentence's mean of `values` over its n-grams that hold no start or end marker."""
        is_word = (self._text != START) & (self._text != END)
        whole = np.all([np.roll(is_word, back) for back in range(n)], axis=0).astype(np.float64)
        return totals(self._sentence, values * whole) / np.maximum(totals(self._sentence, whole), 1)


def _quartiles(counts: Ints) -> tuple[int, int]:
    if not len(counts):
        return 0, 0
    ordered = np.sort(counts)
    running = ordered.cumsum()
    first, third = ordered[np.searchsorted(running, [running[-1] / 4, 3 * running[-1] / 4])].tolist()
    return first, third
