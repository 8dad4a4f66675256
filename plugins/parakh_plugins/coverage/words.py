"""What coverage and the checks know of one token. It is worked out once, however often the token occurs."""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray

from parakh.memo import BatchMemo
from parakh.packs.identify import Recogniser
from parakh.packs.language import Language
from parakh.ragged import unpack
from parakh.text.tokeniser import is_word
from parakh_plugins.coverage.numerals import Numeral, Numerals
from parakh_plugins.coverage.rules import CHECKS, CheckRules

WORDS_REMEMBERED = 60_000
# Signs such as µ and º belong to no script.
_LETTER = regex.compile(r"[\p{L}--\p{Script=Common}--[ªº]]", regex.V1)
_SENTENCE_END = regex.compile(r"\p{Sentence_Terminal}")
_TRUTHS = ("is_word", "own", "foreign", "common", "numeral", "ends_sentence")
_FACTS = np.dtype([("key", np.int64), ("letters", np.int32), *((name, bool) for name in _TRUTHS)], align=True)
_pack_facts = struct.Struct("qi6?0q").pack

Facts = NDArray[Any]
"""A record for each word: its fields as truths, `is_word`, `ends_sentence`, and the `key` and the number
of `letters` of its normal form."""


@dataclass(slots=True)
class Word:
    form: str
    normal: str
    own: bool
    """Whether it has letters of its language's script."""
    foreign: bool
    """Whether it has letters of another."""
    common: bool
    numeral: Numeral | None
    facts: bytes


def facts_of(words: Sequence[Word]) -> Facts:
    return unpack([word.facts for word in words], _FACTS)


class Reader:
    """Reads the tokens of one language."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.rules = language.read(CHECKS, CheckRules)
        self.numerals = Numerals(language)
        self.recogniser = Recogniser(language)
        self.words = BatchMemo(self._read, WORDS_REMEMBERED)
        """A `Word` for each of some forms."""

    def _read(self, forms: list[str]) -> Iterator[Word]:
        signs = set("".join(forms))
        own_letters = set(
            filter((self.language.script_letter if self.language.folder else _LETTER).match, signs)
        )
        other_letters = set(filter(_LETTER.match, signs - own_letters))
        stops = set(filter(_SENTENCE_END.match, signs))
        for form, normal in zip(forms, map(self.language.normaliser.word, forms), strict=True):
            word = is_word(form)
            own, foreign = not own_letters.isdisjoint(form), not other_letters.isdisjoint(form)
            common, numeral = normal in self.recogniser.common, self.numerals.read(normal) if word else None
            facts = _pack_facts(hash(normal), len(normal), word, own, foreign, common, numeral, form in stops)
            yield Word(form, normal, own, foreign, common, numeral, facts)
