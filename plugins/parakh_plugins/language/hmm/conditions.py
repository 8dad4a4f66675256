"""Compiles and matches the conditions of tag rules. Each sees a window of at most five words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self, TypeAlias

from parakh.plugin.text import Normaliser
from parakh_plugins.language.hmm.schema import ContextTests, NeighbourTests, WordTests
from parakh_plugins.language.hmm.tagset import TagMask, TagSet
from parakh_plugins.language.hmm.words import EDGE, WordInfo, WordShape

_ANY_TAG = -1
RuleMask: TypeAlias = int
"""A set of rules as a bit mask: bit `n` stands for rule number `n`."""
Outline: TypeAlias = tuple[str, str, tuple[str, ...], frozenset[str], WordShape, tuple[str, ...]]
"""The fields of a `WordInfo`, less what no rule tests."""

_CACHE_SIZE = 20_000
_UNNAMED = "\0"


@dataclass(frozen=True, slots=True)
class WordPattern:
    """The tests on one word. An empty test always passes."""

    words: frozenset[str]
    stems: frozenset[str]
    endings: tuple[str, ...]
    beginnings: tuple[str, ...]
    all_features: frozenset[str]
    any_feature: frozenset[str]
    shapes: frozenset[str]
    listed: frozenset[str]
    exceptions: frozenset["WordPattern"]

    @classmethod
    def compile(cls, tests: WordTests, tagset: TagSet, normaliser: Normaliser) -> Self:
        return cls(
            frozenset(map(normaliser.word, tests.word)),
            frozenset(map(normaliser.word, tests.stem)),
            tuple(sorted(map(normaliser.letters, tests.ending))),
            tuple(sorted(map(normaliser.letters, tests.beginning))),
            frozenset(tests.has),
            frozenset(tests.has_any),
            frozenset(tests.shape),
            frozenset(tagset.names[tagset.number(name)] for name in tests.listed),
            frozenset(cls.compile(exception, tagset, normaliser) for exception in tests.unless),
        )

    def matches(self, word: WordInfo) -> bool:
        return (
            (not self.words or word.text in self.words)
            and (not self.shapes or word.shape in self.shapes)
            and (not self.stems or word.stem in self.stems)
            and (not self.endings or word.text.endswith(self.endings))
            and (not self.beginnings or word.text.startswith(self.beginnings))
            and self.all_features <= word.features
            and not (self.any_feature and self.any_feature.isdisjoint(word.features))
            and not (self.listed and self.listed.isdisjoint(word.listed))
            and not (self.exceptions and any(exception.matches(word) for exception in self.exceptions))
        )

    def with_exceptions(self) -> list["WordPattern"]:
        """This pattern and, recursively, those of its `unless`."""
        return [self, *(inner for one in self.exceptions for inner in one.with_exceptions())]

    def covers(self, other: Self) -> bool:
        """Whether every word that matches `other` is sure to match this."""
        sets = (
            (self.words, other.words),
            (self.stems, other.stems),
            (self.any_feature, other.any_feature),
            (self.shapes, other.shapes),
            (self.listed, other.listed),
        )
        affixes = (
            (self.endings, other.words or other.endings, str.endswith),
            (self.beginnings, other.words or other.beginnings, str.startswith),
        )
        return (
            all(not ours or (theirs and theirs <= ours) for ours, theirs in sets)
            and all(
                not ours or (theirs and all(has(text, ours) for text in theirs))
                for ours, theirs, has in affixes
            )
            and self.all_features <= other.all_features
            and self.exceptions <= other.exceptions
        )


@dataclass(frozen=True, slots=True)
class Condition:
    """The tests on a word, on the words around it, and on the tags on either side of it."""

    own: WordPattern
    around: tuple[tuple[int, WordPattern], ...]
    """Each neighbour's offset and pattern."""
    tags_before: TagMask
    tags_after: TagMask

    @classmethod
    def compile(cls, tests: ContextTests, tagset: TagSet, normaliser: Normaliser) -> Self:
        around = {-1: tests.previous, 1: tests.next, -2: tests.second_previous, 2: tests.second_next}
        return cls(
            WordPattern.compile(tests, tagset, normaliser),
            tuple((at, WordPattern.compile(one, tagset, normaliser)) for at, one in around.items() if one),
            _wanted_tags(tests.previous, tagset),
            _wanted_tags(tests.next, tagset),
        )

    @property
    def sees_tags(self) -> bool:
        """Whether it tests a neighbour's tag, which is known only during the Viterbi search."""
        return self.tags_before & self.tags_after != _ANY_TAG

    def fits_neighbours(self, words: Sequence[WordInfo], position: int) -> bool:
        for offset, pattern in self.around:
            at = position + offset
            if not pattern.matches(words[at] if 0 <= at < len(words) else EDGE):
                return False
        return True

    def fits_words(self, words: Sequence[WordInfo], position: int) -> bool:
        return self.own.matches(words[position]) and self.fits_neighbours(words, position)

    def fits_tags(self, before: int, after: int) -> bool:
        return bool(self.tags_before >> before & self.tags_after >> after & 1)

    def covers(self, other: Self) -> bool:
        """Whether this is sure to hold wherever `other` does."""
        theirs = dict(other.around)
        return (
            self.own.covers(other.own)
            and all(at in theirs and pattern.covers(theirs[at]) for at, pattern in self.around)
            and not other.tags_before & ~self.tags_before
            and not other.tags_after & ~self.tags_after
        )


