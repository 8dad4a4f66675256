"""How often each n-gram of a text occurs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np

from parakh.plugin.arrays import Ints, sizes_of, totals
from parakh_plugins.ngram.tokens import END, MARKERS, START, escape, merge_numbers

MAX_ORDER = 6
"""The longest n-gram that kenlm reads."""


@dataclass(frozen=True)
class Level:
    """The n-grams of one length, sorted by context and then by last word."""

    contexts: Ints
    """Each n-gram without its last word, as a row of the level below. For single words it is 0."""
    words: Ints
    counts: Ints
    omitted: int = 0
    """How many more n-grams occurred, once each, and are not listed."""

    def __len__(self) -> int:
        return len(self.counts)


@dataclass(frozen=True)
class NgramCounts:
    """The counts of each length, from single words up. The vocabulary starts with the markers."""

    vocabulary: list[str]
    levels: list[Level]

    @property
    def tokens(self) -> list[str]:
        """The vocabulary without the markers."""
        return self.vocabulary[len(MARKERS) :]

    def mapped(self, changed: Sequence[str]) -> NgramCounts:
        """The counts with `changed`, such as stems, in place of `tokens`. Equal n-grams merge."""
        numbers = _numbering()
        number_of = {token: numbers[escape(merge_numbers(token))] for token in dict.fromkeys(changed)}
        new_words = np.fromiter(chain(range(len(MARKERS)), map(number_of.__getitem__, changed)), np.int64)
        size = len(numbers)
        levels = [_single_words(whole_totals(new_words, self.levels[0].counts, size))]
        rows = new_words
        for level in self.levels[1:]:
            keys, rows = np.unique(rows[level.contexts] * size + new_words[level.words], return_inverse=True)
            levels.append(Level(keys // size, keys % size, whole_totals(rows, level.counts), level.omitted))
        return NgramCounts(list(numbers), levels)

    def without_singletons(self, shortest: int) -> NgramCounts:
        """The counts without the n-grams seen once that have at least `shortest` words, two or more."""
        levels = self.levels[: shortest - 1]
        rows = np.arange(len(levels[-1]))
        for level in self.levels[shortest - 1 :]:
            kept = level.counts > 1
            omitted = level.omitted + int((~kept).sum())
            levels.append(Level(rows[level.contexts[kept]], level.words[kept], level.counts[kept], omitted))
            rows = kept.cumsum() - 1
        return NgramCounts(self.vocabulary, levels)


def count_ngrams(sentences: Iterable[Sequence[str]], order: int = 3) -> NgramCounts:
    """Count the n-grams of up to `order` tokens, with a marker at each end of each sentence."""
    return _count(*_as_numbers(sentences), order)


def count_letters(words: Sequence[str], order: int) -> NgramCounts:
    """`count_ngrams` with each word as a sentence of letters, which are numbered by their code points."""
    letters = np.frombuffer("".join(words).encode("utf-32-le"), "<u4")
    occurs = np.bincount(letters) > 0
    vocabulary = [*MARKERS, *(escape(chr(letter)) for letter in np.flatnonzero(occurs))]
    return _count(vocabulary, with_markers((occurs.cumsum() + END)[letters], sizes_of(words)), order)


def with_markers(ids: Ints, sizes: Ints) -> Ints:
    """Sentences that are given end to end, with a marker at each end of each."""
    text = np.full(len(ids) + 2 * len(sizes), END)
    text[(sizes + 2).cumsum() - sizes - 2] = START
    text[np.arange(len(ids)) + np.arange(1, 2 * len(sizes), 2).repeat(sizes)] = ids
    return text


def _count(vocabulary: list[str], text: Ints, order: int) -> NgramCounts:
    if not 2 <= order <= MAX_ORDER:
        raise ValueError(f"the order must be from 2 to {MAX_ORDER}, not {order}")
    size = len(vocabulary)
    levels = [_single_words(np.bincount(text, minlength=size))]
    # The key of the n-gram that starts at each place has a digit for each word, in base `size`.
    keys, distinct, unended = text, np.arange(size), np.ones(len(text), np.bool_)
    for last in range(1, order):
        if len(distinct) and distinct[-1] >= np.iinfo(np.int64).max // size:
            keys, distinct = distinct.searchsorted(keys), np.arange(len(distinct))
        keys, unended = keys[:-1] * size + text[last:], unended[:-1] & (text[last - 1 : -1] != END)
        shorter, (distinct, counts) = distinct, np.unique(keys[unended], return_counts=True)
        levels.append(Level(shorter.searchsorted(distinct // size), distinct % size, counts))
    return NgramCounts(vocabulary, levels)


def whole_totals(groups: Ints, values: Ints, size: int = 0) -> Ints:
    """The sum of the values in each group, as integers."""
    return totals(groups, values, size).astype(np.int64)


def _as_numbers(sentences: Iterable[Sequence[str]]) -> tuple[list[str], Ints]:
    """The vocabulary, and the text as token ids. Frequent tokens come first, which makes files small."""
    first_seen: defaultdict[str, int] = defaultdict(count(len(MARKERS)).__next__)
    numbers = []
    for sentence in sentences:
        numbers += [START, *map(first_seen.__getitem__, sentence), END]
    text = np.array(numbers, np.int64)
    frequency = np.bincount(text).tolist()
    vocabulary = _numbering()
    renumbered = np.arange(len(MARKERS) + len(first_seen))
    for token in sorted(sorted(first_seen), key=lambda token: -frequency[first_seen[token]]):
        renumbered[first_seen[token]] = vocabulary[escape(token)]
    return list(vocabulary), renumbered[text]


def _numbering() -> defaultdict[str, int]:
    """A map from token to id, which gives each new token the next id."""
    return defaultdict(count(len(MARKERS)).__next__, zip(MARKERS, count()))


def _single_words(counts: Ints) -> Level:
    return Level(np.zeros_like(counts), np.arange(len(counts)), counts)
