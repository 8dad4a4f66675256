"""A text as coverage and the checks see it: its prose words, its literals and its numbers."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache

import regex

from parakh.analysis import Analysis
from parakh.packs.identify import Recogniser
from parakh.packs.language import Language
from parakh.text.literals import Literal, find_literals
from parakh.text.tokeniser import is_word
from parakh_plugins.coverage.numerals import Numeral, Numerals
from parakh_plugins.coverage.quantities import Quantity, find_quantities
from parakh_plugins.coverage.rules import CHECKS, CheckRules

WORDS_REMEMBERED = 50_000
# Signs such as µ and º belong to no script.
_LETTER = regex.compile(r"[\p{L}--\p{Script=Common}--[ªº]]", regex.V1)


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """A token that is a word or a number. There is one for each form, however often it occurs."""

    form: str
    normal: str
    own: bool
    """Whether it has letters of its language's script."""
    foreign: bool
    """Whether it has letters of another."""
    common: bool
    numeral: Numeral | None


@dataclass(frozen=True, slots=True)
class Reading:
    """`words` are those outside `literals`, and `places` their places among all the tokens."""

    words: list[Word]
    places: list[int]
    literals: list[Literal]
    quantities: list[Quantity]
    vocabulary: frozenset[str]
    """The normal form of every token, those in literals too."""


class Reader:
    """Reads the texts of one language."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.rules = language.read(CHECKS, CheckRules)
        self.numerals = Numerals(language)
        self.recogniser = Recogniser(language)
        self._word = lru_cache(WORDS_REMEMBERED)(self._read_word)

    def read(self, text: Analysis) -> Reading:
        tokens = list(map(self._word, text.forms))
        if literals := find_literals(text.cleaned):
            _blank_literals(tokens, text, literals)
        words = list(filter(None, tokens))
        places = [place for place, word in enumerate(tokens) if word]
        numerals = [(place, word.numeral) for place, word in zip(places, words, strict=True) if word.numeral]
        quantities = find_quantities(numerals, text.words, self.numerals.joiners) if numerals else []
        return Reading(words, places, literals, quantities, frozenset(text.words))

    def _read_word(self, form: str) -> Word | None:
        if not is_word(form):
            return None
        normal = self.language.normaliser.word(form)
        rest = self.language.script_letter.sub("", form) if self.language.folder else _LETTER.sub("", form)
        foreign = _LETTER.search(rest) is not None
        common = normal in self.recogniser.common
        return Word(form, normal, rest != form, foreign, common, self.numerals.read(normal))


def _blank_literals(tokens: list[Word | None], text: Analysis, literals: list[Literal]) -> None:
    spans = [text.original_span(literal.start, literal.end) for literal in literals]
    ends = [end for _, end in spans]
    for place, (start, end) in enumerate(text.spans):
        following = bisect_right(ends, start)
        if following < len(spans) and spans[following][0] < end:
            tokens[place] = None
