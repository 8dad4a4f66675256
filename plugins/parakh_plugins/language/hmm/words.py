"""The properties of a word that tag rules and the model's features can use."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import regex

from parakh.plugin import Language

WordShape = Literal["word", "number", "mixed", "foreign", "punctuation", "symbol", "edge"]

_LETTER = regex.compile(r"[\p{L}\p{M}]")
_DIGIT = regex.compile(r"\p{N}")
# Unicode files these under punctuation, but Universal Dependencies counts them as symbols.
_SYMBOL = regex.compile(r"[[\p{S}%‰#&@§]--[`´|]]", regex.V1)


class WordInfo(NamedTuple):
    """A normalised word, with the stemmer's parse of it and its shape."""

    text: str
    stem: str
    suffixes: tuple[str, ...]
    features: frozenset[str]
    shape: WordShape
    listed: tuple[str, ...]
    """The tags under which the word lists have it."""


class Words(NamedTuple):
    """The fields of `WordInfo` for a batch of words."""

    texts: Sequence[str]
    stems: Sequence[str]
    suffixes: Sequence[tuple[str, ...]]
    features: Sequence[frozenset[str]]
    shapes: Sequence[WordShape]
    listed: Sequence[tuple[str, ...]]


def columns_of(words: Iterable[WordInfo]) -> Words:
    return Words._make(zip(*words, strict=True))


EDGE = WordInfo("", "", (), frozenset(), "edge", ())
"""The boundary token, which pads both ends of a sentence."""


def shape_of(text: str, language: Language) -> WordShape:
    if language.script_letter.search(text):
        return "mixed" if _DIGIT.search(text) else "word"
    if _LETTER.search(text):
        return "mixed" if _DIGIT.search(text) else "foreign"
    if _DIGIT.search(text):
        return "number"
    return "symbol" if _SYMBOL.search(text) else "punctuation"
