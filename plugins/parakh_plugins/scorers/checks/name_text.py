"""One side of a pair, as the check of names reads it."""

from collections.abc import Container, Iterable
from itertools import compress

import regex

from parakh.plugin import lazy
from parakh_plugins.matching.check import MatchedPair, SideName
from parakh_plugins.matching.words import ScannedWord
from parakh_plugins.scorers.checks.name_words import Kind, NameLexicon

_SHORTEST_NAME = 3
_OPENER = regex.compile(r"[:\p{Quotation_Mark}\p{Sentence_Terminal}]")


def may_be_name(word: ScannedWord) -> bool:
    return not (word.common or word.numeral or len(word.form) < _SHORTEST_NAME or word.form.islower())


class NameText:
    """A source or a translation. `at` is an index into its `words`, which leave out punctuation."""

    def __init__(self, pair: MatchedPair, side: SideName, lexicon: NameLexicon) -> None:
        scanned, matched = (
            (pair.source, pair.matches.source) if side == "source" else (pair.output, pair.matches.output)
        )
        self.text, self.words, self.places = scanned.text, scanned.words, scanned.places
        self.lexicon, self.side = lexicon, side
        self.part = matched.scanned.part(pair.row)
        self.credit: list[float] = matched.credit[self.part].tolist()

    def sounds(self, at: int) -> tuple[str, ...]:
        return self.lexicon.pronounce(self.words[at].form)

    def kind(self, at: int) -> Kind:
        return self.lexicon.kinds[self.words[at].form] if may_be_name(self.words[at]) else Kind.ORDINARY

    def like_names(self, among: Iterable[int]) -> list[int]:
        """Those of these words whose kind is not ordinary."""
        chosen = [at for at in among if may_be_name(self.words[at])]
        return list(compress(chosen, self.lexicon.kinds.of([self.words[at].form for at in chosen])))

    def is_capitalised(self, at: int) -> bool:
        return 0 <= at < len(self.words) and self.words[at].form[0].isupper()

    def is_acronym(self, at: int) -> bool:
        form = self.words[at].form
        return sum(map(str.isupper, form)) > sum(map(str.islower, form))

    def needs_capital(self, at: int) -> bool:
        """Whether the word would have a capital anyway: it opens a sentence, or is in a heading."""
        return at == 0 or bool(_OPENER.fullmatch(self.text.forms[self.places[at] - 1])) or self.is_heading

    @lazy
    def is_heading(self) -> bool:
        return not any(word.form.islower() and not word.common for word in self.words)

    def continues_name(self, at: int, step: int) -> bool:
        """Whether the word just before (-1) or after (1) this one may be part of the same name."""
        beside = at + step
        touches = self.is_capitalised(beside) and self.places[beside] - self.places[at] == step
        return touches and not self.needs_capital(beside)

    def near(self, at: int, other: "NameText", reach: int) -> range:
        """The other text's words within reach of where this word's counterpart is likely to be."""
        middle = at * len(other.words) // len(self.words)
        return range(max(middle - reach, 0), min(middle + reach + 1, len(other.words)))

    def likeliest_first(self, at: int, other: "NameText", among: range) -> list[int]:
        """Counterparts have about the same credit, so a search is short if it starts there."""
        return sorted(among, key=lambda one: abs(other.credit[one] - self.credit[at]))

    def has_stem(self, among: range, stems: Container[str]) -> bool:
        return any(word.stem in stems for word in self.words[among.start : among.stop])

    def quote(self, first: int, last: int) -> str:
        return self.text.text[self.text.spans[self.places[first]][0] : self.text.spans[self.places[last]][1]]
