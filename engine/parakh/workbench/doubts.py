"""The guessed and doubtful stems of a corpus, as a table that a person corrects and gives back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from parakh.packs.language import Language
from parakh.packs.parts import Correction, Reading
from parakh.support import progress
from parakh.support.batches import batches
from parakh.support.errors import ParakhError, Place
from parakh.tables import Row, Table
from parakh.tables.headers import header_key

COLUMNS = ("count", "word", "stem", "class", "root", "confirmed", "doubt", "rivals", "other forms", "was")
_SURE = 0.8
"""A learned stem is doubtful if its readings have less of a word's probability than this."""
_FORMS_SHOWN = 4
_NOT_CONFIRMED = ("", "no", "n", "false", "0")


class Doubt(NamedTuple):
    """A stem to review, with the commonest of the words that are in doubt."""

    occurrences: int
    word: str
    reading: Reading
    rivals: list[Reading]
    other_forms: list[str]

    def cells(self) -> dict[str, object]:
        """Its row of the table. `was` repeats the cells that may be edited, so that an edit shows."""
        editable = self.reading.parse.stem, self.reading.word_class, self.reading.parse.root
        kind = "guessed" if self.reading.guessed else "doubtful"
        context = "; ".join(map(str, self.rivals)), " ".join(self.other_forms), " / ".join(editable)
        return dict(zip(COLUMNS, (self.occurrences, self.word, *editable, "", kind, *context), strict=True))


class DoubtTable(Table):
    """Doubts, in the shape that any format can write."""

    def __init__(self, path: Path, doubts: Sequence[Doubt]) -> None:
        super().__init__(path, list(COLUMNS))
        self._doubts = doubts

    def rows(self) -> Iterator[Row]:
        return (Row(doubt.cells(), Place(self.path)) for doubt in self._doubts)


def find_doubts(language: Language, lines: Iterable[str]) -> list[Doubt]:
    """The stems that are in no lexicon or have a close rival, most frequent first."""
    counts: Counter[str] = Counter()
    for line in progress.track(lines, "Reading"):
        counts.update(language.analyze(line).words)
    forms: dict[tuple[str, str], list[str]] = defaultdict(list)
    words = [word for word, _ in counts.most_common() if language.script_letter.match(word)]
    doubtful = {}
    for batch in batches(progress.track(words, "Stemming"), len):
        for word, readings in zip(batch, language.readings_many(batch), strict=True):
            if _is_in_doubt(readings):
                doubtful[word] = readings
                forms[readings[0].parse.stem, readings[0].word_class].append(word)
    doubts = []
    for word, *others in forms.values():
        best, *rest = doubtful[word]
        rivals = [one for one in rest if one.parse.stem != best.parse.stem]
        occurrences = sum(counts[form] for form in (word, *others))
        doubts.append(Doubt(occurrences, word, best, rivals, others[:_FORMS_SHOWN]))
    return sorted(doubts, key=lambda doubt: -doubt.occurrences)


def read_corrections(table: Table, language: Language) -> Iterator[Correction]:
    """The rows that were edited or confirmed. In a table with no `was` column, that is every row."""
    names = {header_key(column): column for column in table.columns}
    columns = {name: table.column(name) for name in ("word", "stem")}
    columns |= {name: names[name] for name in ("class", "root", "confirmed", "was") if name in names}
    if "was" not in columns and "doubt" in names:
        message = "the column 'was' is gone, so your edits cannot be told from guesses; put it back"
        raise ParakhError(message, Place(table.path))
    normal = language.normaliser.word
    for row in table.rows():
        cells = defaultdict(str, {name: table.text(row, column).strip() for name, column in columns.items()})
        word, stem, root = (normal(cells[name]) for name in ("word", "stem", "root"))
        word_class = " ".join(cells["class"].split())
        old_stem, old_class, old_root = (*map(str.strip, cells["was"].split("/")), "", "")[:3]
        new_stem = stem != normal(old_stem)
        new_class = "class" in columns and word_class.casefold() != old_class.casefold()
        new_root = "root" in columns and root != normal(old_root)
        confirmed = cells["confirmed"].casefold() not in _NOT_CONFIRMED
        if not (word or stem) or not (new_stem or new_class or new_root or confirmed):
            continue
        if not (word and stem):
            raise ParakhError("a row needs a word and its stem; fill them in or delete the row", row.place)
        if not language.script_letter.search(word):
            cure = "save the table in Unicode, as .xlsx or as CSV UTF-8"
            raise ParakhError(f"'{word}' has no {language.manifest.script} letters; {cure}", row.place)
        # The class and root that were guessed for a wrong stem do not hold for the right one.
        word_class = "" if new_stem and not new_class else word_class
        yield Correction(word, stem, word_class, "" if new_stem and not new_root else root, row.place)


def _is_in_doubt(readings: Sequence[Reading]) -> bool:
    best = readings[0]
    share = sum(one.probability for one in readings if one.parse.stem == best.parse.stem)
    return not best.listed and (best.guessed or share < _SURE)
