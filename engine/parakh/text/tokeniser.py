"""Splits cleaned text into words, numbers and punctuation."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import iadd

import regex

from parakh.support.memo import BatchMemo, Memo, lazy
from parakh.text.clean import clean
from parakh.text.normaliser import Normaliser
from parakh.text.plain import irregular_words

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
_AROUND_WORDS = ".,;:!?()[]\"'‘’“”।॥\u060c\u06d4"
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
        self._forms = self._by_piece(str, irregular_words)
        self._words = self._by_piece(normaliser.word, normaliser.may_change)

    def forms(self, text: str) -> list[str]:
        """The tokens of a text, as they stand in `clean(text)`."""
        return _tokens_of([text], self._forms)[0]

    def words(self, text: str) -> list[str]:
        """The normal form of each of `forms`."""
        return _tokens_of([text], self._words)[0]

    def forms_many(self, texts: Iterable[str]) -> list[list[str]]:
        """`forms` of each text. New pieces are examined together, which is quicker."""
        return _tokens_of(texts, self._forms)

    def words_many(self, texts: Iterable[str]) -> list[list[str]]:
        """`words` of each text, found together as in `forms_many`."""
        return _tokens_of(texts, self._words)

    def split(self, cleaned: str) -> list[str]:
        """The tokens, in order. Every character but white space is in exactly one."""
        tokens: list[str] = self._token.findall(cleaned)
        return reduce(iadd, map(self._cut, tokens), []) if self._cut else tokens

    def _by_piece(
        self, convert: Callable[[str], str], may_change: Callable[[Sequence[str]], set[str]]
    ) -> BatchMemo[tuple[str, ...]]:
        """A cache of each piece's converted tokens. `may_change` picks out the words that are not plain."""
        never_plain = {"", *map(str.casefold, self._abbreviations)}

        def search(piece: str) -> tuple[str, ...]:
            return tuple(map(convert, self.split(clean(piece))))

        punctuation = Memo(search)

        def peel(piece: str, word: str) -> tuple[str, ...]:
            before, _, after = piece.partition(word)
            return (*punctuation[before], word, *punctuation[after])

        def tokenise(pieces: list[str]) -> list[tuple[str, ...]]:
            # Most pieces are a plain word, perhaps with punctuation, and so need no search for tokens.
            words = [piece.strip(_AROUND_WORDS) for piece in pieces]
            irregular = set(words) if self._cut else may_change(words)
            irregular |= never_plain
            return [
                search(piece) if word in irregular else (word,) if word == piece else peel(piece, word)
                for piece, word in zip(pieces, words, strict=True)
            ]

        return BatchMemo(tokenise)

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


def _tokens_of(texts: Iterable[str], tokens: BatchMemo[tuple[str, ...]]) -> list[list[str]]:
    by_text = [text.split(" ") for text in texts]
    tokens.add(reduce(iadd, by_text, []))
    return [reduce(iadd, map(tokens.__getitem__, pieces), []) for pieces in by_text]
