"""One text and its layers (words, stems, roots and tags). Each is computed on first use."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, starmap
from typing import TYPE_CHECKING, NamedTuple, overload

import regex

from parakh.packs.parts import Layer, Reading, Remark
from parakh.support.memo import lazy
from parakh.text.clean import clean, original_spans
from parakh.text.escaping import escaped_spans, unescape
from parakh.text.literals import MARKUP_SIGN, split_prose

if TYPE_CHECKING:
    from parakh.packs.language import Language

Span = tuple[int, int]

_GIVEN_TOKEN = regex.compile(r"[^ \t]+")


def touches(span: Span, others: Iterable[Span]) -> bool:
    """Whether a span shares a character with any of the others."""
    return any(start < span[1] and span[0] < end for start, end in others)


@dataclass(frozen=True)
class Token:
    """A token with all its layers. `text` is `start:end` of the text as it was given."""

    text: str
    start: int
    end: int
    word: str
    stem: str
    root: str
    suffixes: tuple[str, ...]
    tag: str | None
    upos: str | None
    feats: dict[str, str] = field(default_factory=dict, hash=False)
    """Its morphological features, as Universal Dependencies names them: `{"Number": "Plur"}`."""


class Reasons(NamedTuple):
    """The entries and rules behind one token's stem and tag."""

    stem: list[Remark]
    tag: list[Remark]


class Analysis(Sequence[Token]):
    """A text in one language: a sequence of `Token`s, and each layer as a plain list.

    `Language.analyze` makes one. Scorers read `cleaned` and the layers, never `text`, so that Unicode
    encoding cannot change a score.

    Args:
        text: The text as the user gave it.
        language: The language whose tokeniser, stemmer and tagger are used.
        tokenized: Split the text at spaces and tabs only.
        entities: HTML entities, such as `&quot;`, to read as their characters.
    """

    def __init__(
        self, text: str, language: Language, *, tokenized: bool = False, entities: Collection[str] = ()
    ) -> None:
        self.text = text
        self._entities = entities
        self._unescaped = unescape(text, entities) if entities else text
        self.language = language
        self._tokenized = tokenized

    @lazy
    def cleaned(self) -> str:
        """The text in NFC, without invisible characters."""
        return clean(self._unescaped)

    @property
    def prose(self) -> Analysis:
        """The same text, read as if it had no tags or placeholders. Spans are still those of `text`."""
        return self if self._prose is None else self._prose

    @lazy
    def _prose(self) -> Analysis | None:
        if not MARKUP_SIGN.search(self._unescaped):
            return None
        pieces = split_prose(self.cleaned)
        return None if [text for _, text in pieces] == [self.cleaned.strip()] else _Prose(self, pieces)

    @lazy
    def forms(self) -> list[str]:
        """The tokens as they stand in `cleaned`, with their capitals and spelling."""
        if self._tokenized:
            return [clean(self.text[start:end]) for start, end in self.spans]
        return self.language.tokeniser.forms(self._unescaped)

    @lazy
    def words(self) -> list[str]:
        """The normal form of each token, punctuation included."""
        if self._tokenized or "forms" in vars(self):  # A text is split only once.
            return list(map(self.language.normaliser.word, self.forms))
        return self.language.tokeniser.words(self._unescaped)

    @lazy
    def stems(self) -> list[str]:
        """Each word without its inflection, by its likeliest reading. This needs no tagger."""
        return [parse.stem for parse in self.language.parse_many(self.words)]

    @lazy
    def roots(self) -> list[str]:
        """Each word without its inflection or derivation."""
        return [parse.root for parse in self.language.parse_many(self.words)]

    @lazy
    def tags(self) -> list[str]:
        """Each word's part of speech, in the language's own tag set."""
        return self.language.tagger.tag(self.words)

    def layer(self, name: Layer) -> list[str]:
        """The `words`, `stems`, `roots` or `tags`.

        Args:
            name: `word`, `stem`, `root` or `tag`.
        """
        layer: list[str] = getattr(self, f"{name}s")
        return layer

    @lazy
    def spans(self) -> list[Span]:
        """Where each token stands in `text`."""
        if self._tokenized:
            return [token.span() for token in _GIVEN_TOKEN.finditer(self.text)]
        spans, end, find = [], 0, self.cleaned.index
        for form in self.forms:
            start = find(form, end)
            end = start + len(form)
            spans.append((start, end))
        return spans if self._is_clean else list(starmap(self.original_span, spans))

    def original_span(self, start: int, end: int) -> Span:
        """The span of `text` that a span of `cleaned` came from.

        Args:
            start: The offset in `cleaned` of the span's first character.
            end: The offset just after its last character.
        """
        if self._is_clean:
            return start, end
        if start >= end:
            return 0, 0
        return self._origins[start][0], self._origins[end - 1][1]

    @lazy
    def _is_clean(self) -> bool:
        return self.cleaned == self.text

    @lazy
    def _origins(self) -> list[Span]:
        spans = original_spans(self._unescaped)
        if not self._entities:
            return spans
        escaped = list(escaped_spans(self.text, self._entities))
        return [(escaped[start][0], escaped[end - 1][1]) for start, end in spans]

    @lazy
    def tokens(self) -> list[Token]:
        """Every layer at once. The tags are None where the language has no tagger.

        A token has the reading that suits its tag, so its stem may differ from that in `stems`.
        """
        tags: Sequence[str | None] = self.tags if self.language.has("tagger") else self._universal
        tokens = []
        for (start, end), word, readings, number, tag, upos in zip(
            self.spans, self.words, self._readings, self._chosen, tags, self._universal, strict=True
        ):
            reading = readings[number]
            stem, root, suffixes, _ = reading.parse
            # The features of a noun would be wrong for a word that is tagged as a verb.
            feats = dict(reading.feats) if upos in reading.upos or not self._has_context else {}
            text = self.text[start:end]
            tokens.append(Token(text, start, end, word, stem, root, suffixes, tag, upos, feats))
        return tokens

    @lazy
    def _readings(self) -> list[Sequence[Reading]]:
        return self.language.readings_many(self.words)

    @lazy
    def _universal(self) -> Sequence[str | None]:
        if not self.language.has("tagger"):
            return [None] * len(self.words)
        return self.language.tagger.universal(self.words, self.tags)

    @lazy
    def _has_context(self) -> bool:
        """Whether the tags say more than the words do. A word alone, as in a word list, has no context."""
        return len(self.words) > 1 and self.language.has("tagger")

    @lazy
    def _chosen(self) -> list[int]:
        """For each word, the index of its first reading that suits its tag, or 0."""
        if not self._has_context:
            return [0] * len(self.words)
        return [
            next((number for number, reading in enumerate(readings) if upos in reading.upos), 0)
            for readings, upos in zip(self._readings, self._universal, strict=True)
        ]

    def explain(self) -> list[Reasons]:
        """For each token, the entries and rules that decided it, with their lines, and its rival readings."""
        language, words = self.language, self.words
        tags = language.tagger.explain(words) if language.has("tagger") else [[] for _ in words]
        return list(map(Reasons, self._explain_stems(), tags))

    def _explain_stems(self) -> Iterator[list[Remark]]:
        language, words = self.language, self.words
        if not language.has("stemmer"):
            yield from ([] for _ in words)
            return
        reasons = iter(
            language.stemmer.explain_many(list(filter(None, words)), list(compress(self._chosen, words)))
        )
        for word, readings, chosen, upos in zip(
            words, self._readings, self._chosen, self._universal, strict=True
        ):
            yield [*next(reasons), *_rivals(readings, chosen, upos)] if word else []

    @overload
    def __getitem__(self, index: int) -> Token: ...
    @overload
    def __getitem__(self, index: slice) -> list[Token]: ...
    def __getitem__(self, index: int | slice) -> Token | list[Token]:
        return self.tokens[index]

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __len__(self) -> int:
        return len(self.forms)

    def __repr__(self) -> str:
        return f"Analysis({self.text!r}, language={self.language.code!r})"


