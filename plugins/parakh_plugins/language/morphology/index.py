"""The hand-written lexicon in arrays, to be searched for a whole batch of forms."""

import numpy as np

from parakh.plugin.arrays import Bools, Ints, sizes_of
from parakh_plugins.language.morphology.codes import keys_of, pair_keys
from parakh_plugins.language.morphology.forms import Forms
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.lexicon import Lexicon
from parakh_plugins.language.morphology.splits import Splits
from parakh_plugins.language.morphology.tables import KeyTable, LazyTable, Numbering, runs


class LexiconIndex:
    """Numbers the entries. Arrays have a last item for the number -1, which stands for no entry or word."""

    def __init__(self, grammar: Grammar, lexicon: Lexicon) -> None:
        self.grammar = grammar
        words = list(dict.fromkeys([*lexicon.entries, *lexicon.roots]))
        listed = [lexicon.entries.get(word, []) for word in words]
        word_keys = keys_of(words)
        self._words = KeyTable(word_keys, np.arange(len(words)))
        self._sizes = sizes_of([*listed, []])
        self._ends = self._sizes.cumsum()
        self.settled = np.array([*(word in lexicon.settled for word in words), False])
        self.has_root = np.array([*(word in lexicon.roots for word in words), False])
        roots = [lexicon.roots.get(word, ("",))[0] for word in words]
        self.root_keys = keys_of(roots)
        self.written_roots = np.array(grammar.script.write_many(roots), object)

        self.entries = entries = [entry for some in listed for entry in some]
        self.classes = grammar.class_numbers(entry.word_class for entry in entries)
        self.stem_keys = keys_of([entry.stem for entry in entries])
        form_keys = word_keys.repeat(self._sizes[:-1])
        self._is_irregular = np.append(self.stem_keys != form_keys, False)
        self._alone = np.array([entry.alone for entry in entries], bool)
        self._masks: Numbering[int] = Numbering()
        """The sets of positions at which entries end, which may be too wide for an array."""
        self._mask = np.array([self._masks[entry.positions] for entry in entries], np.intp)
        self._accepts = LazyTable(self._accept, len(self._masks), grammar.splitter.lock)
        self._ending_sizes = sizes_of([*(ending.letters for ending in grammar.endings), ""])
        plain = np.array([not entry.slots for entry in entries], bool).nonzero()[0]
        keys, first = np.unique(pair_keys(self.classes, form_keys)[plain], return_index=True)
        self._plain = KeyTable(keys, plain[first])

    def words(self, forms: Forms) -> Ints:
        """The number of each form among the listed words, for `settled` and the roots."""
        return self._words.get(forms.keys, -1)

    def plain_entries(self, keys: Ints, classes: Ints) -> Ints:
        """For each form's key and class, the first entry that fills no slot."""
        return self._plain.get(pair_keys(classes, keys), -1)

    def matches(self, splits: Splits, allowed: Bools | bool = True) -> tuple[Ints, Ints, Bools]:
        """Each split with each entry that has its base and accepts its endings.

        The third array tells the closest: those of a word that leave the fewest letters to endings.
        """
        words = self.words(splits.bases)
        rows = ((words >= 0) & allowed).nonzero()[0]
        owners, entries = runs(self._ends[words[rows]], self._sizes[words[rows]])
        rows = rows[owners]
        accepted = self._accepts.get(splits.search[rows], self._mask[entries])
        kept = np.where(rows < splits.count, self._alone[entries], accepted).nonzero()[0]
        rows, entries = rows[kept], entries[kept]
        sizes = self._ending_sizes[splits.ending[splits.lineage(rows)]].sum(axis=0)
        least = np.full(splits.count, sizes.sum())
        np.minimum.at(least, splits.word[rows], sizes)
        return rows, entries, sizes == least[splits.word[rows]]

    def stems(self, bases: Forms, entries: Ints) -> Forms:
        """Put the stem of its entry in the place of each irregular base."""
        rows = self._is_irregular[entries].nonzero()[0]
        if stems := [self.entries[entry].stem for entry in entries[rows].tolist()]:
            return bases.replaced(rows, bases.start[rows], self.grammar.splitter.restorable(stems))
        return bases

    def _accept(self, search: int, mask: int) -> bool:
        return bool(self.grammar.splitter.positions(search) & self._masks.item[mask])
