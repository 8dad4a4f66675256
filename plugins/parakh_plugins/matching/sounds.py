"""How a word sounds, and the skeleton of its consonants, by which a name is known in another script."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from parakh.plugin import Language
from parakh.plugin.arrays import Ints, sizes_of
from parakh_plugins.matching.keys import Keys, arbitrary_keys
from parakh_plugins.matching.rules import CheckRules

_LONGEST = 40
# Many words are worked on as one text, with this after each.
_END = "\0"
_LETTER_NAME = re.compile(r".* (?:LETTER|SIGN) (?:VOCALIC |CHILLU |KHANDA )?([A-Z]+)(?: WITH .*)?")
# An Arabic letter's name only begins with its sound: BEH, SHEEN, ALEF.
_ARABIC_NAME = re.compile(r"ARABIC LETTER (?:FARSI )?([^AEIOU ]+|[AEIOU]).*")
_SIGNS = {"ANUSVARA": "n", "CANDRABINDU": "n", "BINDI": "n", "TIPPI": "n", "NGA": "n", "NYA": "n"}
_LONGEST_LETTER_NAME = 4
# Vowels, glides and aspiration are what scripts disagree on most.
_UNSTEADY = frozenset("aeiouyh")
_DOUBLED = re.compile(r"(\w)(?=\1)")
_VOWEL_NAME = re.compile(r".* (?:LETTER|(VOWEL SIGN)) (?:SHORT |CANDRA )?([AEIOU]+)(?: WITH .*)?")
_SYLLABLE_NAME = re.compile(r".* LETTER [A-Z]+A")
_INHERENT, _SILENCER = "@", "!"
_SHORTEST_NEAR = 4
_SHORTEST_START = 3
_ONSET = 2
_ALWAYS_ALIKE = (("k", "q"), ("v", "w"), ("p", "f"), ("j", "z"))


class _Letters(dict[int, str]):
    """A table for `str.translate`, which works out each letter when it is first met."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = self._convert(chr(code))
        return self[code]


def _sound_of(letter: str) -> str:
    """A letter's sound, with marks for an inherent vowel and for a sign that takes its place."""
    name = unicodedata.name(letter, "")
    if vowel := _VOWEL_NAME.fullmatch(name):
        return (_SILENCER if vowel[1] else "") + vowel[2].lower()
    if name.endswith("VIRAMA"):
        return _SILENCER
    sound = _name_of(letter)
    return sound.removesuffix("a") + _INHERENT if sound and _SYLLABLE_NAME.fullmatch(name) else sound


_SOUNDS = _Letters(_sound_of)


def _name_of(letter: str) -> str:
    """A letter as its Unicode name spells it: ख is DEVANAGARI LETTER KHA."""
    full_name = unicodedata.name(letter, "")
    found = _ARABIC_NAME.fullmatch(full_name) or _LETTER_NAME.fullmatch(full_name)
    name = found[1] if found else ""
    # Not every sign is called one: GURMUKHI TIPPI.
    sign = _SIGNS.get(name or full_name.rpartition(" ")[2])
    return sign or (name.lower() if len(name) <= _LONGEST_LETTER_NAME else "")


def romanise(word: str) -> str:
    """A word in Latin letters, letter by letter, with no sound doubled."""
    sounds = word[:_LONGEST].translate(_SOUNDS).removesuffix(_INHERENT)
    spoken = sounds.replace(_INHERENT + _SILENCER, "").replace(_SILENCER, "").replace(_INHERENT, "a")
    return _DOUBLED.sub("", spoken)


