"""Spells an Indic script out letter by letter, so that adding an ending is plain concatenation.

A vowel sign becomes its full vowel. Where the inherent vowel is spoken, it is written out and the virama
goes. Where it is silent, the virama stays, and the vowel is written out only before another: कई is not की.
"""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain

import numpy as np
import regex

from parakh.plugin.arrays import Bools, Ints
from parakh_plugins.language.morphology.codes import decode, encode, from_codes, to_codes

_INDIC_BLOCKS = (range(0x0900, 0x1100), range(0xA800, 0xAC00), range(0x11000, 0x12000))
_TABLE_SIZE = _INDIC_BLOCKS[-1].stop + 1
"""Tables are by code point. Their last item stands for all later ones."""
_NOTHING = "\uffff"  # Stands for a kind of letter that a script lacks, and matches no text.


class Script:
    """One script's letters, from their Unicode properties. A script that is not Indic is left as it is."""

    def __init__(self, name: str, *, spoken: bool) -> None:
        self._spoken = spoken
        own = "".join(regex.findall(rf"\p{{Script={name}}}", _indic_characters()))
        consonants, signs = _of_kind(own, "Consonant"), _of_kind(own, "Vowel_Dependent")
        vowels = {unicodedata.name(vowel, ""): vowel for vowel in _of_kind(own, "Vowel_Independent")}
        nukta, virama = _of_kind(own, "Nukta")[0], _of_kind(own, "Virama")[0]
        inherent = next((vowel for name, vowel in vowels.items() if name.endswith(" LETTER A")), "")
        full = {sign: unicodedata.name(sign, "").replace("VOWEL SIGN", "LETTER") for sign in signs}
        vowel_of = {sign: vowels[name] for sign, name in full.items() if name in vowels}
        self._inherent, self._nukta, self._virama = inherent or _NOTHING, nukta, virama
        self.vowels = [*vowels.values(), *(sign for sign in signs if sign not in vowel_of)]
        self.consonants = [*consonants, *(letter + nukta for letter in consonants if nukta != _NOTHING)]

        self._is_consonant = _among(consonants + nukta)
        self._follows_inherent = ~_among(signs + nukta + virama) if spoken else _among(vowels.values())
        self._follows_inherent &= bool(inherent)
        self._follows_virama = ~_among([*self.vowels, nukta]) & (spoken and virama != _NOTHING)
        self._to_vowel = _shifts(vowel_of)
        self._to_sign = _shifts({vowel: sign for sign, vowel in vowel_of.items()})

    def spell(self, text: str) -> str:
        """The spelled-out form of a word or an ending."""
        return from_codes(self.spell_codes(to_codes(text + " "))[:-1])

    def spell_many(self, words: Sequence[str]) -> list[str]:
        return decode(self.spell_codes(encode(words)))

    def spell_codes(self, codes: Ints) -> Ints:
        """`spell`, for code points of which the last is not a letter."""
        near = np.minimum(codes, _TABLE_SIZE - 1)
        kept = codes != ord(self._virama) if self._spoken else True
        added = self._is_consonant[near[:-1]] & self._follows_inherent[near[1:]]
        return _edited(codes + self._to_vowel[near], kept, added, self._inherent)

    def write(self, letters: str) -> str:
        """Spelled-out letters as people write them."""
        return from_codes(self.write_codes(to_codes(letters + " "))[:-1])

    def write_many(self, words: Sequence[str]) -> list[str]:
        return decode(self.write_codes(encode(words)))

    def write_codes(self, codes: Ints) -> Ints:
        """`write`, for code points of which the last is not a letter."""
        near = np.minimum(codes, _TABLE_SIZE - 1)
        is_consonant = self._is_consonant[near[:-1]]
        after_consonant = np.concatenate([[False], is_consonant])
        kept = ~after_consonant | (codes != ord(self._inherent))
        added = is_consonant & self._follows_virama[near[1:]]
        return _edited(codes + self._to_sign[near] * after_consonant, kept, added, self._virama)

    def is_attached(self, letter: str) -> bool:
        """Whether it is part of the consonant before it, so that no ending can start with it."""
        return letter in (self._nukta, self._virama)

    def can_end_word(self, codes: Ints) -> Bools:
        """Where the inherent vowel is silent, neither it nor the virama is the last letter of a word."""
        allowed: Bools = (codes != ord(self._inherent)) & (codes != ord(self._virama)) | self._spoken
        return allowed


def _edited(codes: Ints, kept: Bools | bool, added: Bools, letter: str) -> Ints:
    """The code points that are kept, with a letter added after some of them (never the last)."""
    pairs, chosen = np.empty(2 * len(codes) - 1, np.intp), np.empty(2 * len(codes) - 1, bool)
    pairs[::2], pairs[1::2], chosen[::2], chosen[1::2] = codes, ord(letter), kept, added
    return pairs.compress(chosen)


def _among(letters: Iterable[str]) -> Bools:
    table = np.zeros(_TABLE_SIZE, bool)
    table[to_codes("".join(letters).replace(_NOTHING, ""))] = True
    return table


def _shifts(replacements: Mapping[str, str]) -> Ints:
    """What to add to each code point, to replace it."""
    table = np.zeros(_TABLE_SIZE, np.intp)
    old, new = to_codes("".join(replacements)), to_codes("".join(replacements.values()))
    table[old] = new - old
    return table


@cache
def _indic_characters() -> str:
    return "".join(map(chr, chain(*_INDIC_BLOCKS)))


def _of_kind(letters: str, category: str) -> str:
    return "".join(regex.findall(rf"\p{{Indic_Syllabic_Category={category}}}", letters)) or _NOTHING
