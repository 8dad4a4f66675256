"""What XLIFF, TMX and PO have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, ClassVar

from parakh.plugin import NoRowsError, Place, collector_paused, lazy
from parakh.plugin.files import read_bytes
from parakh.plugin.formats import Format, MarkedRows, MergingTable, Rival, Row, Table
from parakh_plugins.localisation.marks import Selection, base_language, marks_of
from parakh_plugins.localisation.units import Unit, units_of

_COLUMNS = ("file", "segment", "system", "source", "translation", "source_lang", "target_lang")
_NO_LANGUAGE = ("", "und", "x-unknown")


class BilingualTable(MergingTable):
    """A row's `origin` says where in the file its translation is."""

    def __init__(self, content: bytes, path: Path) -> None:
        super().__init__(path, [])
        # Parsing takes far longer than anything else, and the file is held whole in any case.
        with collector_paused():
            self._rows = list(self._parse(content))
        found = dict.fromkeys(chain.from_iterable(row.cells for row in self._rows))
        codes = {row.cells.get("target_lang", "") for row in self._rows}
        self.target_languages = set(map(base_language, codes)) - {""}
        self.multilingual = len(self.target_languages) > 1
        if not found:
            raise NoRowsError(
                "the file has nothing to translate; give one with sources and targets", Place(path)
            )
        self.columns = [name for name in dict.fromkeys([*_COLUMNS, *found]) if name in found]

    def rows(self) -> Iterator[Row]:
        return iter(self._rows)

    @abstractmethod
    def _parse(self, content: bytes) -> Iterable[Row]:
        """The rows. This also learns what is needed to write them back."""

    @abstractmethod
    def marked(self, selection: Selection) -> bytes:
        """The file with the selection's marks in place of ours, and without the rows that it leaves out."""

    @lazy
    @abstractmethod
    def markups(self) -> dict[Any, str]:
        """By `origin`, each translation as another file of this format would have to hold it."""


def markup_of(rival: Rival) -> str:
    assert isinstance(rival.table, BilingualTable)
    return rival.table.markups[rival.row.origin]


@lru_cache(256)
def language_cells(source: str, target: str) -> Mapping[str, str]:
    stated = {"source_lang": source, "target_lang": target}
    return {name: code for name, code in stated.items() if code.lower() not in _NO_LANGUAGE}


class BilingualFormat(Format):
    bilingual = True
    reader: ClassVar[type[BilingualTable]]

    @abstractmethod
    def compose(self, units: Sequence[Unit]) -> Iterator[str]:
        """The lines of a new file, without marks, that has a row for each of the units' translations."""

    def read(self, path: Path) -> Table:
        return self.reader(read_bytes(path), path)

    def write(self, stream: BinaryIO, table: Table, rows: MarkedRows, added: Sequence[str]) -> None:
        if isinstance(table, self.reader):
            marked = ((row, marks_of({**row.cells, **values})) for row, values in rows)
            judged = table.target_languages & {
                self.context.languages.get("target_lang", ""),
                *self.context.judged,
            }
            selection = Selection(marked, judged)
            with collector_paused():
                stream.write(table.marked(selection))
            return
        units = units_of(table, rows, added, self.context)
        content = "".join(f"{line}\n" for line in self.compose(units)).encode()
        if units:
            new = self.reader(content, table.path)
            marks = (translation.marks for unit in units for translation in unit.translations)
            content = new.marked(Selection(zip(new.rows(), marks, strict=True)))
        stream.write(content)
