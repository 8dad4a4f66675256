"""Turns chosen candidates into `Parse`s, with no Python step for each word."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from parakh.plugin.arrays import Ints, Memo
from parakh.plugin.packs import Parse
from parakh_plugins.language.morphology.candidates import Candidates
from parakh_plugins.language.morphology.forms import Forms
from parakh_plugins.language.morphology.index import LexiconIndex
from parakh_plugins.language.morphology.morphotactics import OTHER, general_names
from parakh_plugins.language.morphology.roots import Derived, Roots
from parakh_plugins.language.morphology.tables import Numbering

_Whole = TypeVar("_Whole")


class _Combinations(Generic[_Whole]):
    """Combines the names of a word's pieces, once for all the words that have the same ones."""

    def __init__(self, combine: Callable[[Iterable[str]], _Whole]) -> None:
        self._combine = combine
        self._pieces: Numbering[tuple[str, ...]] = Numbering()
        self._nothing = self._pieces[()]
        self._wholes = Memo(self._whole)

    def numbered(self, pieces: Iterable[tuple[str, ...]]) -> Ints:
        """A number for each piece, and a last one for the index -1, which has no names."""
        return np.array([*map(self._pieces.__getitem__, pieces), self._nothing])

    def of(self, columns: Ints) -> Iterator[_Whole]:
        """Takes a column of numbers for each word, and looks it up as the code points of a string."""
        codes = np.ascontiguousarray(columns.T, np.uint32)
        return map(self._wholes.__getitem__, codes.view(f"U{len(columns)}").ravel().tolist())

    def _whole(self, numbers: str) -> _Whole:
        return self._combine(chain.from_iterable(map(self._pieces.item.__getitem__, map(ord, numbers))))


class ParseMaker:
    """Writes each candidate's stem and root, and names its suffixes and features."""

    def __init__(self, index: LexiconIndex, roots: Roots) -> None:
        self._grammar = grammar = index.grammar
        self._index, self._roots = index, roots
        self._suffixes = _Combinations[tuple[str, ...]](tuple)
        written = grammar.script.write_many([ending.letters for ending in grammar.endings])
        self._suffix_of_ending = self._suffixes.numbered((suffix,) for suffix in written)
        self._features = _Combinations(feature_names)
        self._feature_of_class = self._features.numbered((name,) for name in grammar.slots.classes)
        self._feature_of_entry = self._features.numbered(entry.slots for entry in index.entries)
        self._feature_of_ending = self._features.numbered((ending.slot,) for ending in grammar.endings)

    def of(self, chosen: Candidates, words: Sequence[str]) -> list[Parse]:
        """`words` has the word of each candidate."""
        splits, forms = chosen.splits, chosen.stems()
        stems = np.fromiter(words, object, len(words))
        changed = ((chosen.row >= splits.count) | (chosen.entry >= 0)).nonzero()[0]
        stems[changed] = self._grammar.written(forms[changed])
        derived = self._roots.of(forms, chosen.word_class)
        roots = self._written_roots(derived, forms, stems)

        endings = splits.ending[splits.lineage(chosen.row)]
        suffixes = self._suffixes.of(self._suffix_of_ending[np.concatenate([derived.endings(), endings])])
        of_stems = self._feature_of_class[chosen.word_class], self._feature_of_entry[chosen.entry]
        features = self._features.of(np.concatenate([of_stems, self._feature_of_ending[endings]]))
        fields = zip(stems.tolist(), roots.tolist(), suffixes, features, strict=True)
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


def feature_names(names: Iterable[str]) -> frozenset[str]:
    """The features that these classes and slots give."""
    return frozenset().union(*(general_names(name) for name in names if name != OTHER))
