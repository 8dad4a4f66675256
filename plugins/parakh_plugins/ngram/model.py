"""A back-off model held in arrays, which are mapped from the cache and score a whole batch at once."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parakh.plugin import Floats
from parakh.plugin.arrays import Bools, Ints, sizes_of
from parakh.plugin.files import StoredArrays, grouped
from parakh.plugin.packs import LanguageModel, NgramScore
from parakh_plugins.ngram.counts import NgramCounts, with_markers
from parakh_plugins.ngram.kneser_ney import estimate
from parakh_plugins.ngram.tokens import END, START, UNKNOWN, escape
from parakh_plugins.word_index import WordIndex, index_words

LAYOUT = "NgramModel.v4"
ABSENT = -1
"""The row of an n-gram that the model lacks. Each level ends in an empty row, which it selects."""


class Scores(NamedTuple):
    """The fields of `NgramScore` for several sentences: for each token of one, and then for its end."""

    log10: Floats
    matched: Ints
    unknown: Bools


class _Level(NamedTuple):
    keys: NDArray[np.int64]
    """Sorted. A key is the context's row in the level below, times the vocabulary's size, plus the word."""
    log10: NDArray[np.float32]
    backoffs: NDArray[np.float32]


def estimate_arrays(counts: NgramCounts, least_counts: Sequence[int] = ()) -> StoredArrays:
    """The Kneser-Ney model of some counts, as `NgramModel` reads it."""
    uses = counts.levels[0].counts.clip(min=1)
    arrays = {"frequencies": np.log10(uses / uses.sum()), **grouped("words", index_words(counts.vocabulary))}
    for length, level in enumerate(estimate(counts, least_counts), 1):
        keys = np.append(level.contexts * len(uses) + level.words, np.iinfo(np.int64).max)
        log10, backoffs = _logarithms(level.probabilities), _logarithms(level.backoffs)
        arrays |= grouped(str(length), _Level(keys, log10, backoffs)._asdict())
    return StoredArrays(arrays, {"order": len(counts.levels)})


def _logarithms(values: Floats) -> NDArray[np.float32]:
    """With the empty row, and rounded as in an ARPA file, which keeps a stored pipeline's scores exact."""
    return np.array(np.log10(np.append(values, 1)).round(5), np.float32)


class NgramModel:
    """A model from `estimate_arrays`. `prepare` is applied to each token before look-up."""

    def __init__(self, stored: StoredArrays, prepare: Callable[[str], str] = str) -> None:
        self._levels = [_Level(**stored.group(str(length + 1))) for length in range(stored.about["order"])]
        self._words, self._prepare = WordIndex(stored.group("words")), prepare
        self._size = len(self._words)
        self.unigrams = self._levels[0].log10.astype(np.float64)
        """By id, the log10 probability of a token with no context. It counts contexts, not uses."""
        self.frequencies = stored.arrays["frequencies"]
        """By id, the log10 of a token's share of the text."""

    def __contains__(self, token: str) -> bool:
        return self._words.number(escape(self._prepare(token)), UNKNOWN) != UNKNOWN

    def ids(self, tokens: Iterable[str]) -> Ints:
        """Each token's number in the model, or `UNKNOWN`."""
        distinct: dict[str, int] = defaultdict(count().__next__)
        places = np.fromiter(map(distinct.__getitem__, tokens), np.intp)
        return self._words.numbers(map(escape, map(self._prepare, distinct)), UNKNOWN)[places]

    def logprob(self, tokens: Sequence[str]) -> float:
        return math.fsum(score_sentences(self, [tokens]).log10.tolist())

    def scores(self, tokens: Sequence[str]) -> list[NgramScore]:
        return list(map(NgramScore, *(field.tolist() for field in score_sentences(self, [tokens]))))

    def score_batch(self, ids: Ints, sizes: Ints) -> Scores:
        """The scores of sentences that are given end to end, with the number of tokens in each."""
        text = with_markers(ids, sizes)
        rows, scored = self.rows(text), np.flatnonzero(text != START)
        found = [level[scored] for level in rows]
        log10 = self._back_off([level[scored - 1] for level in rows[:-1]], found)
        return Scores(log10, np.sum(np.not_equal(found, ABSENT), axis=0), found[0] == UNKNOWN)

    def transitions(self, ids: Ints, sizes: Ints, before: Ints, after: Ints) -> Floats:
        """For pairs of runs of tokens, the log10 probability that the second starts right after the first.

        `sizes` cut `ids` into the runs, which `before` and `after` number. -1 is the start of a sentence.
        """
        starts, runs = sizes.cumsum() - sizes, np.arange(len(sizes))
        # Nothing follows an end marker, so one before each run hides the run before.
        text = np.full(1 + len(ids) + len(sizes), END)
        text[0], text[np.arange(len(ids)) + (runs + 2).repeat(sizes)] = START, ids
        lasts = np.append(starts + sizes + runs + 1, 0)[before]
        contexts, firsts = [level[lasts] for level in self.rows(text)[:-1]], ids[starts][after]
        longer = (self._find(*step, firsts) for step in zip(self._levels[1:], contexts, strict=True))
        return self._back_off(contexts, [firsts, *longer])

    def rows(self, text: Ints) -> list[Ints]:
        """For each length, the row of the n-gram that ends at each id of a text, or `ABSENT`."""
        rows = [text]
        for level in self._levels[1:]:
            rows.append(self._find(level, np.concatenate([[ABSENT], rows[-1]])[:-1], text))
        return rows

    def _find(self, level: _Level, contexts: Ints, words: Ints) -> Ints:
        found, places = np.full(len(words), ABSENT), np.flatnonzero(contexts != ABSENT)
        keys = (contexts * self._size + words)[places]
        # Searches for keys in order follow nearly the same path, and so are several times as quick.
        order = keys.argsort()
        rows = level.keys.searchsorted(keys[order])
        found[places[order]] = np.where(level.keys[rows] == keys[order], rows, ABSENT)
        return found

    def _back_off(self, contexts: Sequence[Ints], found: Sequence[Ints]) -> Floats:
        """The probability of the longest n-gram `found`, with the back-off of each longer context."""
        log10 = self._levels[0].log10[found[0]]
        for (shorter, level), context, rows in zip(pairwise(self._levels), contexts, found[1:], strict=True):
            log10 = np.where(rows == ABSENT, log10 + shorter.backoffs[context], level.log10[rows])
        return log10.astype(np.float64)


def score_sentences(model: LanguageModel, sentences: Sequence[Sequence[str]]) -> Scores:
    """The scores of one or more sentences, under a model of any kind."""
    if isinstance(model, NgramModel):
        return model.score_batch(model.ids(chain.from_iterable(sentences)), sizes_of(sentences))
    return Scores(*map(np.array, zip(*chain.from_iterable(map(model.scores, sentences)), strict=True)))
