"""gettext's PO catalogues."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, takewhile
from typing import Any

from parakh.plugin import ParakhError, Place, lazy
from parakh.plugin.files import decode_text, encode_like
from parakh.plugin.formats import Rival, Row, Table
from parakh_plugins.formats.po.entries import Parser, PoEntry, written
from parakh_plugins.localisation.base import BilingualFormat, BilingualTable, language_cells, markup_of
from parakh_plugins.localisation.marks import AUTHOR, Marks, Selection, cells_of
from parakh_plugins.localisation.notes import EARLIER_VALUES, read_note, write_note
from parakh_plugins.localisation.units import UNKNOWN_LANGUAGE, UniqueNames, Unit

# Templates say CHARSET, and tools leave the other two on files that they save as UTF-8.
_LEGACY_CHARSET = re.compile(r"charset=(?!utf-?(?:8|16)|(?:us-)?ascii|charset)([\w.:-]+)", re.IGNORECASE)
# msgmerge drops this kind of comment, so a score does not outlive its source text.
_OUR_COMMENT = f"#. {AUTHOR}: "
_FORM = "form"
_MADE_FUZZY = frozenset({EARLIER_VALUES, "made_fuzzy"})
"""A note with one of these says that we made its entry fuzzy. The second is that of release 0.1.0."""
_FORM_COUNT = re.compile(r"nplurals\s*=\s*(\d+)")
_MAX_LENGTH = re.compile(r"#,.*\bmax-length:(\d+)")
_FUZZY = re.compile(r",\s*fuzzy(?![\w-])")
# Translators put their own names in these.
_CREDITS = {
    ("", "translator-credits"),
    ("", "translator_credits"),
    ("NAME OF TRANSLATORS", "Your names"),
    ("EMAIL OF TRANSLATORS", "Your emails"),
}


class PoTable(BilingualTable):
    """A row for each entry, or for each of its plural forms."""

    holds_rivals = False

    def _parse(self, content: bytes) -> Iterator[Row]:
        self._start, self._lines = content[:4], decode_text(content, self.path).split("\n")
        entries = list(Parser(self._lines, self.path).entries())
        header = next((entry["msgstr"] for entry in entries if _is_header(entry)), "")
        fields = {
            name.strip().lower(): value.strip()
            for name, _, value in (line.partition(":") for line in header.split("\n"))
        }
        if legacy := _LEGACY_CHARSET.search(fields.get("content-type", "")):
            message = f"its header has charset={legacy[1]}; save it as UTF-8, with charset=UTF-8"
            raise ParakhError(message, Place(self.path))
        self._languages = language_cells(fields.get("x-source-language", ""), fields.get("language", ""))
        forms = _FORM_COUNT.search(fields.get("plural-forms", ""))
        self._forms_needed = forms[1] if forms else ""
        self._entries = [
            entry
            for entry in entries
            if not (_is_header(entry) or (entry["msgctxt"], entry["msgid"]) in _CREDITS)
        ]
        return self._read_rows()

    def marked(self, selection: Selection) -> bytes:
        def lines_of(entry: PoEntry, rows: list[Row]) -> list[str]:
            given = [marks for marks in map(selection.get, rows) if marks is not None]
            # An entry with only some of its plural forms would be broken.
            if len(given) < len(rows):
                return []
            return [*self._comments(entry, given), *self._lines[entry.body : entry.end]]

        return self._rewritten(lines_of)

    def accepts(self, other: Table) -> bool:
        return isinstance(other, PoTable)

    def with_translations(self, chosen: Mapping[Any, Rival]) -> Table:
        def lines_of(entry: PoEntry, rows: list[Row]) -> list[str]:
            rivals = [chosen.get(row.origin) or Rival("", self, row) for row in rows]
            if [rival.row.cells["translation"] for rival in rivals] == entry.translations:
                return self._lines[entry.start : entry.end]
            comments, body = self._unmarked(entry), self._lines[entry.body : entry.end]
            line_end = self._line_end(entry)
            # A translation that nobody has checked must not reach users through another file.
            if any(map(_is_fuzzy, rivals)) and not _has_fuzzy(comments):
                comments = _with_fuzzy(comments, line_end)
            keywords = (keyword for keyword in entry.pieces if keyword.startswith("msgstr"))
            forms = (f"{key} {markup_of(one)}{line_end}" for key, one in zip(keywords, rivals, strict=True))
            return [*comments, *takewhile(lambda line: not line.lstrip().startswith("msgstr"), body), *forms]

        return PoTable(self._rewritten(lines_of), self.path)

    @lazy
    def markups(self) -> dict[Any, str]:
        return {row.origin: written(row.cells["translation"]) for row in self.rows()}

    @lazy
    def fuzzy_origins(self) -> set[Any]:
        return {
            row.origin
            for entry, rows in self._rows_by_entry()
            if _has_fuzzy(self._unmarked(entry))
            for row in rows
        }

    def _line_end(self, entry: PoEntry) -> str:
        return "\r" * self._lines[entry.body].endswith("\r")

    def _rewritten(self, lines_of: Callable[[PoEntry, list[Row]], list[str]]) -> bytes:
        """The file with new lines for each entry, and all that lies between entries as it is."""
        lines, done = [], 0
        for entry, rows in self._rows_by_entry():
            lines += [*self._lines[done : entry.start], *lines_of(entry, rows)]
            done = entry.end
        return encode_like("\n".join([*lines, *self._lines[done:]]), self._start)

    def _rows_by_entry(self) -> Iterator[tuple[PoEntry, list[Row]]]:
        by_entry = groupby(self._rows, lambda row: row.origin[0])
        return ((entry, list(rows)) for entry, (_, rows) in zip(self._entries, by_entry, strict=True))

    def _read_rows(self) -> Iterator[Row]:
        ids = UniqueNames()
        for entry in self._entries:
            context = f"{entry['msgctxt']}|" * ("msgctxt" in entry.pieces)
            notes = {str(note.pop(_FORM, 0)): note for note in self._notes(entry)}
            for form, translation in enumerate(entry.translations):
                marks = {
                    name: value for name, value in notes.get(str(form), {}).items() if name not in _MADE_FUZZY
                }
                cells = {
                    "segment": ids.distinct(context + entry["msgid"] + f"[{form}]" * _is_plural(entry)),
                    "source": _source(entry, form),
                    "translation": translation,
                }
                place = Place(self.path, entry.body + 1)
                cells |= dict(self._languages) | cells_of(marks)
                yield Row(cells, place, (entry.body, form), facts=self._facts(entry, form))

    def _facts(self, entry: PoEntry, form: int) -> dict[str, str]:
        """For the checks: what msgfmt insists on, and the length limit that Weblate writes."""
        facts = {"strict_line_breaks": "1"}
        if _is_plural(entry) and form == len(entry.translations) - 1:
            facts |= {"plural_forms": str(form + 1), "plural_forms_needed": self._forms_needed}
        limit = next(filter(None, map(_MAX_LENGTH.match, self._lines[entry.start : entry.body])), None)
        return facts | ({"max_length": limit[1]} if limit else {})

    def _notes(self, entry: PoEntry) -> list[Marks]:
        comments = self._lines[entry.start : entry.body]
        return [
            read_note(line.removeprefix(_OUR_COMMENT)) for line in comments if line.startswith(_OUR_COMMENT)
        ]

    def _unmarked(self, entry: PoEntry) -> list[str]:
        """The entry's comments as they were before any run of ours."""
        lines = [line for line in self._lines[entry.start : entry.body] if not line.startswith(_OUR_COMMENT)]
        return (
            _without_fuzzy(lines) if any(_MADE_FUZZY & note.keys() for note in self._notes(entry)) else lines
        )

    def _comments(self, entry: PoEntry, given: Sequence[Marks]) -> list[str]:
        """The entry's comments, with our marks renewed."""
        lines, line_end = self._unmarked(entry), self._line_end(entry)
        notes = [
            ({_FORM: form} if _is_plural(entry) else {}) | marks for form, marks in enumerate(given) if marks
        ]
        if any(marks.get("review") for marks in given) and any(entry.translations) and not _has_fuzzy(lines):
            notes[0][EARLIER_VALUES] = {"fuzzy": None}
            lines = _with_fuzzy(lines, line_end)
        at = _position(lines, "#:", "#,", "#|")
        return [*lines[:at], *(_OUR_COMMENT + write_note(note) + line_end for note in notes), *lines[at:]]


