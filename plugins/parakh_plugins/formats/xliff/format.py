"""XLIFF 1.2 and 2.x."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from parakh.plugin import Place, lazy
from parakh.plugin.formats import Rival, Row, Table
from parakh_plugins.formats.xliff.issues import (
    ITS,
    OUR_ISSUES,
    Error,
    IssueWriter,
    its_prefix,
    list_ids,
)
from parakh_plugins.formats.xliff.limits import limit_cells
from parakh_plugins.formats.xliff.segments import OURS_IN_1, Version, Version1, Version2
from parakh_plugins.formats.xliff.units import TARGET, Address, TargetSlot, XliffUnit, leave_out, put_target
from parakh_plugins.localisation.base import BilingualFormat, BilingualTable, language_cells, markup_of
from parakh_plugins.localisation.inline import segment_text
from parakh_plugins.localisation.marks import AUTHOR, Selection
from parakh_plugins.localisation.units import UNKNOWN_LANGUAGE, MarkedTranslation, UniqueNames, Unit
from parakh_plugins.xmltree.document import Document, Element
from parakh_plugins.xmltree.edits import Edits, escaped, escaped_segment, quoted

_NOT_INLINE = (ITS, "http://www.w3.org/2001/XMLSchema-instance")
_EMPTY_FILE = (AUTHOR, UNKNOWN_LANGUAGE, UNKNOWN_LANGUAGE), iter(list[Unit]())
_CHARACTER = 'id="char{id}" ctype="{type}"'

_UnitErrors = dict[Address, Sequence[Error]]
"""The errors of a unit's translations, by segment and engine."""


class XliffTable(BilingualTable):
    """A row for each segment's target, and for each of its candidates."""

    def _parse(self, content: bytes) -> Iterable[Row]:
        self._document = Document(content, self.path)
        self._root = self._document.root("xliff")
        self._version = Version2() if self._root.get("version").startswith("2") else Version1(self._root)
        found = self._document.find([self._version.unit])
        units = [XliffUnit(element, self._version) for element in found]
        segments = [segment for unit in units for segment in unit.segments]
        self._has_candidates = any(segment.candidates for segment in segments)
        self._translated = any(segment_text(segment.target) for segment in segments)
        self._fillable = all(segment.can_take_target for segment in segments)
        self._units = list(zip(units, self._read_rows(units), strict=True))
        return (row for _, rows in self._units for row in rows.values())

    def marked(self, selection: Selection) -> bytes:
        edits = Edits(self._document)
        needed: dict[str, str] = {}
        errors: list[_UnitErrors | None] = []
        removed, holders, leaves_out = [], set[Element](), len(selection) < len(self._rows)
        for unit, rows in self._units:
            given = {slot: marks for slot, row in rows.items() if (marks := selection.get(row)) is not None}
            if not given and any(map(selection.concerns, rows.values())):
                removed.append(unit.element)
                continue
            holder = unit.element
            while holder.parent and holder.parent not in holders:
                holders.add(holder := holder.parent)
            if not given:
                errors.append(None)
                continue
            prefix, declared = its_prefix(unit.element)
            rating = f"{prefix}:locQualityRatingScore"
            unit.unmark(rows, rating, edits)
            if leaves_out:
                given = leave_out(list(rows), given, edits)
            unit.mark(given, rating, edits)
            wrong = {slot: marks["errors"] for slot, marks in given.items() if marks.get("errors")}
            addresses = unit.addresses(given) if wrong else {}
            errors.append({addresses[slot]: found for slot, found in wrong.items()} if wrong else {})
            if not declared and (wrong or edits.attribute(unit.element, rating)):
                needed[f"xmlns:{prefix}"], needed[f"{prefix}:version"] = ITS, "2.0"
            edits.settle()
        _remove_units(removed, holders, self._version, edits)
        edits.set(self._root, needed)
        if any(errors) or OUR_ISSUES.encode() in self._document.data:
            # Issues go on the text as it is once candidates have been promoted or left out.
            return self._with_issues(Document(edits.result(), self.path), errors)
        return edits.result()

    def _with_issues(self, document: Document, errors: Sequence[_UnitErrors | None]) -> bytes:
        """`errors` has an entry for each unit, which is None for one that was not judged."""

        def units() -> Iterator[tuple[Element, _UnitErrors | None]]:
            return zip(document.find([self._version.unit]), errors, strict=True)

        left = (element for element, found in units() if found is None) if None in errors else ()
        edits = Edits(document)
        writer = IssueWriter(edits, {name for element in left for name in list_ids(element)})
        has_earlier = OUR_ISSUES.encode() in document.data
        for element, found in units():
            if found is not None and (found or has_earlier):
                unit = XliffUnit(element, self._version)
                addressed = unit.addresses(unit.slots(targets=True)).items()
                writer.renew(unit, {slot: found[address] for slot, address in addressed if address in found})
                edits.settle()
        return edits.result()

    def accepts(self, other: Table) -> bool:
        return (
            isinstance(other, XliffTable)
            and self._translated
            and self._fillable
            and not (self._has_candidates or other._has_candidates)
            and other._dialect <= self._dialect
            and all(self._code_data.get(key, data) >= data for key, data in other._code_data.items())
        )

    def with_translations(self, chosen: Mapping[Any, Rival]) -> Table:
        edits = Edits(self._document)
        for _, rows in self._units:
            for slot, row in rows.items():
                rival = chosen.get(row.origin)
                if rival and rival.row.cells["translation"] != row.cells["translation"]:
                    put_target(slot.segment, markup_of(rival), edits)
            edits.settle()
        return XliffTable(edits.result(), self.path)

    def with_rivals(self, rivals: Mapping[Any, Sequence[Rival]]) -> Table:
        edits = Edits(self._document)
        for unit, rows in self._units:
            candidates = {
                slot.segment: [(rival.system, markup_of(rival)) for rival in rivals[row.origin]]
                for slot, row in rows.items()
                if rivals.get(row.origin)
            }
            if candidates:
                self._version.add_candidates(unit.element, candidates, edits)
                edits.settle()
        return XliffTable(edits.result(), self.path)

    @lazy
    def markups(self) -> dict[Any, str]:
        markup = Edits(self._document).markup
        return {row.origin: markup(slot.text) for _, rows in self._units for slot, row in rows.items()}

    @lazy
    def _dialect(self) -> set[tuple[str, str]]:
        """The major version, and the namespaces that inline tags may rely on."""
        declared = {(name, uri) for name, uri in self._root.attributes.items() if uri not in _NOT_INLINE}
        return {("version", self._version.unit), *(pair for pair in declared if pair[0].startswith("xmlns"))}

    @lazy
    def _code_data(self) -> dict[str, set[tuple[str, str]]]:
        """In 2.x, the original markup that each unit's codes refer to by id."""
        return {
            row.cells["segment"]: {(data.get("id"), data.text) for data in unit.element.descendants("data")}
            for unit, rows in self._units
            for row in rows.values()
        }

    def _read_rows(self, units: Sequence[XliffUnit]) -> Iterator[dict[TargetSlot, Row]]:
        """Each unit's rows. In a file with candidates and only empty targets, those are skipped."""
        ids, files = UniqueNames(), [_file_name(unit.element) for unit in units]
        several_files, targets = len(set(files)) > 1, self._translated or not self._has_candidates
        for number, (unit, file) in enumerate(zip(units, files, strict=True), 1):
            element, limits = unit.element, limit_cells(unit.element)
            name = element.get("id") or str(number)
            name = ids.distinct(f"{file}#{name}" if several_files else name)
            rows: dict[TargetSlot, Row] = {}
            for slot, address in unit.addresses(unit.slots(targets)).items():
                (segment, system), source, text = address, slot.segment.source, slot.text
                cells = {
                    **({"file": file} if file else {}),
                    "segment": f"{name}/{segment}" if segment else name,
                    **({"system": system or TARGET} if self._has_candidates else {}),
                    "source": segment_text(source),
                    "translation": segment_text(text),
                    **self._languages(source, text),
                    **limits,
                    **unit.cells(address),
                }
                rows[slot] = Row(cells, Place(self.path, (text or source).line), (element.start, len(rows)))
            yield rows

    def _languages(self, source: Element, text: Element | None) -> Mapping[str, str]:
        of_source, of_target = self._version.languages
        return language_cells(
            source.inherited(of_source) or source.get("xml:lang"),
            source.inherited(of_target) or (text.get("xml:lang") if text else ""),
        )


