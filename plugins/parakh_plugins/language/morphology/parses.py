"""Turns chosen candidates into `Parse`s, with no Python step for each word."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import itemgetter

import numpy as np

from parakh.plugin.arrays import Memo
from parakh.plugin.packs import Parse
from parakh_plugins.language.morphology.candidates import Candidates
from parakh_plugins.language.morphology.index import LexiconIndex
from parakh_plugins.language.morphology.morphotactics import OTHER, general_names
from parakh_plugins.language.morphology.roots import MAX_DERIVATIONS, Roots
from parakh_plugins.language.morphology.tables import Numbering

_Inflection = tuple[tuple[str, ...], frozenset[str]]
"""The suffixes and features of a parse, which many words share."""


class ParseMaker:
    """Words that inflect alike have one signature: a string whose characters are numbers.

    They are the class, the slots that the entry fills, the derivations and the endings. An ending is its
    number plus one, and a derivation that is not there is 0.
    """

    def __init__(self, index: LexiconIndex, roots: Roots) -> None:
        self._grammar, self._index, self._roots = index.grammar, index, roots
        self._fillings: Numbering[tuple[str, ...]] = Numbering()
        self._filling = 1 + np.array(
            [self._fillings[one.slots] for one in index.entries] + [self._fillings[()]]
        )
        endings = list(enumerate(index.grammar.endings, 1))
        written = index.grammar.script.write_many([ending.letters for _, ending in endings])
        self._written = {chr(number): suffix for number, suffix in enumerate(written, 1)}
        first = {ending.slot: number for number, ending in reversed(endings)}
        self._slots = {number: first[ending.slot] for number, ending in endings}
        self._features = Memo(self._find_features)
        self._inflections = Memo(self._inflection)

    def of(self, chosen: Candidates, words: Sequence[str]) -> list[Parse]:
        """`words` has the word of each candidate."""
        index, splits, forms = self._index, chosen.splits, chosen.stems()
        stems = np.fromiter(words, object, len(words))
        changed = ((chosen.row >= splits.count) | (chosen.entry >= 0)).nonzero()[0]
        stems[changed] = self._grammar.written(forms[changed])

        derived, roots = self._roots.of(forms, chosen.word_class), stems.copy()
        if derived.steps:
            rows = derived.steps[0].rows
            roots[rows] = self._grammar.written(derived.roots[rows])
        rows = index.has_root[derived.listed].nonzero()[0]
        listed = derived.listed[rows]
        roots[rows] = np.where(
            index.root_keys[listed] == forms.keys[rows], stems[rows], index.written_roots[listed]
        )

        signatures = np.zeros((len(words), 2 + MAX_DERIVATIONS + splits.depth), np.uint32)
        signatures[:, 0], signatures[:, 1] = chosen.word_class, self._filling[chosen.entry]
        for number, (rows, bases) in enumerate(derived.steps):
            signatures[rows, 1 + MAX_DERIVATIONS - number] = bases.splits.ending[bases.row] + 1
        for column, rows in enumerate(splits.ancestors(chosen.row), 2 + MAX_DERIVATIONS):
            signatures[:, column] = splits.ending[rows] + 1
        strings = signatures.view(f"U{signatures.shape[1]}").ravel().tolist()
        inflections = list(map(self._inflections.__getitem__, strings))
        suffixes, features = map(itemgetter(0), inflections), map(itemgetter(1), inflections)
        fields = zip(stems.tolist(), roots.tolist(), suffixes, features, strict=True)
        return list(map(tuple.__new__, repeat(Parse), fields))  # Thrice as quick as calling `Parse`.

    def _inflection(self, signature: str) -> _Inflection:
        suffixes = tuple(map(self._written.__getitem__, signature[2:].lstrip("\0")))
        return suffixes, self._features[
            signature[:2] + signature[2 + MAX_DERIVATIONS :].translate(self._slots)
        ]

    def _find_features(self, signature: str) -> frozenset[str]:
        """From a signature that has no derivations, and the first ending of each slot for the others."""
        word_class, filling, *endings = map(ord, signature)
        slots = (self._grammar.endings[ending - 1].slot for ending in endings)
        return feature_names(
            [self._grammar.slots.classes[word_class], *self._fillings.item[filling - 1], *slots]
        )


def feature_names(names: Iterable[str]) -> frozenset[str]:
    """The features that these classes and slots give."""
    return frozenset(kind for name in names if name != OTHER for kind in general_names(name))
