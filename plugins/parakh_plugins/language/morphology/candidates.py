"""The possible analyses of a batch of words, with their scores: listed words first, then the likeliest."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parakh.plugin import Floats
from parakh.plugin.arrays import Bools, Ints
from parakh_plugins.language.morphology.forms import Forms
from parakh_plugins.language.morphology.index import LexiconIndex
from parakh_plugins.language.morphology.lexicon import LexiconEntry
from parakh_plugins.language.morphology.splits import Split, Splits
from parakh_plugins.language.morphology.tables import first_best
from parakh_plugins.language.morphology.weights import Weights


class Candidate(NamedTuple):
    """A split of a word, in one class, with the lexicon's entry for its base."""

    word_class: str
    split: Split
    entry: LexiconEntry | None
    weight: float
    """The learned weight of its stem, or 0."""

    @property
    def stem(self) -> str:
        return self.entry.stem if self.entry else self.split.base

    @property
    def is_guess(self) -> bool:
        return not (self.entry or self.weight)


@dataclass(eq=False)
class Candidates:
    """Many candidates, in arrays. `row` is that of a split, and `entry` is -1 for none."""

    index: LexiconIndex
    splits: Splits
    row: Ints
    word_class: Ints
    entry: Ints
    weight: Floats
    score: Floats

    def __getitem__(self, chosen: Ints) -> "Candidates":
        columns: tuple[NDArray[Any], ...] = (self.row, self.word_class, self.entry, self.weight, self.score)
        return Candidates(self.index, self.splits, *(column[chosen] for column in columns))

    @property
    def word(self) -> Ints:
        return self.splits.word[self.row]

    def stems(self) -> Forms:
        return self.index.stems(self.splits.bases[self.row], self.entry)

    def objects(self) -> list[Candidate]:
        grammar, entries = self.index.grammar, self.index.entries
        columns = (column.tolist() for column in (self.word_class, self.entry, self.weight))
        rows = zip(grammar.objects(self.splits, self.row), *columns, strict=True)
        return [
            Candidate(
                grammar.slots.classes[word_class], split, entries[entry] if entry >= 0 else None, weight
            )
            for split, word_class, entry, weight in rows
        ]


def find_candidates(splits: Splits, index: LexiconIndex, weights: Weights) -> tuple[Candidates, Ints]:
    """The candidates of all the words, and the index of each word's best. Listed ones exclude all others."""
    grammar, bases = index.grammar, splits.bases
    open_rows, open_classes = grammar.open_stems(splits)
    allowed = _allowed(splits, open_rows)
    listed_rows, entries, closest = index.matches(splits, allowed)
    unlisted = (allowed & ~_in_words_of(splits, listed_rows))[open_rows].nonzero()[0]
    open_rows, open_classes = open_rows[unlisted], open_classes[unlisted]

    # Each array has the listed candidates first. A listed stem has a weight of 1 beyond what was learned.
    rows = np.concatenate([listed_rows, open_rows])
    classes = np.concatenate([index.classes[entries], open_classes])
    learned = weights.learned(np.concatenate([index.stem_keys[entries], bases.keys[open_rows]]), classes)
    guesses = np.concatenate([np.ones(len(entries)), weights.guesses(bases, open_rows, open_classes)])
    entries = np.concatenate([entries, np.full(len(open_rows), -1)])
    kept = ((entries >= 0) | (learned > 0) | grammar.can_guess(splits, rows, classes)).nonzero()[0]
    rows, classes, learned = rows[kept], classes[kept], learned[kept]
    scores = (learned + guesses[kept]) * weights.chances(splits, rows, classes)
    found = Candidates(index, splits, rows, classes, entries[kept], learned, scores)

    ranks = scores.copy()
    ranks[: len(listed_rows)][~closest] = -1
    return found, first_best(found.word, ranks, splits.count)


def _allowed(splits: Splits, stem_rows: Ints) -> Bools:
    """Numbers are not in the model, so one with an ending would lose to the unsplit word, if that stayed."""
    numbers = stem_rows[splits.bases.end_in_digit[stem_rows]]
    allowed = ~_in_words_of(splits, numbers)
    allowed[numbers] = True
    return allowed


def _in_words_of(splits: Splits, rows: Ints) -> Bools:
    """Whether each split is of the same word as one of these."""
    marked = np.zeros(splits.count, bool)
    marked[splits.word[rows]] = True
    return marked[splits.word]
