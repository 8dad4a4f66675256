"""Reads workbooks, and writes them back or anew."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO

from parakh.tables import Format, MarkedRows, Table
from parakh_plugins.xlsx.grid import Grid
from parakh_plugins.xlsx.looks import REVIEW
from parakh_plugins.xlsx.new import SHEET_TYPES, new_workbook
from parakh_plugins.xlsx.package import CONTENT_TYPES
from parakh_plugins.xlsx.patch import RowMarks, SheetPatch, with_review_style
from parakh_plugins.xlsx.table import WorkbookTable, read_workbook

_PLAIN = f"{SHEET_TYPES}.sheet.main+xml"
_WITH_MACROS = "application/vnd.ms-excel.sheet.macroEnabled.main+xml"

logger = logging.getLogger(__name__)


class Xlsx(Format):
    """An Excel workbook."""

    # Excel will not open a file whose extension belies this.
    content_type = _PLAIN

    def read(self, path: Path) -> Table:
        return read_workbook(path)

    def write(self, stream: BinaryIO, table: Table, rows: MarkedRows, added: Sequence[str]) -> None:
        if isinstance(table, WorkbookTable):
            stream.write(self._written_back(table, rows, added))
        else:
            stream.write(new_workbook(table, rows, added, self.content_type))

    def _written_back(self, table: WorkbookTable, rows: MarkedRows, added: Sequence[str]) -> bytes:
        book = table.workbook
        if self.content_type == _PLAIN and book.package.linked(book.part, "vbaProject"):
            raise book.package.error(
                "the workbook has macros, which .xlsx cannot hold; name the output .xlsm"
            )
        rows = list(rows)
        marks: dict[Grid, dict[int, Any]] = {grid: {} for grid in table.grids}
        for row, values in rows:
            marks[row.origin.grid][row.origin.number] = values
        if any(len(marks[grid]) < len(grid.rows) for grid in table.grids):
            # With rows taken out, formulas, charts and comments would point at the wrong ones.
            logger.info("Only some rows of %s are written, so they go into a new workbook.", table.path)
            return new_workbook(table, rows, added, self.content_type)
        with book.package.reading():
            return book.package.changed(self._changes(table, marks, added))

    def _changes(
        self, table: WorkbookTable, marks: Mapping[Grid, RowMarks], added: Sequence[str]
    ) -> dict[str, bytes]:
        book, kind = table.workbook, self.content_type.encode()
        types = book.package.read(CONTENT_TYPES)
        changes = {CONTENT_TYPES: types.replace(_PLAIN.encode(), kind).replace(_WITH_MACROS.encode(), kind)}
        style = None
        if REVIEW in added and book.styles:
            changes[book.styles], style = with_review_style(book.package.document(book.styles))
        for grid in table.grids:
            changes |= SheetPatch(grid, added).parts(marks[grid], style)
        return changes


class Xlsm(Xlsx):
    """An Excel workbook that may have macros. They are kept, and never run."""

    content_type = _WITH_MACROS
