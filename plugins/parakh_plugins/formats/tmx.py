"""TMX translation memories."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import countOf
from typing import Any, NamedTuple

from parakh.plugin import Place, __version__, lazy
from parakh.plugin.formats import Rival, Row, Table
from parakh_plugins.localisation.base import BilingualFormat, BilingualTable, language_cells, markup_of
from parakh_plugins.localisation.inline import exact_text
from parakh_plugins.localisation.marks import (
    AUTHOR,
    Marks,
    Selection,
    base_language,
    cells_of,
    read_value,
    write_value,
)
from parakh_plugins.localisation.notes import write_note
from parakh_plugins.localisation.units import UniqueNames, Unit
from parakh_plugins.xmltree.document import Document, Element
from parakh_plugins.xmltree.edits import Edits, escaped, escaped_segment, quoted

_OUR_PROP = f"x-{AUTHOR}-"
_OUR_NOTE = f"{AUTHOR}: "
_ANY_LANGUAGE = "*all*"
_ANNOTATIONS = ("note", "prop")


class _Unit(NamedTuple):
    element: Element
    source: Element
    source_lang: str
    targets: dict[Element, str]
    """Its other variants, each with its language."""


class TmxTable(BilingualTable):
    """A row for each variant of a unit other than its source."""

    def _parse(self, content: bytes) -> Iterable[Row]:
        self._document = Document(content, self.path)
        root = self._document.root("tmx")
        header = next(self._document.find(["header"]), root)
        self._source_lang = _stated_source(header) or self._likely_source(header)
        units = list(self._translated_units())
        # Rivals anywhere in the file give every row an engine.
        self._has_rivals = any(len(set(unit.targets.values())) < len(unit.targets) for unit in units)
        ids = UniqueNames()
        self._units = [(unit.element, self._read_rows(unit, ids)) for unit in units]
        return (row for _, row in self._variants())

    def marked(self, selection: Selection) -> bytes:
        edits = Edits(self._document)
        for unit, rows in self._units:
            judged = {variant: selection.get(row) for variant, row in rows.items() if selection.concerns(row)}
            kept = len(rows) - countOf(judged.values(), None)
            if not kept:
                edits.remove(unit)
                continue
            for holder in (unit, *judged) if judged else ():
                for child in holder.elements:
                    if child.name in _ANNOTATIONS and child.prefix == holder.prefix and _is_ours(child):
                        edits.remove(child)
            for variant, marks in judged.items():
                if marks is None:
                    edits.remove(variant)
                else:
                    following = unit.child("tuv") if kept == 1 else variant.child("seg")
                    assert following
                    edits.add_before(following, _marks(marks, unit.prefix))
        return edits.result()

    def accepts(self, other: Table) -> bool:
        return isinstance(other, TmxTable) and not (self._has_rivals or other._has_rivals)

    def with_translations(self, chosen: Mapping[Any, Rival]) -> Table:
        edits = Edits(self._document)
        for variant, row in self._variants():
            rival = chosen.get(row.origin)
            if rival and rival.row.cells["translation"] != row.cells["translation"]:
                edits.fill(variant.children("seg")[0], markup_of(rival))
        return TmxTable(edits.result(), self.path)

    def with_rivals(self, rivals: Mapping[Any, Sequence[Rival]]) -> Table:
        edits = Edits(self._document)
        for variant, row in self._variants():
            tuv, seg, language = variant.tag, f"{variant.prefix}seg", quoted(_language(variant))
            added = (
                f"<{tuv} xml:lang={language} creationid={quoted(rival.system)}>"
                f"<{seg}>{markup_of(rival)}</{seg}></{tuv}>"
                for rival in rivals.get(row.origin, ())
            )
            edits.add_after(variant, added)
        return TmxTable(edits.result(), self.path)

    @lazy
    def markups(self) -> dict[Any, str]:
        markup = Edits(self._document).markup
        return {row.origin: markup(variant.child("seg")) for variant, row in self._variants()}

    def _variants(self) -> Iterator[tuple[Element, Row]]:
        return (pair for _, rows in self._units for pair in rows.items())

    def _likely_source(self, header: Element) -> str:
        """The source language where the header allows any: its `adminlang`, or else the first variant's."""
        first = next(self._document.find(["tu"]), header)
        codes = [_language(variant) for variant in first.children("tuv")]
        own = [code for code in codes if base_language(code) == base_language(header.get("adminlang"))]
        return next(iter(own + codes), "")

    def _translated_units(self) -> Iterator[_Unit]:
        """Each `<tu>` that has a source and a translation."""
        for unit in self._document.find(["tu"]):
            variants = {tuv: _language(tuv) for tuv in unit.children("tuv") if tuv.child("seg")}
            source = _in_language(variants, _stated_source(unit) or self._source_lang)
            if source and len(variants) > 1:
                yield _Unit(unit, source, variants.pop(source), variants)

    def _read_rows(self, unit: _Unit, ids: UniqueNames) -> dict[Element, Row]:
        element, source, source_lang, targets = unit
        segment = {"segment": ids.distinct(name)} if (name := element.get("tuid")) else {}
        engines: dict[str, UniqueNames] = defaultdict(UniqueNames)
        shared, rows = element.children("prop"), {}
        for variant, language in targets.items():
            system = self._has_rivals and engines[language].distinct(_engine(variant))
            cells = {
                **segment,
                **({"system": system} if system else {}),
                "source": _text(source),
                "translation": _text(variant),
                **language_cells(source_lang, language),
            }
            if (own := variant.children("prop")) or shared:
                cells = _other_props(shared + own) | cells | _our_props(own + shared * (len(targets) == 1))
            rows[variant] = Row(cells, Place(self.path, variant.line), variant.start)
        return rows


