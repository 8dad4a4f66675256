"""Finds the learned stems that are really inflected forms of shorter ones.

An inflected form that takes further endings looks like a stem: छतावर beside छतावरच and छतावरून. But all
three are forms of छत, which has other forms too.
"""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

import numpy as np

from parakh_plugins.language.morphology.blocks import in_blocks
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.model import StemKey, StemModel
from parakh_plugins.language.morphology.splits import Split
from parakh_plugins.language.morphology.weights import Weights

TELLING_LETTERS = 3
"""Endings of this many letters seldom end a word by chance."""
_MIN_COVERAGE = 0.75
"""The share of a stem's evidence that must come from words which the shorter stem explains too."""
_MIN_ODDS = 100
"""How much likelier a stem must be as an inflected form than as a new word."""


class InflectedStems:
    """`forms` holds, for each candidate stem, the words that it can explain and its evidence from each."""

    def __init__(
        self,
        grammar: Grammar,
        model: StemModel,
        forms: Mapping[StemKey, Mapping[int, float]],
        priors: Mapping[StemKey, float],
        words: Container[str],
    ) -> None:
        self._grammar, self._weights = grammar, Weights.of(grammar, model)
        self._forms, self._priors, self._words = forms, priors, words

    def among(self, stems: Iterable[StemKey]) -> Iterator[StemKey]:
        """Those that a shorter stem should replace. A dictionary's headword is never replaced."""
        return in_blocks(self._replaceable, (stem for stem in stems if stem not in self._priors))

    def _replaceable(self, stems: Sequence[StemKey]) -> list[StemKey]:
        grammar, weights, found = self._grammar, self._weights, []
        splits = grammar.split([stem for stem, _ in stems])
        own_classes = grammar.class_numbers(name for _, name in stems)
        as_new_word = weights.guesses(splits.bases, np.arange(len(stems)), own_classes).tolist()
        rows, classes = grammar.stems_within(splits)
        guesses = weights.guesses(splits.bases, rows, classes)
        columns = (splits.word[rows], classes, guesses, weights.chances(splits, rows, classes))
        for split, word, number, guess, chance in zip(
            grammar.objects(splits, rows), *(column.tolist() for column in columns), strict=True
        ):
            support = self._support(stems[word], split, grammar.slots.classes[number])
            if support is not None and (support + guess) * chance > _MIN_ODDS * as_new_word[word]:
                found.append(stems[word])
        return found

    def _support(self, stem: StemKey, split: Split, word_class: str) -> float | None:
        """The weight that a shorter stem has from other words, or None if it cannot replace this one."""
        rival = split.base, word_class
        if split.base == stem[0] or rival not in self._forms:
            return None
        # One vowel can be cut from most words, so it takes a known word to show that it is an ending.
        if split.size < TELLING_LETTERS and not (split.base in self._words or rival in self._priors):
            return None
        own, theirs = self._forms[stem], self._forms[rival]
        if sum(amount for word, amount in own.items() if word in theirs) < _MIN_COVERAGE * sum(own.values()):
            return None
        elsewhere = sum(amount for word, amount in theirs.items() if word not in own)
        return elsewhere + self._priors.get(rival, 0)