def _is_header(entry: PoEntry) -> bool:
    return not entry["msgid"] and "msgctxt" not in entry.pieces


def _is_plural(entry: PoEntry) -> bool:
    return "msgid_plural" in entry.pieces


def _source(entry: PoEntry, form: int) -> str:
    """The source of a form. Form 0 translates the singular, unless it has the plural's placeholders."""
    if not _is_plural(entry):
        return entry["msgid"]
    one, many, given = (
        text.count("%") + text.count("{")
        for text in (entry["msgid"], entry["msgid_plural"], entry.translations[0])
    )
    singular = form == 0 and len(entry.translations) > 1 and not one != many == given
    return entry["msgid" if singular else "msgid_plural"]


def _position(lines: Sequence[str], *kinds: str) -> int:
    return next((number for number, line in enumerate(lines) if line.startswith(kinds)), len(lines))


def _has_fuzzy(lines: Sequence[str]) -> bool:
    return any(line.startswith("#,") and _FUZZY.search(line) for line in lines)


def _is_fuzzy(rival: Rival) -> bool:
    return isinstance(rival.table, PoTable) and rival.row.origin in rival.table.fuzzy_origins


def _with_fuzzy(lines: list[str], line_end: str) -> list[str]:
    at = _position(lines, "#,")
    if at < len(lines):
        return [*lines[:at], lines[at].replace("#,", "#, fuzzy,", 1), *lines[at + 1 :]]
    at = _position(lines, "#|")
    return [*lines[:at], f"#, fuzzy{line_end}", *lines[at:]]