def split_together(analyses: Sequence[Analysis], language: Language) -> None:
    """Find the `forms` of texts that were not given tokenised. This is quicker than one by one."""
    found = language.tokeniser.forms_many(analysis._unescaped for analysis in analyses)
    for analysis, forms in zip(analyses, found, strict=True):
        analysis.forms = forms


def _rivals(readings: Sequence[Reading], chosen: int, upos: str | None) -> Iterator[Remark]:
    for number, rival in enumerate(readings):
        if number != chosen:
            cause = f", passed over: it cannot be {upos}" if number < chosen else ""
            yield Remark(f"rival reading {rival}, probability {rival.probability:.2f}{cause}")


class _Prose(Analysis):
    """An analysis of the pieces of a text that lie between its tags and placeholders."""

    def __init__(self, whole: Analysis, pieces: list[tuple[int, str]]) -> None:
        super().__init__(whole.text, whole.language)
        self.cleaned = "".join(text for _, text in pieces)
        self.forms = self.language.tokeniser.split(self.cleaned)
        self._prose = None
        self._is_clean = False
        self._pieces = pieces
        # Not `whole` itself, which holds this: a cycle would keep both until the next collection.
        self._whole = Analysis(whole.text, whole.language, entities=whole._entities)

    @lazy
    def words(self) -> list[str]:
        return list(map(self.language.normaliser.word, self.forms))

    def original_span(self, start: int, end: int) -> Span:
        if start >= end:
            return 0, 0
        return self._whole.original_span(self._offsets[start], self._offsets[end - 1] + 1)

    @lazy
    def _offsets(self) -> list[int]:
        return [offset for start, text in self._pieces for offset in range(start, start + len(text))]