def _file_name(unit: Element) -> str:
    file = unit.ancestor("file")
    return file.get("original") or file.get("id") if file else ""


def _remove_units(removed: Sequence[Element], holders: set[Element], version: Version, edits: Edits) -> None:
    """Remove units, and the groups that this empties. `holders` are the ancestors of the units that stay."""

    @cache
    def is_emptied(element: Element) -> bool:
        return element.name == "group" and element not in holders and "bin-unit" not in edits.whole(element)

    for outermost in removed:
        while outermost.parent and is_emptied(outermost.parent):
            outermost = outermost.parent
        edits.remove(outermost)
        file = outermost.parent
        if isinstance(version, Version2) and file and file.name == "file" and file not in holders:
            # The schema wants a unit or a group in every file, and a file in every document.
            edits.add_before(outermost, [f'<{file.prefix}group id="{AUTHOR}-empty"/>'])
            holders.add(file)


class Xliff(BilingualFormat):
    """XLIFF 1.2 or 2.x. A new file is 1.2, which more tools read."""

    reader = XliffTable

    def compose(self, units: Sequence[Unit]) -> Iterator[str]:
        yield '<?xml version="1.0" encoding="UTF-8"?>'
        yield '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">'
        candidates = any(len(unit.translations) > 1 for unit in units)
        files = groupby(units, lambda unit: (unit.file, unit.source_lang, unit.target_lang))
        # The schema wants a file, even if no row is left for it.
        for (file, source, target), group in files if units else [_EMPTY_FILE]:
            languages = f"source-language={quoted(source)}"
            languages += f" target-language={quoted(target)}" * (target != UNKNOWN_LANGUAGE)
            yield f'  <file original={quoted(file)} datatype="plaintext" {languages}>'
            yield "    <body>"
            yield from (f"      {line}" for unit in group for line in _unit_lines(unit, candidates))
            yield "    </body>"
            yield "  </file>"
        yield "</xliff>"


def _unit_lines(unit: Unit, candidates: bool) -> Iterator[str]:
    yield f'<trans-unit id={quoted(unit.id)} xml:space="preserve">'
    yield f"  <source>{escaped_segment(unit.source, _CHARACTER)}</source>"
    for translation in unit.translations:
        if candidates:
            yield f'  <alt-trans origin={quoted(translation.system)} {OURS_IN_1} xml:space="preserve">'
            yield from (f"    {line}" for line in _translation_lines(translation))
            yield "  </alt-trans>"
        else:
            yield from (f"  {line}" for line in _translation_lines(translation))
    yield "</trans-unit>"


def _translation_lines(translation: MarkedTranslation) -> Iterator[str]:
    yield f"<target>{escaped_segment(translation.text, _CHARACTER)}</target>"
    for column, text in translation.others.items():
        yield f"<note>{escaped(f'{column}: {text}')}</note>"
