"""Compiles `stems.yaml`, and finds every way to split a word into a stem and endings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from parakh.plugin import Language, ParakhError, Place
from parakh.plugin.arrays import Bools, Ints
from parakh_plugins.language.morphology.blocks import in_blocks
from parakh_plugins.language.morphology.codes import decode, encode
from parakh_plugins.language.morphology.forms import Forms
from parakh_plugins.language.morphology.joins import Join, Junction
from parakh_plugins.language.morphology.letters import Alphabet
from parakh_plugins.language.morphology.morphotactics import EVERYWHERE, OTHER, STEM, Morphotactics, union
from parakh_plugins.language.morphology.schema import RULES, StemRule, StemsFile
from parakh_plugins.language.morphology.splits import Ending, Split, Splits
from parakh_plugins.language.morphology.splitter import Splitter
from parakh_plugins.language.morphology.tables import LazyLists, Records
from parakh_plugins.language.morphology.tails import Matches, Tails

_LETTERS_READ = 300
"""Only so much of the end of a word is read. No rule or weight can tell longer words apart."""


class StemConstraints:
    """What an unlisted stem of one class must look like."""

    def __init__(self, rule: StemRule, alphabet: Alphabet) -> None:
        self.closed = rule.closed
        self.shortest = rule.shortest
        self.ends = alphabet.tails(rule.ends_in)
        self.never = alphabet.tails(rule.never_ends_in, default=())

    def fits(self, stem: Matches) -> bool:
        return not self.closed and self.ends in stem and self.never not in stem


class Grammar:
    """The classes, endings and joins of `stems.yaml`. Words are in the form that `Script.spell` gives."""

    def __init__(self, rules: StemsFile, language: Language) -> None:
        self.rules = rules
        self.alphabet = Alphabet(rules, language)
        self.script = self.alphabet.script
        self.slots = Morphotactics(rules)
        self.joins = [Join(rule, self.alphabet, self.slots) for rule in rules.joins]
        self.endings = self._read_endings()
        self.constraints = dict.fromkeys(self.slots.classes, StemConstraints(StemRule(), self.alphabet))
        # The rule for a `strong verb` replaces that for every `verb`.
        for name in sorted(rules.stems, key=len):
            constraints = StemConstraints(rules.stems[name], self.alphabet)
            self.constraints |= dict.fromkeys(self.slots.classes_named(name), constraints)
        self.citations = {
            found: [self.alphabet.ending(text) for text in rules.citation[name]]
            for name in sorted(rules.citation, key=len)
            for found in self.slots.classes_named(name)
        }
        """The endings that dictionaries put on the headwords of each class."""
        tests = [test for one in self.constraints.values() for test in (one.ends, one.never)]
        self.splitter = Splitter(self.slots, self.endings, self.joins, tests, Place(language.path(RULES)))
        self._shape_of, matches = self.splitter.automaton.view(tests)
        self._shapes = [*map(self._open_positions, matches), EVERYWHERE]
        """For each shape of stem, the positions of the classes that allow it. The last is for any shape."""
        self._stem_classes = LazyLists(self._classes_of, len(self._shapes), 1, self.splitter.lock)
        self._ending_objects = np.array([*self.endings, None])
        self._join_objects = np.array([*self.joins, None])
        self._shortest = np.array([self.constraints[name].shortest for name in self.slots.classes])

    def split(self, words: Sequence[str], *, written: bool = False, derived: bool = False) -> Splits:
        """A block of words unsplit, and each way to split them. With `derived`, derivations count too.

        With `written`, the words are as people write them, and are spelled out first.
        """
        if max(map(len, words), default=0) > _LETTERS_READ:
            words = [word[-_LETTERS_READ:] for word in words]
        codes = self.script.spell_codes(encode(words)) if written else encode(words)
        return self.splitter.split(codes, derived=derived)

    def splits(self, words: Iterable[str], *, derived: bool = False) -> Iterator[list[Split]]:
        """`split`, for any number of words, as a list of objects for each. The unsplit word is first."""
        return in_blocks(partial(self._split_objects, derived=derived), words)

    def objects(self, splits: Splits, rows: Ints | None = None) -> list[Split]:
        """Some rows of the arrays, or all, as objects."""
        rows = np.arange(len(splits.word)) if rows is None else rows
        lineage = splits.lineage(rows).T
        endings, bases = splits.ending[lineage], splits.bases[rows]
        depths = (endings >= 0).sum(axis=1).tolist()
        return list(
            map(
                Split,
                bases.strings(),
                map(self.splitter.positions, splits.search[rows].tolist()),
                map(self._shapes.__getitem__, self._shape_of[bases.states].tolist()),
                map(tuple, map(islice, self._ending_objects[endings].tolist(), depths)),
                map(tuple, map(islice, self._join_objects[splits.join[lineage]].tolist(), depths)),
            )
        )

    def class_numbers(self, classes: Iterable[str]) -> Ints:
        return np.fromiter(map(self.slots.classes.index, classes), np.intp)

    def written(self, forms: Forms) -> list[str]:
        return decode(self.script.write_codes(forms.codes()))

    def open_classes(self, split: Split) -> list[str]:
        """The classes in which the split's base could be an unlisted stem."""
        return self.slots.stem_classes(split.positions & split.shapes)

    def open_stems(self, splits: Splits) -> tuple[Ints, Ints]:
        """Each row with each of its `open_classes`, by number."""
        rows, (classes,) = self._stem_classes.expand(splits.search, self._shape_of[splits.bases.states])
        return rows, classes

    def stems_within(self, splits: Splits) -> tuple[Ints, Ints]:
        """Each row that has an ending, with each class that its base could have, whatever its shape."""
        rows, (classes,) = self._stem_classes.expand(splits.search[splits.count :], len(self._shapes) - 1)
        return rows + splits.count, classes

    def can_guess(self, splits: Splits, rows: Ints, classes: Ints) -> Bools:
        """Whether each base is acceptable as a stem that is in neither the lexicon nor the model."""
        always = (splits.ending < 0) | splits.bases.end_in_digit
        lengths = splits.bases.lengths * self.script.can_end_word(splits.bases.last_letters)
        allowed: Bools = always[rows] | (lengths[rows] >= self._shortest[classes])
        return allowed

    def is_nearly_long_enough(self, split: Split, word_class: str) -> bool:
        """Whether the base is one letter too short to be guessed, and ends in a consonant, as छत does."""
        missing = self.constraints[word_class].shortest - len(split.base)
        return missing == 1 and len(split.base) > 1 and split.base[-1] in self.script.consonants

    def cited_stems(self, headword: Iterable[Split], word_class: str) -> list[str]:
        """The stems that a headword with these splits may stand for, by the longest citation ending."""
        citations = self.citations.get(word_class, [""])
        open_here = self.slots.of_class[word_class] & self.slots.of_slot[STEM]
        cited = [
            split
            for split in headword
            if split.positions & split.shapes & open_here
            and "".join(ending.letters for ending in split.endings) in citations
        ]
        longest = max((split.size for split in cited), default=0)
        return list(dict.fromkeys(split.base for split in cited if split.size == longest))

    def _split_objects(self, words: Sequence[str], *, derived: bool) -> list[list[Split]]:
        splits = self.split(words, derived=derived)
        found: list[list[Split]] = [[] for _ in words]
        for word, split in zip(splits.word.tolist(), self.objects(splits), strict=True):
            found[word].append(split)
        return found

    def _open_positions(self, stem: Matches) -> int:
        """The positions of the classes whose stems may look like this one."""
        classes = self.slots.of_class.items()
        return union(at for name, at in classes if name == OTHER or self.constraints[name].fits(stem))

    def _classes_of(self, search: int, shape: int) -> Records:
        names = self.slots.stem_classes(self.splitter.positions(search) & self._shapes[shape])
        return [(self.slots.classes.index(name),) for name in names]

    def _read_endings(self) -> list[Ending]:
        endings = []
        junctions: dict[tuple[tuple[Join, ...], Tails, int], Junction] = {}
        for slot, groups in self.rules.endings.items():
            self.alphabet.expect(text for group in groups for text in group.forms)
            if slot == STEM:
                raise ParakhError("'stem' cannot name a slot of endings; choose another name", slot.place)
            for group in groups:
                after = self.alphabet.tails(group.after)
                positions = self.slots.piece_mask(group.of)
                for text in group.forms:
                    letters = self.alphabet.ending(text)
                    joins = tuple(join for join in self.joins if join.precedes(slot, letters))
                    if (key := (joins, after, positions)) not in junctions:
                        junctions[key] = Junction(joins, after, positions)
                    endings.append(Ending(text, letters, slot, junctions[key]))
        return endings