def _wanted_tags(tests: NeighbourTests | None, tagset: TagSet) -> TagMask:
    if tests is None:
        return _ANY_TAG
    return (tagset.of(tests.tag) or _ANY_TAG) & ~tagset.of(tests.not_tag)


class WindowMatches(NamedTuple):
    """For each position in a rule's window, the rules whose test at that position a word passes."""

    second_previous: RuleMask
    previous: RuleMask
    own: RuleMask
    next: RuleMask
    second_next: RuleMask


class RuleMatcher:
    """Matches a word against all rules at once.

    A word is first reduced to its outline: the properties that some rule tests. Most words have one of a few
    outlines, so the results are cached.
    """

    def __init__(self, conditions: Sequence[Condition]) -> None:
        self._windows = [{0: condition.own, **dict(condition.around)} for condition in conditions]
        patterns = [one for window in self._windows for at in window for one in window[at].with_exceptions()]
        self._words = {word for pattern in patterns for word in pattern.words}
        self._stems = {stem for pattern in patterns for stem in pattern.stems}
        self._beginnings = _longest_first(text for pattern in patterns for text in pattern.beginnings)
        self._endings = _longest_first(text for pattern in patterns for text in pattern.endings)
        self._features = frozenset().union(*(one.all_features | one.any_feature for one in patterns))
        self._tested_features = lru_cache(_CACHE_SIZE)(self._features.intersection)
        self.matches = lru_cache(_CACHE_SIZE)(self._try_conditions)
        """The rules that the words with an outline fit."""

    def outline(
        self,
        text: str,
        stem: str,
        _: tuple[str, ...],
        features: frozenset[str],
        shape: WordShape,
        listed: tuple[str, ...],
    ) -> Outline:
        """The outline of the word whose `WordInfo` has these fields."""
        if text not in self._words:
            has_affix = text.endswith(self._endings) or text.startswith(self._beginnings)
            text = self._affixes(text) if has_affix else _UNNAMED
        stem = stem if stem in self._stems else _UNNAMED
        return text, stem, (), self._tested_features(features), shape, listed

    def _affixes(self, text: str) -> str:
        beginning = next(filter(text.startswith, self._beginnings), "")
        return beginning + _UNNAMED + next(filter(text.endswith, self._endings), "")

    def _try_conditions(self, outline: Outline) -> WindowMatches:
        word, windows = WordInfo(*outline), list(enumerate(self._windows))
        return WindowMatches._make(
            sum(1 << number for number, window in windows if at not in window or window[at].matches(word))
            for at in range(-2, 3)
        )


def _longest_first(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(texts), key=len, reverse=True))
