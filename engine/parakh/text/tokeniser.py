"""Splits cleaned text into words, numbers and punctuation."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import iadd

import regex

from parakh.support.memo import Memo, lazy
from parakh.text.clean import clean
from parakh.text.normaliser import Normaliser
from parakh.text.plain import find_irregular

# Python's own `\w` leaves out vowel signs, and so cuts an Indic word at each of them.
_LETTER = r"[\p{L}\p{M}]"
_LETTER_OR_DIGIT = r"[\p{L}\p{M}\p{N}]"
_URL = r"""(?:https?://|www\.)[^\s<>"]*[^\s<>"\p{P}|]/?"""
_EMAIL = r"[A-Za-z0-9][A-Za-z0-9._+-]{0,63}+@[A-Za-z0-9-]{1,63}+(?:\.[A-Za-z0-9-]{1,63}+){1,8}"
# U.S.A. and यू.एस.ए.: at least two pieces, each of a syllable or two.
_INITIALS = r"(?:(?:[A-Za-z]|(?:[\p{L}--\p{Latin}]\p{M}{0,2}){1,2})\.){2,8}+(?!" + _LETTER + ")"
# Inside a word: the point of 3.5, the hyphen of ২০২০-এর and COVID-19, the apostrophe of don't.
_IN_NUMBER = r"[.,:\u060c\u066b\u066c]"  # With the Arabic script's comma, decimal and thousands signs.
_JOINT = rf"(?<=\d){_IN_NUMBER}(?=\d)|(?<=\d)-(?={_LETTER})|(?<={_LETTER})(?:-(?=\d)|['’](?={_LETTER}))"
_MARK_INSIDE = regex.compile(rf"({_LETTER}+)(\p{{P}})({_LETTER}+)")
_SYMBOLS = r"\.{2,}|-{2,}|\S"
_AROUND_WORDS = ",;:!?()[]\"'‘’“”।॥\u060c\u06d4"
_WORDLIKE = regex.compile(_LETTER_OR_DIGIT)


def is_word(token: str) -> bool:
    """Whether a token is a word or a number, as against punctuation or a symbol."""
    return _WORDLIKE.match(token) is not None


class Tokeniser:
    """Unicode tokenising, with a language's `abbreviations` keeping their full stop.

    A mark that stands between letters in one of its `spellings`, as the colon does in दु:ख, stays in the word.
    `cut` gives the words of a token that may be several.

    No token spans a space, so the tokens of each piece of text between spaces are cached.
    """

    def __init__(
        self,
        abbreviations: Iterable[str] = (),
        spellings: Iterable[str] = (),
        cut: Callable[[str], list[str]] | None = None,
        normaliser: Normaliser | None = None,
    ) -> None:
        last_words = (word for text in abbreviations for word in clean(text).split()[-1:])
        self._abbreviations = {word.rstrip(".") for word in last_words} - {""}
        self._spellings, self._cut = list(spellings), cut
        normaliser = normaliser or Normaliser({}, {})
        self._forms = self._by_piece(str, find_irregular)
        self._words = self._by_piece(normaliser.word, normaliser.may_change)

    def forms(self, text: str) -> list[str]:
        """The tokens of a text, as they stand in `clean(text)`."""
        return reduce(iadd, map(self._forms, text.split(" ")), [])

    def words(self, text: str) -> list[str]:
        """The normal form of each of `forms`."""
        return reduce(iadd, map(self._words, text.split(" ")), [])

    def split(self, cleaned: str) -> list[str]:
        """The tokens, in order. Every character but white space is in exactly one."""
        tokens: list[str] = self._token.findall(cleaned)
        return reduce(iadd, map(self._cut, tokens), []) if self._cut else tokens

    def _by_piece(
        self, convert: Callable[[str], str], may_change: Callable[[str], object]
    ) -> Callable[[str], tuple[str, ...]]:
        """A cached function from a piece to its converted tokens. `may_change` is false for a plain word."""
        keep_stop = {f"{word.casefold()}." for word in self._abbreviations}
        cut = self._cut

        def tokens(piece: str) -> tuple[str, ...]:
            # Most pieces are a plain word, perhaps with punctuation, and so need no search for tokens.
            word = piece.strip(_AROUND_WORDS)
            if word not in keep_stop:
                word = word.removesuffix(".")
            if cut or not word or may_change(word):
                return tuple(map(convert, self.split(clean(piece))))
            if word == piece:
                return (piece,)
            before, _, after = piece.partition(word)
            return (*map(convert, before), word, *map(convert, after))

        return Memo(tokens).__getitem__

    @lazy
    def _token(self) -> regex.Pattern[str]:
        stems = "|".join(sorted(map(regex.escape, self._abbreviations)))
        known = rf"(?:\.(?<=(?<!{_LETTER_OR_DIGIT})(?i:{stems})\.)(?!\.))?" if stems else ""
        found = filter(None, map(_MARK_INSIDE.fullmatch, map(clean, self._spellings)))
        inside = (map(regex.escape, one.groups()) for one in found)
        joint = "|".join(
            [_JOINT, *(f"(?={mark})(?<={left}){mark}(?={right})" for left, mark, right in inside)]
        )
        word = rf"{_LETTER_OR_DIGIT}++(?:(?:{joint}){_LETTER_OR_DIGIT}++)*+"
        # Most words end at a space; taking them first spares trying everything else.
        plain = rf"{_LETTER}++(?!\S)"
        return regex.compile(f"{plain}|{_URL}|{_EMAIL}|{_INITIALS}|{word}{known}|{_SYMBOLS}", regex.V1)
