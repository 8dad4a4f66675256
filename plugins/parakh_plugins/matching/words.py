"""The features of one token. They are computed once, however often the token occurs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from parakh.plugin import Language, lazy
from parakh.plugin.arrays import Bools, Ints, Tokens, WordTable, sizes_of
from parakh.plugin.packs import UNKNOWN_SCRIPT, Recogniser
from parakh.plugin.text import is_word
from parakh_plugins.matching.keys import Keys
from parakh_plugins.matching.numerals import Numeral, Numerals
from parakh_plugins.matching.rules import CHECKS, CheckRules

# Signs such as µ and º belong to no script.
_LETTER = regex.compile(r"[\p{L}--\p{Script=Common}--[ªº]]", regex.V1)
_SHORTEST_BASE = 2
_SENTENCE_END = regex.compile(r"\p{Sentence_Terminal}")


@dataclass(slots=True)
class ScannedWord:
    form: str
    normal: str
    stem: str
    own: bool
    """Whether it has letters of its language's script."""
    foreign: bool
    """Whether it has letters of another."""
    common: bool
    """Whether it is one of the pack's function words."""
    numeral: Numeral | None


class WordFeatures(NamedTuple):
    """The fields of `ScannedWord` and a few more for a run of tokens, as arrays."""

    words: NDArray[np.object_]
    keys: Keys
    """Hashes of the normalised forms."""
    letters: Ints
    is_word: Bools
    own: Bools
    foreign: Bools
    common: Bools
    numeral: Bools
    ends_sentence: Bools
    capitalised: Bools


class WordScanner:
    """Classifies the tokens of one language: script, function word, numeral."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.rules = language.read(CHECKS, CheckRules)
        self.numerals = Numerals(language)
        self.recogniser = Recogniser(language)
        self.features = WordTable(self._read)

    def stems_of(self, words: Iterable[str]) -> frozenset[str]:
        """The stems of words as a pack lists them."""
        normals = list(map(self.language.normaliser.word, words))
        return frozenset(parse.stem for parse in self.language.parse_many(normals))

    def is_everyday(self, word: ScannedWord) -> bool:
        """Whether the pack lists the word, or its ending, among its `everyday words`."""
        stems, endings = self._everyday
        return word.stem in stems or word.normal[_SHORTEST_BASE:].endswith(endings)

    @lazy
    def _everyday(self) -> tuple[frozenset[str], tuple[str, ...]]:
        listed, letters = self.rules.everyday_words, self.language.normaliser.letters
        endings = tuple(letters(word[1:]) for word in listed if word.startswith("-") and word[1:])
        return self.stems_of(word for word in listed if not word.startswith("-")), endings

    def _read(self, tokens: Tokens) -> WordFeatures:
        forms, language = tokens.forms, self.language
        signs = set("".join(forms))
        own_letters = set(
            filter(
                (_LETTER if language.manifest.script == UNKNOWN_SCRIPT else language.script_letter).match,
                signs,
            )
        )
        other_letters = set(filter(_LETTER.match, signs - own_letters))
        stops = set(filter(_SENTENCE_END.match, signs))
        normals, wordlike = list(map(language.normaliser.word, forms)), list(map(is_word, forms))
        stems = [parse.stem for parse in language.parse_many(normals)]
        own = [not own_letters.isdisjoint(form) for form in forms]
        foreign = [not other_letters.isdisjoint(form) for form in forms]
        common = [normal in self.recogniser.common for normal in normals]
        numerals = [
            self.numerals.read(one, form) if word else None
            for one, form, word in zip(normals, forms, wordlike, strict=True)
        ]
        words = np.fromiter(map(ScannedWord, forms, normals, stems, own, foreign, common, numerals), object)
        ends, capitalised = [form in stops for form in forms], [form[:1].isupper() for form in forms]
        truths = wordlike, own, foreign, common, list(map(bool, numerals)), ends, capitalised
        return WordFeatures(
            words, np.fromiter(map(hash, normals), np.int64), sizes_of(normals), *np.array(truths, bool)
        )