def _without_fuzzy(lines: list[str]) -> list[str]:
    others = (line for line in lines if line.rstrip() != "#, fuzzy")
    return [_FUZZY.sub("", line) if line.startswith("#,") else line for line in others]


class Po(BilingualFormat):
    """A gettext catalogue."""

    reader = PoTable

    def compose(self, units: Sequence[Unit]) -> Iterator[str]:
        languages = {(unit.source_lang, unit.target_lang) for unit in units}
        source, target = languages.pop() if len(languages) == 1 else (UNKNOWN_LANGUAGE,) * 2
        fields = {"Language": target, "X-Source-Language": source, "MIME-Version": "1.0"}
        fields |= {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
        yield from ('msgid ""', 'msgstr ""')
        yield from (
            written(f"{name}: {value}\n") for name, value in fields.items() if value != UNKNOWN_LANGUAGE
        )
        contexts = UniqueNames()
        for unit in units:
            for text, system, others, _ in unit.translations:
                yield ""
                yield from (f"#. {' '.join(f'{column}: {cell}'.split())}" for column, cell in others.items())
                if text and _line_ends(text) != _line_ends(unit.source):
                    yield "#, fuzzy"  # msgfmt refuses the whole file otherwise.
                context = f"{unit.id} {system}" if len(unit.translations) > 1 else unit.id
                yield f"msgctxt {written(contexts.distinct(context))}"
                yield f"msgid {written(unit.source)}"
                yield f"msgstr {written(text)}"


def _line_ends(text: str) -> tuple[bool, bool]:
    return text.startswith("\n"), text.endswith("\n")
