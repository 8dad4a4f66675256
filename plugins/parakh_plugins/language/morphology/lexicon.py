"""The hand-written lexicon: `lexicon.tsv`, and the irregular and unsplit words of `stems.yaml`."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from parakh.plugin import ParakhError, Place, PlacedStr
from parakh.plugin.files import read_lines
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.morphotactics import STEM, covered
from parakh_plugins.language.morphology.weights import Weights

LEXICON = "lexicon.tsv"
ROOT_MARK = "root="
AS_WRITTEN = "-"
"""After a word, it says that the word is a stem, though it ends as a dictionary form does."""
_HEADER = ["word", "class"]


class LexiconEntry(NamedTuple):
    """A listed form, and the stem that it stands for."""

    stem: str
    word_class: str
    slots: tuple[str, ...]
    """The slots that an irregular form fills by itself."""
    positions: int
    """The pattern positions at which the form ends, which determine the endings that may follow."""
    alone: bool
    """Whether the form is a complete word without an ending."""
    origin: PlacedStr


class Headword(NamedTuple):
    """What a word that a person lists may stand for."""

    word: str
    stems: dict[str, str]
    """In each class, the stem of a dictionary form, as खेल is of खेलना. Any other word is its own stem."""
    likeliest: str | None
    """The class in which that stem is best known."""
    open_classes: list[str]


class Lexicon:
    """Listed entries, by their spelled-out form. `known` stems help to tell a stem from a dictionary form."""

    def __init__(self, grammar: Grammar, path: Path | None, known: Weights) -> None:
        self._known = known
        self._grammar = grammar
        self._slots = grammar.slots
        self.entries: dict[str, list[LexiconEntry]] = defaultdict(list)
        self.roots: dict[str, tuple[str, PlacedStr]] = {}
        """The root of each stem whose root is listed, and where."""
        self.settled: set[str] = set()
        """The stems of lexicon.tsv. They are derived only from other listed stems."""
        word = grammar.alphabet.word
        unsplit = grammar.rules.never_split
        grammar.alphabet.expect(unsplit)
        for text, (split, *_) in zip(unsplit, grammar.splits(map(word, unsplit)), strict=True):
            self.roots[split.base] = split.base, text
            for word_class in grammar.open_classes(split):
                self._add(split.base, word_class, text)
        for name, paradigms in grammar.rules.irregular.items():
            grammar.alphabet.expect(form for forms in paradigms.values() for form in forms)
            for meaning, forms in paradigms.items():
                self._add_irregular(name, meaning, forms)
        rows = list(_read_rows(path, self._slots.classes)) if path and path.is_file() else []
        grammar.alphabet.expect(text for text, *_ in rows)
        headwords = self.headwords([word(text.removesuffix(AS_WRITTEN), text) for text, *_ in rows])
        for headword, row in zip(headwords, rows, strict=True):
            self._add_row(headword, *row)
        for root, stems in grammar.rules.roots.items():
            self.roots |= {word(stem): (word(root), stem) for stem in stems}

    def headwords(self, words: Sequence[str]) -> Iterator[Headword]:
        grammar, classes = self._grammar, self._slots.classes
        splits = list(grammar.splits(words))
        stems = [split.base for some in splits for split in some]
        weights = dict(zip(stems, self._known.by_class(stems), strict=True))
        for some in splits:
            word = some[0].base
            best = dict.fromkeys(classes, word)
            for name in grammar.citations if len(some) > 1 else ():
                cited = [stem for stem in grammar.cited_stems(some, name) if len(stem) > 1]
                # A stem may end as a dictionary form does by chance, as पहना does.
                best[name] = max([*cited, word], key=lambda stem: weights[stem][classes.index(name)])
            known = [weights[stem][number] for number, stem in enumerate(best.values())]
            likeliest = classes[known.index(max(known))] if any(known) else None
            yield Headword(word, best, likeliest, grammar.open_classes(some[0]))

    def _add_row(self, headword: Headword, text: PlacedStr, name: PlacedStr, root: str) -> None:
        """Add a line of lexicon.tsv. With no class, a word known best as a dictionary form has only that."""
        word, stems, likeliest, classes = headword
        if text.endswith(AS_WRITTEN):
            stems = dict.fromkeys(stems, word)
        if name:
            classes = self._slots.classes_named(name)
        elif likeliest and stems[likeliest] != word:
            classes = [likeliest]
        for word_class in classes:
            self._add(stem := stems[word_class], word_class, text)
            self.settled.add(stem)
            if root:
                self.roots[stem] = self._grammar.alphabet.word(root, text), text

    def _add_irregular(self, name: PlacedStr, meaning: PlacedStr, forms: list[PlacedStr]) -> None:
        first, *filled = map(str.strip, meaning.split("+"))
        word = self._grammar.alphabet.word
        stem = word(first, meaning)
        named = {
            found: tuple(self._slot_of(found, slot, meaning) for slot in filled)
            for found in self._slots.classes_named(name)
        }
        classes = {found: slots for found, slots in named.items() if self._ending_at(found, slots)}
        if not classes:
            message = f"no pattern of '{name}' has the slot '{filled[-1]}'; add it under 'words'"
            raise ParakhError(message, meaning.place)
        for word_class, slots in classes.items():
            if not any(entry[:3] == (stem, word_class, ()) for entry in self.entries[stem]):
                self._add(stem, word_class, meaning)
            positions = self._ending_at(word_class, slots)
            for form in forms:
                entry = LexiconEntry(stem, word_class, slots, positions, not form.endswith("-"), form)
                self.entries[word(form.removesuffix("-"), form)].append(entry)

    def _slot_of(self, word_class: str, name: str, origin: PlacedStr) -> str:
        """The slot that `name` means for this class: one that the class has, preferring an exact match."""
        slots = covered("slot", name, self._slots.of_slot, origin)
        return max(slots, key=lambda slot: (bool(self._ending_at(word_class, (slot,))), slot == name))

    def _add(self, stem: str, word_class: str, origin: PlacedStr) -> None:
        positions = self._ending_at(word_class, ())
        alone = bool(positions & self._slots.word_ends)
        self.entries[stem].append(LexiconEntry(stem, word_class, (), positions, alone, origin))

    def _ending_at(self, word_class: str, filled: tuple[str, ...]) -> int:
        slots = self._slots
        return slots.of_class[word_class] & slots.of_slot[filled[-1] if filled else STEM] & slots.inflecting


def _read_rows(path: Path, classes: Collection[str]) -> Iterator[tuple[PlacedStr, PlacedStr, str]]:
    """Each word, its class and its root. Spaces may stand for the first tab, and other columns are notes."""
    for number, line in enumerate(read_lines(path), 1):
        place = Place(path, number)
        entry, _, root = line.replace('"', "").partition("#")[0].partition(ROOT_MARK)
        columns = filter(str.strip, entry.split("\t"))
        word, _, name = " ".join(" ".join(islice(columns, 2)).split()).partition(" ")
        if not word or [word.lower(), name.lower()] == _HEADER:
            continue
        if any(mark in word for mark in ",;"):
            raise ParakhError("put a tab between the word and its class", place)
        if word.lower() in ("class", *classes):
            raise ParakhError("the word should be in the first column, and its class in the second", place)
        cells = PlacedStr(word), PlacedStr(name)
        for cell in cells:
            cell.place = place
        yield *cells, root.partition("\t")[0].strip()
