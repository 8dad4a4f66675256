"""Follows the derivations of `stems.yaml` from stems back to their roots."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from parakh.plugin.arrays import Bools, Ints, sizes_of
from parakh_plugins.language.morphology.blocks import in_blocks
from parakh_plugins.language.morphology.candidates import Candidates
from parakh_plugins.language.morphology.codes import encode
from parakh_plugins.language.morphology.forms import Forms
from parakh_plugins.language.morphology.glosses import Glosses
from parakh_plugins.language.morphology.index import LexiconIndex
from parakh_plugins.language.morphology.model import Event, StemKey, derivation_event
from parakh_plugins.language.morphology.tables import first_best
from parakh_plugins.language.morphology.weights import Weights

_MAX_DERIVATIONS = 4
_MIN_WEIGHT = 2.0
_MAX_WEIGHT_RATIO = 50
"""A stem with this many times the weight of a short base is not made from it: கடல் is not from கடு."""
_CHANCE_LENGTH = 4
"""A base of up to this many written characters begins many longer words by chance."""


class Step(NamedTuple):
    """One step towards the root, for those stems that take it."""

    rows: Ints
    bases: Candidates


class Derived(NamedTuple):
    """Where the derivations of some stems lead."""

    roots: Forms
    listed: Ints
    """Each root's number in the lexicon, which may give it a root of its own."""
    steps: list[Step]

    def endings(self) -> Ints:
        """For each stem a column of its derivational endings, from left to right. -1 is none."""
        endings = np.full((_MAX_DERIVATIONS, len(self.roots)), -1)
        for taken, (rows, bases) in enumerate(self.steps, 1):
            endings[-taken, rows] = bases.splits.ending[bases.row]
        return endings


class Roots:
    """Finds roots. A base must be a known word, and a listed root overrules the derivations."""

    def __init__(self, index: LexiconIndex, weights: Weights) -> None:
        self._grammar, self._index, self._weights = index.grammar, index, weights

    def of(self, stems: Forms, classes: Ints) -> Derived:
        rows, steps = np.arange(len(stems)), []
        words = self._index.words(stems)
        roots, listed = stems, words.copy()
        for _ in range(_MAX_DERIVATIONS):
            if (found := self._bases(stems, classes, words, ~self._index.has_root[words])) is None:
                break
            best = found[first_best(found.word, found.score, len(stems))]
            rows, stems, classes = rows[best.word], best.stems(), best.word_class
            words = self._index.words(stems)
            roots, listed[rows] = roots.replaced(rows, stems.end, stems.restore), words
            steps.append(Step(rows, best))
        return Derived(roots, listed, steps)

    def chance_likenesses(self, stems: Iterable[StemKey], glosses: Glosses) -> Iterator[Event]:
        """The derivations from short learned bases that mean something else: पहलवान from पहल."""
        pairs = in_blocks(self._short_learned_bases, stems)
        return (derivation_event(stem, base) for stem, base in pairs if glosses.are_unrelated(stem, base))

    def _short_learned_bases(self, stems: Sequence[StemKey]) -> list[tuple[str, str]]:
        """Pairs of a stem and a base."""
        forms = self._grammar.splitter.scan(encode([stem for stem, _ in stems]))
        classes = self._grammar.class_numbers(name for _, name in stems)
        if (found := self._bases(forms, classes, self._index.words(forms), True)) is None:
            return []
        found = found[((found.entry < 0) & self._are_short(found.stems())).nonzero()[0]]
        return list(zip((stems[word][0] for word in found.word), found.stems().strings(), strict=True))

    def _are_short(self, bases: Forms) -> Bools:
        return sizes_of(self._grammar.written(bases)) <= _CHANCE_LENGTH

    def _bases(self, stems: Forms, classes: Ints, words: Ints, wanted: Bools | bool) -> Candidates | None:
        """The known words from which the wanted stems may be derived, or None if there are none."""
        grammar, index, weights = self._grammar, self._index, self._weights
        splits = grammar.splitter.derivations(stems, classes, wanted)
        if not splits.has_endings:
            return None
        rows, base_classes = grammar.stems_within(splits)
        keys = splits.bases.keys[rows]
        entries, learned = index.plain_entries(keys, base_classes), weights.learned(keys, base_classes)
        scores = np.where(entries < 0, learned, np.inf)
        found = Candidates(index, splits, rows, base_classes, entries, learned, scores)
        found = found[(scores >= _MIN_WEIGHT).nonzero()[0]]
        if not len(found.row):
            return None
        word = found.word
        stem_keys = stems.keys[word]
        rare = found.weight < weights.learned(stem_keys, classes[word]) / _MAX_WEIGHT_RATIO
        if rare.any():
            rare[rare] = self._are_short(splits.bases[found.row[rare]])
        refused = index.settled[words[word]] | weights.are_ruled_out(stem_keys, splits.bases.keys[found.row])
        plausible = grammar.can_guess(splits, found.row, found.word_class) & ~(rare | refused)
        kept = (plausible | (found.entry >= 0)).nonzero()[0]
        return found[kept] if len(kept) else None