class Sounds:
    """The skeletons of one language's words. The sounds in each group of `alike` count as one."""

    def __init__(self, language: Language, rules: CheckRules, alike: Iterable[Sequence[str]]) -> None:
        letters = language.normaliser.letters
        self._sounds = {letters(spelling): (sound or "").lower() for spelling, sound in rules.sounds.items()}
        spellings = map(re.escape, sorted(filter(None, self._sounds), key=len, reverse=True))
        self._spelling = re.compile("|".join(spellings) or "(?!)")
        self._names = {letters(letter): name.lower() for letter, name in rules.letter_names.items()}
        self._alike: dict[int, str] = {}
        for group in (*_ALWAYS_ALIKE, *alike):
            merged = set("".join(group).lower().translate(self._alike))
            first = min(merged, default="")
            self._alike = {key: first if sound in merged else sound for key, sound in self._alike.items()}
            self._alike |= dict.fromkeys(map(ord, merged), first)
        vowels = "".join(_UNSTEADY).translate(self._alike)
        self.semivowels = frozenset(chr(key) for key, sound in self._alike.items() if sound in vowels)
        """Sounds that are alike to a vowel, as where one letter is both v and u. A skeleton has none."""
        in_skeleton = self._alike | dict.fromkeys(map(ord, self.semivowels | _UNSTEADY), "")
        self._in_skeleton = _Letters(lambda letter: _name_of(letter).translate(in_skeleton))
        self._in_skeleton[ord(_END)] = _END

    def skeletons(self, words: Iterable[str]) -> list[str]:
        """The consonants of normalised words, as they are spoken."""
        text = "".join([word[:_LONGEST] + _END for word in words])
        return self._consonants(self._spelling.sub(self._sound_spelled, text))

    def spelled_out(self, words: Iterable[str]) -> list[str]:
        """The consonants of acronyms, said letter by letter."""
        text = "".join([word + _END for word in words])
        return self._consonants("".join(self._names.get(letter, letter) for letter in text))

    def respell(self, word: str) -> str:
        """A normalised word with the pack's sounds in place of their spellings."""
        return self._spelling.sub(self._sound_spelled, word[:_LONGEST])

    def pronounce(self, word: str) -> str:
        """A normalised word in Latin letters, with its vowels. Sounds that are alike stay apart."""
        return romanise(self.respell(word))

    def pronounce_letters(self, acronym: str) -> str:
        return romanise("".join(self._names.get(letter, letter) for letter in acronym))

    def are_alike(self, first: str, second: str) -> bool:
        return first.translate(self._alike) == second.translate(self._alike)

    def _sound_spelled(self, found: re.Match[str]) -> str:
        return self._sounds[found[0]]

    def _consonants(self, sounds: str) -> list[str]:
        consonants = sounds.translate(self._in_skeleton)
        # A nasal takes the place of the stop after it, however it is written.
        return _DOUBLED.sub("", consonants.replace("np", "mp").replace("nb", "mb")).split(_END)[:-1]


class Skeletons:
    """The keys of some skeletons and of their parts. A key sums each consonant times its place's weight."""

    def __init__(self, skeletons: Sequence[str]) -> None:
        self.sizes = sizes_of(skeletons)
        width = int(self.sizes.max(initial=1))
        self._consonants = np.array(skeletons, f"U{width}").view(np.uint32).reshape(-1, width)
        self._weights = arbitrary_keys("places", width)
        self._running = (self._consonants * self._weights).cumsum(1)
        self.keys: Keys = self._running[:, -1]
        self.onsets: Keys = self._running[:, :_ONSET][:, -1]

    def beginnings(self) -> tuple[Ints, Keys]:
        """Each beginning that is long enough to go by, with the number of its skeleton."""
        lengths = np.arange(1, len(self._weights) + 1)
        owners, last = np.nonzero((lengths >= _SHORTEST_START) & (lengths < self.sizes[:, None]))
        return owners, self._running[owners, last]

    def less_one(self) -> tuple[Ints, Keys]:
        """Each long skeleton without each of its consonants in turn, with the number of that skeleton."""
        owners, gone = np.nonzero(self._consonants * (self.sizes > _SHORTEST_NEAR)[:, None])
        before = self._running[owners, gone] - self._consonants[owners, gone] * self._weights[gone]
        moved_up = (self._consonants * np.roll(self._weights, 1)).cumsum(1)
        return owners, before + moved_up[owners, -1] - moved_up[owners, gone]
