"""A new workbook of one sheet, with a frozen header and a filter."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from parakh.errors import ParakhError, Place
from parakh.tables import MarkedRows, Table, find_columns
from parakh_plugins.xlsx import looks
from parakh_plugins.xlsx.looks import tag
from parakh_plugins.xlsx.package import CONTENT_TYPES, packed
from parakh_plugins.xlsx.references import MAX_COLUMNS, MAX_ROWS, Area, letters
from parakh_plugins.xlsx.values import cell_markup, days_of

SHEET_TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = {"xmlns": f"{_SCHEMAS}/spreadsheetml/2006/main"}
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TEXT_WIDTH = 60
_HEADER, _TEXT, _GUARDED, _DAY, _MOMENT = "12345"
_WRAPPED = '<alignment vertical="top" wrapText="1"/>'
_STYLES = f"""\
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>\
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>\
<fills count="2"><fill><patternFill patternType="none"/></fill>\
<fill><patternFill patternType="gray125"/></fill></fills>\
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>\
<cellXfs count="6"><xf/><xf fontId="1" applyFont="1"/><xf applyAlignment="1">{_WRAPPED}</xf>\
<xf applyAlignment="1" quotePrefix="1">{_WRAPPED}</xf>\
<xf numFmtId="14" applyNumberFormat="1"/><xf numFmtId="22" applyNumberFormat="1"/></cellXfs>\
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>\
<dxfs count="1">{looks.review_style()}</dxfs>"""
_FROZEN_HEADER = """\
<sheetViews><sheetView workbookViewId="0">\
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>"""


def new_workbook(table: Table, rows: MarkedRows, added: Sequence[str], content_type: str) -> bytes:
    sheets = tag("sheets", {}, tag("sheet", {"name": "Translations", "sheetId": 1, "r:id": "worksheet"}))
    parts = {
        CONTENT_TYPES: _content_types(content_type),
        "_rels/.rels": _links(officeDocument="xl/workbook.xml"),
        "xl/workbook.xml": tag("workbook", {**_MAIN, "xmlns:r": _LINKS}, sheets),
        "xl/_rels/workbook.xml.rels": _links(worksheet="worksheets/sheet1.xml", styles="styles.xml"),
        "xl/styles.xml": tag("styleSheet", _MAIN, _STYLES),
        "xl/worksheets/sheet1.xml": _sheet(table, rows, added),
    }
    declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
    return packed((name, (declaration + content).encode()) for name, content in parts.items())


def _sheet(table: Table, rows: MarkedRows, added: Sequence[str]) -> str:
    names = list(dict.fromkeys([*table.columns, *added]))
    if len(names) > MAX_COLUMNS:
        raise ParakhError(
            f"a sheet holds only {MAX_COLUMNS:,} columns; write .csv or .jsonl", Place(table.path)
        )
    lines = list(_rows(table, names, rows, added))
    area = Area(1, 1, len(names), max(len(lines), 2))
    content = [_FROZEN_HEADER, _widths(table, names), tag("sheetData", {}, "".join(lines))]
    content.append(tag("autoFilter", {"ref": area}))
    if looks.REVIEW in added:
        content.append(looks.review_rule(area, names.index(looks.REVIEW) + 1, style=0, priority=1))
    return tag("worksheet", _MAIN, tag("dimension", {"ref": area}) + "".join(content))


def _widths(table: Table, names: list[str]) -> str:
    roles = find_columns(table, {})
    texts = {name for role in ("source", "translation", "reference") for name in roles.candidates(role)}
    widths = (
        looks.column_width(column, name, _TEXT_WIDTH) if name in texts else looks.column_width(column, name)
        for column, name in enumerate(names, 1)
    )
    return tag("cols", {}, "".join(tag("col", width) for width in widths))


def _rows(table: Table, names: list[str], rows: MarkedRows, added: Sequence[str]) -> Iterator[str]:
    yield _row(1, [(name, _HEADER) for name in names], Place(table.path))
    for number, (row, marks) in enumerate(rows, 2):
        if number > MAX_ROWS:
            raise ParakhError(f"a sheet holds only {MAX_ROWS:,} rows; write .csv or .parquet", row.place)
        cells = row.cells | {name: looks.mark_value(marks.get(name)) for name in added}
        yield _row(number, [_styled(cells.get(name)) for name in names], row.place)


def _row(number: int, cells: list[tuple[Any, str]], place: Place) -> str:
    markup = (cell_markup(f"{letters(column)}{number}", *cell, place) for column, cell in enumerate(cells, 1))
    return f'<row r="{number}">{"".join(markup)}</row>'


def _styled(value: Any) -> tuple[Any, str]:
    if isinstance(value, str) and value:
        # The guard keeps it text even after somebody edits the cell.
        return value, _GUARDED if value[0] in "=+-@'" else _TEXT
    if days := days_of(value):
        return days, _MOMENT if isinstance(value, datetime) else _DAY
    return value, ""


def _links(**targets: str) -> str:
    links = ({"Id": kind, "Type": f"{_LINKS}/{kind}", "Target": target} for kind, target in targets.items())
    content = "".join(tag("Relationship", link) for link in links)
    return tag("Relationships", {"xmlns": f"{_SCHEMAS}/package/2006/relationships"}, content)


def _content_types(workbook: str) -> str:
    defaults = {"rels": "application/vnd.openxmlformats-package.relationships+xml", "xml": "application/xml"}
    parts = {
        "/xl/workbook.xml": workbook,
        "/xl/styles.xml": f"{SHEET_TYPES}.styles+xml",
        "/xl/worksheets/sheet1.xml": f"{SHEET_TYPES}.worksheet+xml",
    }
    content = [tag("Default", {"Extension": name, "ContentType": kind}) for name, kind in defaults.items()]
    content += [tag("Override", {"PartName": name, "ContentType": kind}) for name, kind in parts.items()]
    return tag("Types", {"xmlns": f"{_SCHEMAS}/package/2006/content-types"}, "".join(content))
