"""Turns chosen candidates into `Parse`s, with no Python step for each word."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from operator import add
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parakh.plugin.arrays import Memo
from parakh.plugin.packs import Parse
from parakh_plugins.language.morphology.candidates import Candidates
from parakh_plugins.language.morphology.forms import Forms
from parakh_plugins.language.morphology.index import LexiconIndex
from parakh_plugins.language.morphology.morphotactics import MAX_POSITIONS, OTHER, general_names
from parakh_plugins.language.morphology.roots import MAX_DERIVATIONS, Derived, Roots
from parakh_plugins.language.morphology.tables import Numbering


class ParseMaker:
    """Finds the suffixes and features once for all the words that have the same signature.

    A word's class, its lexicon entry, and each derivation and ending is a *piece*, which may add a suffix
    and some features to its parse. A signature is a string whose characters are the numbers of the pieces.
    """

    def __init__(self, index: LexiconIndex, roots: Roots) -> None:
        self._grammar, self._index, self._roots = index.grammar, index, roots
        classes, endings = index.grammar.slots.classes, index.grammar.endings
        written = index.grammar.script.write_many([ending.letters for ending in endings])
        pieces: Numbering[tuple[str, frozenset[str]]] = Numbering()
        nothing = pieces["", feature_names()]  # This is 0, and also stands last, for the number -1.
        self._class_piece = np.array([pieces["", feature_names(name)] for name in classes])
        self._entry_piece = np.array(
            [*(pieces["", feature_names(*one.slots)] for one in index.entries), nothing]
        )
        self._derivation_piece = np.array([pieces[suffix, feature_names()] for suffix in written])
        features = (feature_names(ending.slot) for ending in endings)
        self._ending_piece = np.array(
            [*(pieces[one] for one in zip(written, features, strict=True)), nothing]
        )
        self._suffix_of = {chr(number): suffix for (suffix, _), number in pieces.items()}
        self._features_of = {chr(number): features for (_, features), number in pieces.items()}
        self._inflections = Memo(self._inflection)

    def of(self, chosen: Candidates, words: Sequence[str]) -> list[Parse]:
        """`words` has the word of each candidate."""
        forms = chosen.stems()
        stems = np.fromiter(words, object, len(words))
        changed = ((chosen.row >= chosen.splits.count) | (chosen.entry >= 0)).nonzero()[0]
        stems[changed] = self._grammar.written(forms[changed])
        derived = self._roots.of(forms, chosen.word_class)
        roots = self._written_roots(derived, forms, stems)
        inflections = map(self._inflections.__getitem__, self._signatures(chosen, derived))
        fields = map(add, zip(stems.tolist(), roots.tolist(), strict=True), inflections)
        return list(map(tuple.__new__, repeat(Parse), fields))  # Thrice as quick as calling `Parse`.

    def _written_roots(self, derived: Derived, stems: Forms, written_stems: NDArray[Any]) -> NDArray[Any]:
        """A stem is its own root, unless it is derived or the lexicon gives it another."""
        index, roots = self._index, written_stems.copy()
        if derived.steps:
            rows = derived.steps[0].rows
            roots[rows] = self._grammar.written(derived.roots[rows])
        rows = index.has_root[derived.listed].nonzero()[0]
        listed = derived.listed[rows]
        is_own_root = index.root_keys[listed] == stems.keys[rows]
        roots[rows] = np.where(is_own_root, written_stems[rows], index.written_roots[listed])
        return roots

    def _signatures(self, chosen: Candidates, derived: Derived) -> list[str]:
        splits, first_ending = chosen.splits, 2 + MAX_DERIVATIONS
        pieces = np.zeros((len(chosen.row), first_ending + splits.depth), np.uint32)
        pieces[:, 0], pieces[:, 1] = self._class_piece[chosen.word_class], self._entry_piece[chosen.entry]
        for step, (rows, bases) in enumerate(derived.steps, 1):  # From right to left.
            pieces[rows, first_ending - step] = self._derivation_piece[bases.splits.ending[bases.row]]
        for column, rows in enumerate(splits.ancestors(chosen.row), first_ending):
            pieces[:, column] = self._ending_piece[splits.ending[rows]]
        signatures: list[str] = pieces.view(f"U{pieces.shape[1]}").ravel().tolist()
        return signatures

    def _inflection(self, signature: str) -> tuple[tuple[str, ...], frozenset[str]]:
        suffixes = filter(None, map(self._suffix_of.__getitem__, signature))
        return tuple(suffixes), frozenset().union(*map(self._features_of.__getitem__, signature))


@lru_cache(MAX_POSITIONS)
def feature_names(*names: str) -> frozenset[str]:
    """The features that these classes and slots give."""
    return frozenset(kind for name in names if name != OTHER for kind in general_names(name))