def _in_language(variants: Mapping[Element, str], wanted: str) -> Element | None:
    """The first variant with this code, or else the first in its language."""
    for key in (str.lower, base_language):
        for variant, code in variants.items():
            if key(code) == key(wanted):
                return variant
    return None


def _stated_source(element: Element) -> str:
    stated = element.get("srclang")
    return "" if stated.lower() == _ANY_LANGUAGE else stated


def _language(variant: Element) -> str:
    """Before TMX 1.3 the attribute was `lang`."""
    return variant.get("xml:lang") or variant.get("lang")


def _engine(variant: Element) -> str:
    return variant.inherited("creationid") or variant.inherited("creationtool") or "candidate"


def _text(variant: Element) -> str:
    seg = variant.child("seg")
    return exact_text(seg) if seg else ""


def _is_ours(annotation: Element) -> bool:
    if annotation.name == "note":
        return annotation.text.lstrip().startswith(_OUR_NOTE)
    return annotation.get("type").startswith(_OUR_PROP)


def _our_props(props: Iterable[Element]) -> dict[str, Any]:
    ours = filter(_is_ours, props)
    return cells_of({prop.get("type").removeprefix(_OUR_PROP): read_value(prop.text) for prop in ours})


def _other_props(props: Iterable[Element]) -> dict[str, str]:
    """Other tools' properties by type, with the values of a repeated type joined."""
    found = defaultdict(list)
    for prop in props:
        if (kind := prop.get("type")) and not kind.startswith(_OUR_PROP):
            found[kind].append(prop.text.strip())
    return {kind: "|".join(values) for kind, values in found.items()}


def _marks(marks: Marks, prefix: str) -> Iterator[str]:
    """A note for people, and a property of each mark for programs."""
    if note := write_note(marks):
        yield f"<{prefix}note>{escaped(_OUR_NOTE + note)}</{prefix}note>"
    for name, value in marks.items():
        yield _prop(_OUR_PROP + name, write_value(value), prefix)


def _prop(kind: str, text: str, prefix: str = "") -> str:
    return f"<{prefix}prop type={quoted(kind)}>{escaped(text)}</{prefix}prop>"


class Tmx(BilingualFormat):
    """TMX, with two languages or more."""

    reader = TmxTable

    def compose(self, units: Sequence[Unit]) -> Iterator[str]:
        language = quoted(units[0].source_lang if units else _ANY_LANGUAGE)
        yield '<?xml version="1.0" encoding="UTF-8"?>'
        yield '<tmx version="1.4">'
        yield (
            f'  <header creationtool="{AUTHOR}" creationtoolversion="{__version__}" segtype="sentence"'
            f' o-tmf="{AUTHOR}" adminlang="und" srclang={language} datatype="plaintext"/>'
        )
        yield "  <body>"
        yield from (f"    {line}" for unit in units for line in _unit_lines(unit))
        yield "  </body>"
        yield "</tmx>"


def _unit_lines(unit: Unit) -> Iterator[str]:
    yield f"<tu tuid={quoted(unit.id)} srclang={quoted(unit.source_lang)}>"
    yield f"  <tuv xml:lang={quoted(unit.source_lang)}>{_seg(unit.source)}</tuv>"
    for text, system, others, _ in unit.translations:
        engine = f" creationid={quoted(system)}" * bool(system)
        props = "".join(_prop(f"x-{column.removeprefix('x-')}", cell) for column, cell in others.items())
        yield f"  <tuv xml:lang={quoted(unit.target_lang)}{engine}>{props}{_seg(text)}</tuv>"
    yield "</tu>"


def _seg(text: str) -> str:
    return "<seg>" + escaped_segment(text, 'type="{type}"') + "</seg>"
