"""Tells which of many patterns a word fits, in a time that does not depend on their number."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from parakh.plugin import Language
from parakh.plugin.packs import Parse
from parakh_plugins.scorers.checks.patterns import (
    BEGINNING,
    ENDING,
    FORM,
    KINDS,
    MIDDLE,
    PREFIX,
    SLOT,
    STEM,
    Pattern,
)

Fit = tuple[Pattern, ...]
"""The patterns that one word fits."""

# An amount and its unit are often written as one, as are a month and its day: 5mg, Rs500, May-5.
_BESIDE_DIGITS = re.compile(r"[0-9][0-9.,]*+-?(\D+)|(\D+?)[.-]?[0-9][0-9.,]*+")
_HAS_DIGIT = re.compile("[0-9]").search
_DIGITS = SLOT + "digits"
_SHORTEST_BASE = 3


class PatternIndex:
    """`is_known` tells whether a normalised word exists, which `un+` asks of what follows the prefix."""

    def __init__(
        self, language: Language, patterns: Iterable[Pattern], is_known: Callable[[str], bool]
    ) -> None:
        self._language, self._is_known = language, is_known
        texts: dict[str, dict[str, Pattern]] = {kind: {} for kind in KINDS}
        for pattern in patterns:
            texts[pattern[0]][pattern[1:]] = pattern
        self._forms, self._stems, self._slots = texts[FORM], texts[STEM], frozenset(texts[SLOT])
        self._beginnings = _trie(texts[BEGINNING].items())
        self._endings = _trie((text[::-1], pattern) for text, pattern in texts[ENDING].items())
        self._prefixes, self._middles = tuple(texts[PREFIX]), sorted(texts[MIDDLE])
        self._has_middle = re.compile("|".join(map(re.escape, self._middles))).search

    def fit(self, words: list[str]) -> Iterable[Fit]:
        """The patterns of each normalised word."""
        bare = [_without_digits(word) if _HAS_DIGIT(word) else word for word in words]
        # `is_known` stems what follows a prefix, which is far quicker here, with all the rest.
        bases = [base for word in bare if word.startswith(self._prefixes) for _, base in self._split(word)]
        is_stemmed = self._stems or self._slots or bases
        parses = self._language.parse_many(bare + bases) if is_stemmed else map(Parse, bare, bare)
        return map(self._fit, words, bare, parses)

    def _fit(self, token: str, word: str, parse: Parse) -> Fit:
        found: Fit = (_DIGITS,) if token[0].isdecimal() else ()
        if word in self._forms:
            found += (self._forms[word],)
        if parse.stem in self._stems:
            found += (self._stems[parse.stem],)
        if not self._slots.isdisjoint(parse.features):
            found += tuple(SLOT + slot for slot in sorted(self._slots & parse.features))
        if word[0] in self._beginnings:
            found += _along(self._beginnings, word)
        if word[-1] in self._endings:
            found += _along(self._endings, word[:0:-1])
        if word.startswith(self._prefixes):
            found += tuple(PREFIX + prefix for prefix, base in self._split(word) if self._is_known(base))
        if self._middles and self._has_middle(word, 1):
            found += tuple(MIDDLE + middle for middle in self._middles if middle in word[1:])
        return found

    def _split(self, word: str) -> list[tuple[str, str]]:
        """Each prefix that the word may have, with what follows it."""
        prefixes = filter(word[:-_SHORTEST_BASE].startswith, self._prefixes)
        return [(prefix, word[len(prefix) :]) for prefix in prefixes]


def _without_digits(word: str) -> str:
    glued = _BESIDE_DIGITS.fullmatch(word)
    return glued[1] or glued[2] if glued else word


def _trie(spelled: Iterable[tuple[str, Pattern]]) -> dict[str, Any]:
    """Each letter leads to the next node. A node has its own pattern under the empty string."""
    root: dict[str, Any] = {}
    for letters, pattern in spelled:
        node = root
        for letter in letters:
            node = node.setdefault(letter, {})
        node[""] = pattern
    return root


def _along(node: dict[str, Any], letters: str) -> Fit:
    """The patterns on the way through a trie."""
    found: Fit = ()
    for letter in letters:
        if letter not in node:
            break
        node = node[letter]
        if "" in node:
            found += (node[""],)
    return found
