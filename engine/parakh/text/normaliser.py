"""Folds the spellings of a word into one. Text, rule files and word lists all pass through here."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TypeVar

import regex

from parakh.support.errors import ParakhError
from parakh.support.memo import Memo
from parakh.text.clean import clean
from parakh.text.plain import irregular_words, is_plain
from parakh.yamlfile import place_of

_Key = TypeVar("_Key", bound=str)
_MAX_PASSES = 8
_MAX_GROWTH = 4
_TYPOGRAPHY = dict(zip("‘’‚“”„‐‑‒–—−", "'''\"\"\"------", strict=True))
# The Arabic script's comma, semicolon, question mark, and percent, decimal and thousands signs.
_TYPOGRAPHY |= dict(zip("\u060c\u061b\u061f\u066a\u066b\u066c", ",;?%.,", strict=True))
_FOLDED = regex.compile(rf"(\p{{M}})\1+|[\p{{Nd}}{''.join(_TYPOGRAPHY)}--[0-9]]", regex.V1)
# Text copied from a PDF has a code for each shape that a letter takes in a word.
_PRESENTATION_FORMS = re.compile(r"[\ufb50-\ufdff\ufe70-\ufefc]+")


def fold(text: str) -> str:
    """Language-independent normalising: lower case, ASCII digits and punctuation, no doubled marks."""
    if is_plain(text):
        return text
    if text.isascii() and text.isprintable():
        return text.lower()
    text = clean(_PRESENTATION_FORMS.sub(_plain_letters, text))
    if (lower := text.casefold()) != text:
        text = clean(lower)
    return _FOLDED.sub(_plain, text)


def _plain_letters(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", found[0]).replace(" ", "")


def _plain(found: regex.Match[str]) -> str:
    return found[1] or _TYPOGRAPHY.get(found[0]) or str(unicodedata.digit(found[0], 0))


class Normaliser:
    """`fold`, then a language's own replacements: of `letters` anywhere, and of whole `words`."""

    def __init__(self, letters: Mapping[_Key, str], words: Mapping[_Key, str]) -> None:
        self._letters = {fold(old): fold(new) for old, new in letters.items() if fold(old) != fold(new)}
        longest_first = sorted(self._letters, key=len, reverse=True)
        self._old_letters = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")
        for old, new in letters.items():
            if not fold(old) or (fold(old) in self._letters and self._old_letters.search(fold(new))):
                raise _unstable_rule(old, new)
        self._words = {self.letters(old): self.letters(new) for old, new in words.items()}
        for old, new in words.items():
            if self._word(new) != self.letters(new):
                raise _unstable_rule(old, new)
        self.word = Memo(self._word).__getitem__
        """The normal form of one token."""

    def letters(self, text: str) -> str:
        """The normal form of running text, or of part of a word such as an ending."""
        normal, passes = fold(text), 0
        # One replacement can bring together the letters of another.
        while passes < _MAX_PASSES and self._old_letters.search(normal):
            replaced = self._old_letters.sub(lambda old: self._letters[old[0]], normal)
            if len(replaced) > _MAX_GROWTH * len(text):
                break
            normal, passes = fold(replaced), passes + 1
        return normal

    def may_change(self, tokens: Sequence[str]) -> set[str]:
        """A quick test of many tokens. Each that it leaves out is a plain word, and its own normal form."""
        return irregular_words(tokens, self._old_letters) | (self._words.keys() & tokens)

    def _word(self, token: str) -> str:
        word = self.letters(token)
        return self._words.get(word, word) or fold(token)


def _unstable_rule(old: str, new: str) -> ParakhError:
    message = f"'{old}: {new}' would itself be replaced again; write visible letters and their final spelling"
    return ParakhError(message, place_of(old))
