"""The `terminology` scorer."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain

from pydantic import Field

from parakh.plugin import (
    Aligner,
    Analysis,
    Batch,
    Flag,
    Language,
    LocalPath,
    ParakhError,
    Place,
    Rendering,
    Scorer,
    Settings,
    Signals,
    Span,
)
from parakh.plugin.formats import extension_of, is_table, read_table
from parakh_plugins.matching.check import SideName
from parakh_plugins.scorers.terminology.glossary import GlossaryEntry, read_entries, read_tbx
from parakh_plugins.scorers.terminology.renderings import RenderingFinder
from parakh_plugins.scorers.terminology.terms import Occurrence, TermFinder, inside_literals

FLAG = "terminology"


class Terminology(Scorer, Aligner):
    """Flags a term that is not rendered as a glossary requires, a name that is not kept, a forbidden term."""

    class Options(Settings):
        glossary: LocalPath = Field(description="a table of terms and their translations, or a TBX file")
        cap: float = Field(default=75, ge=0, le=100, description="the highest score of a flagged output")

    options: Options

    local_flags = (FLAG,)

    def prepare(self) -> None:
        self.caps = {FLAG: self.options.cap}
        for language in (self.source, self.target):
            if language.has("stemmer"):
                self.require(language, "stemmer")
        self._renderings = RenderingFinder(self.target)
        entries = list(self._entries())
        _stem_together(self.source, (self.source.analyze(entry.term) for entry in entries))
        self._finder = TermFinder(entries, self.source)
        anywhere = (entry for entry in entries if entry.is_forbidden and not entry.term)
        self._always_forbidden = {text for entry in anywhere for text in entry.alternatives()}
        if not (self._finder or self._always_forbidden):
            message = f"the glossary has no terms from {self.source.name} to {self.target.name}"
            raise ParakhError(f"{message}; add some, or give another", Place(self.options.glossary))

    def score(self, batch: Batch) -> Signals:
        _stem_together(self.source, (segment.source for segment in batch))
        occurrences = [self._finder.find(segment.source) for segment in batch]
        terms = (term for found in occurrences for _, its_terms in found for term in its_terms)
        renderings = {text for term in terms for text in (*term.renderings, *term.forbidden)}
        outputs = (output for _, output in batch.pairs)
        _stem_together(self.target, chain(outputs, map(self.target.analyze, renderings)))
        flags = []
        for segment, found in zip(batch, occurrences, strict=True):
            flags += [
                list(self._flags(segment.source, found, text)) if found or self._always_forbidden else []
                for text in segment.outputs
            ]
        return Signals(flags=flags)

    def renderings(self, batch: Batch) -> Iterator[Rendering]:
        for row, (source, output) in enumerate(batch.pairs):
            for span, terms in self._finder.find(source):
                known = {text for term in terms for text in (*term.renderings, *term.forbidden)}
                if places := [
                    place for found in self._renderings.find(known, output).values() for place in found
                ]:
                    yield Rendering(row, span, max(places, key=lambda place: place[1] - place[0]), True)

    def _entries(self) -> Iterator[GlossaryEntry]:
        path, registry = self.options.glossary, self.workspace.registry
        codes = self.source.code, self.target.code
        code_of = cache(lambda name: self.workspace.language(name).code)
        if extension_of(path) == "tbx":
            return read_tbx(path, *codes, code_of)
        if not is_table(path, registry):
            raise ParakhError("a glossary is a table or a termbase; give a .csv, .xlsx or .tbx", Place(path))
        return read_entries(read_table(path, registry), *codes, code_of)

    def _flags(self, source: Analysis, found: list[Occurrence], output: Analysis) -> Iterator[Flag]:
        renderings = {text for _, terms in found for term in terms for text in term.renderings}
        forbidden = {text for _, terms in found for term in terms for text in term.forbidden}
        forbidden |= self._always_forbidden
        sought = renderings | forbidden | {source.text[slice(*span)] for span, _ in found}
        present = self._renderings.find(sought, output)
        allowed_spans = [span for text in renderings for span in present.get(text, ())]
        misused = _misused(
            {text: present[text] for text in forbidden & present.keys()}, allowed_spans, output
        )
        for span in sorted(misused):
            yield _flag(span, "translation", f"'{output.text[slice(*span)]}' is a forbidden term")
        for span, terms in found:
            written = source.text[slice(*span)]
            allowed = list(dict.fromkeys(text for term in terms for text in term.renderings))
            kept = any(term.kept for term in terms)
            if allowed and present.keys().isdisjoint(allowed) and not (kept and written in present):
                choices = " or ".join(f"'{text}'" for text in allowed)
                rule = "is not to be translated" if kept and len(allowed) == 1 else f"should be {choices}"
                yield _flag(span, "source", f"'{written}' {rule}")


def _stem_together(language: Language, texts: Iterable[Analysis]) -> None:
    """New words cost far less in one call than text by text, and the language keeps what it finds."""
    language.parse_many([word for text in texts for word in text.words])


def _misused(forbidden: Mapping[str, list[Span]], allowed: list[Span], output: Analysis) -> set[Span]:
    """A forbidden term may stand in code, or within a rendering that this or another term allows."""
    in_code = inside_literals(output) if forbidden else set()
    return {
        (start, end)
        for spans in forbidden.values()
        for start, end in spans
        if in_code.isdisjoint((start, end))
        and not any(first <= start and end <= last for first, last in allowed)
    }


def _flag(span: Span, side: SideName, detail: str) -> Flag:
    return Flag(FLAG, *span, side, detail, category="terminology", level="major")
