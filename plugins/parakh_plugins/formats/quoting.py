"""Tells the two kinds of TSV apart: one encloses cells in quotes as CSV does, and in one quotes are text."""

from collections.abc import Iterable
from dataclasses import dataclass

from parakh_plugins.formats.fields import QUOTED, QuoteError, Record, is_guarded


@dataclass
class _Signs:
    """What the cells show, when the rows are the same whether or not quotes enclose."""

    escaped: int = 0
    """Cells that only quoting explains."""
    stray: int = 0
    """Cells with a quote that a quoting program would have doubled."""
    enclosed: int = 0
    unlike_excel: bool = False
    """Excel also encloses every cell that has a comma, and no others."""

    def add(self, field: str) -> None:
        quoted = QUOTED.fullmatch(field) if '"' in field else None
        if quoted is None:
            self.stray += '"' in field
            self.unlike_excel |= "," in field
        elif '"' in quoted[1] or is_guarded(quoted[1]):
            self.escaped += 1
        else:
            self.enclosed += 1
            self.unlike_excel |= "," not in field

    def show_quoting(self) -> bool:
        if self.escaped or self.stray:
            return self.escaped > self.stray
        return not (self.enclosed and self.unlike_excel)


def quotes_enclose(header: list[str], records: Iterable[Record]) -> bool:
    """Judge a whole file, given as it reads if quotes do enclose. Keeping rows aligned comes first."""
    if any(QUOTED.fullmatch(field) for field in header if field.count('"') > 2) or all(
        QUOTED.fullmatch(field) for field in header if field
    ):
        return True
    signs, joins_whole_rows = _Signs(), False
    try:
        for _, fields in records:
            written = "\t".join(fields)
            if "\n" in written or written.count("\t") >= len(fields):
                widths = {line.count("\t") + 1 for line in written.split("\n")}
                if len(fields) == len(header) and widths != {len(header)} and not _are_rows(written, header):
                    return True
                joins_whole_rows |= _are_rows(written, header)
            if '"' in written:
                for field in fields:
                    signs.add(field)
            else:
                signs.unlike_excel |= "," in written
    except QuoteError:
        return False
    return not joins_whole_rows and signs.show_quoting()


def _are_rows(written: str, header: list[str]) -> bool:
    """Whether each line is a full row by itself."""
    return all(line.count("\t") + 1 == len(header) for line in written.split("\n") if line.strip())
