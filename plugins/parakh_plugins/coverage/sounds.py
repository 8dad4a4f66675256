"""A rough skeleton of a word's consonants, by which a name or a loan is known in another script."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

import regex

from parakh.packs.language import Language
from parakh_plugins.coverage.rules import CheckRules

_LONGEST = 40
_LETTER_NAME = regex.compile(r".* (?:LETTER|SIGN) (?:VOCALIC |CHILLU |KHANDA )?([A-Z]+)(?: WITH .*)?")
_SIGNS = {"ANUSVARA": "n", "CANDRABINDU": "n", "BINDI": "n", "TIPPI": "n", "NGA": "n", "NYA": "n"}
_LONGEST_LETTER_NAME = 4
# Vowels, glides and aspiration are what scripts disagree on most.
_UNSTEADY = regex.compile(r"[^a-z]|[aeiouyh]")
_NASAL_BEFORE_LABIAL = regex.compile(r"n(?=[pb])")
_DOUBLED = regex.compile(r"(.)\1+")
_ALWAYS_ALIKE = (("k", "q"), ("v", "w"), ("p", "f"), ("j", "z"))


@cache
def _romanised(letter: str) -> str:
    """A letter's sound as its Unicode name spells it: ख is DEVANAGARI LETTER KHA."""
    name = unicodedata.name(letter, "")
    if not (found := _LETTER_NAME.fullmatch(name)):
        return ""
    sound = found[1]
    return _SIGNS.get(sound) or (sound.lower() if len(sound) <= _LONGEST_LETTER_NAME else "")


class Sounds:
    """The skeletons of one language's words. The sounds in each group of `alike` count as one."""

    def __init__(self, language: Language, rules: CheckRules, alike: Iterable[Sequence[str]]) -> None:
        letters = language.normaliser.letters
        self._sounds = {letters(spelling): (sound or "").lower() for spelling, sound in rules.sounds.items()}
        spellings = map(regex.escape, sorted(filter(None, self._sounds), key=len, reverse=True))
        self._spelling = regex.compile("|".join(spellings) or "(?!)")
        self._names = {letters(letter): name.lower() for letter, name in rules.letter_names.items()}
        self._alike: dict[int, str] = {}
        for group in (*_ALWAYS_ALIKE, *alike):
            merged = set("".join(group).lower().translate(self._alike))
            first = min(merged, default="")
            self._alike = {key: first if sound in merged else sound for key, sound in self._alike.items()}
            self._alike |= dict.fromkeys(map(ord, merged), first)

    def skeleton(self, word: str) -> str:
        """The consonants of a normalised word, as it is spoken."""
        return self._consonants(self._spelling.sub(lambda found: self._sounds[found[0]], word[:_LONGEST]))

    def spelled_out(self, word: str) -> str:
        """The consonants of an acronym, said letter by letter."""
        return self._consonants("".join(self._names.get(letter, letter) for letter in word[:_LONGEST]))

    def _consonants(self, sounds: str) -> str:
        consonants = _UNSTEADY.sub("", "".join(map(_romanised, sounds))).translate(self._alike)
        return _DOUBLED.sub(r"\1", _NASAL_BEFORE_LABIAL.sub("m", consonants))
