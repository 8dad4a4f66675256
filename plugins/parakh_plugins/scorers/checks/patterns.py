"""Reads the words and phrases that a pack lists.

rise        the word, or any other with its stem       बढ़-, -n't, -ல்ல-   a beginning, an ending, a middle
=rose       that form alone                            un+                 a prefix on a word that is known
May         that form, with its capital                +negative           any word with that slot or class
per cent    a phrase, of any of these                  (up)                may stand for it, but is no proof
+digits     any number in digits
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import regex

from parakh.plugin import Language

FORM, STEM, BEGINNING, ENDING, MIDDLE, SLOT, PREFIX = KINDS = tuple("=~^$*+>")
"""Where several patterns fit a word, the earlier kind wins, and then the longer pattern."""

Pattern = str
"""What one word must be: the sign of its kind, and then its normalised text."""

_AFFIXED = regex.compile(r"[=+-]\w.*|.*\w[+-]")


class Phrase(NamedTuple):
    """One entry of a list."""

    words: list[list[Pattern]]
    """For each word, the patterns of which it must fit one."""
    sure: bool
    """False for an entry in brackets."""
    capitalised: bool


def read_phrases(language: Language, entries: Iterable[str]) -> list[Phrase]:
    """A phrase for each entry, as a pack has it."""
    phrases = [_read_entry(language, entry.strip()) for entry in entries]
    inflecting = [patterns for phrase in phrases for patterns in phrase.words if patterns[-1] == STEM]
    parses = language.parse_many([patterns[0][1:] for patterns in inflecting])
    for patterns, parse in zip(inflecting, parses, strict=True):
        patterns[-1] += parse.stem
    return phrases


def as_exact(language: Language, entry: str) -> str:
    """For lists in which each word stands for that form alone, and only a closing `-` makes a beginning."""
    *words, last = language.analyze(entry.strip().removesuffix("-")).words or [""]
    return " ".join([*(FORM + word for word in words), f"{last}-" if entry.endswith("-") else FORM + last])


def _read_entry(language: Language, entry: str) -> Phrase:
    sure = not (entry.startswith("(") and entry.endswith(")"))
    pieces = (entry if sure else entry[1:-1]).split()
    words = [patterns for piece in pieces for patterns in _read_piece(language, piece)]
    return Phrase(words, sure, bool(words) and pieces[0][0].isupper())


def _read_piece(language: Language, piece: str) -> Iterator[list[Pattern]]:
    """The patterns of each token in one piece of an entry, as `it?` has two. A stem has no text yet."""
    if piece.startswith("=") or not _AFFIXED.fullmatch(piece):
        is_exact = piece.startswith("=") or piece[0].isupper()
        for word in language.analyze(piece.removeprefix("=")).words:
            yield [FORM + word] if is_exact or not word[0].isalpha() else [FORM + word, STEM]
    elif piece.startswith("+"):
        yield [SLOT + piece[1:].replace("_", " ")]
    else:
        kinds = {(True, "-"): MIDDLE, (False, "-"): BEGINNING, (False, "+"): PREFIX}
        kind = kinds.get((piece.startswith("-"), piece[-1]), ENDING)
        yield [kind + language.normaliser.letters(piece.strip("+-"))]
