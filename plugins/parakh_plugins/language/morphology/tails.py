"""Tests on the last letters (the tail) of a word, and the automaton that makes them all at once."""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, groupby, product
from typing import Any, NamedTuple

import numpy as np

from parakh.plugin import ParakhError, Place
from parakh.plugin.arrays import Ints
from parakh_plugins.language.morphology.codes import START, Text
from parakh_plugins.language.morphology.tables import Numbering

MAX_STATES = 300_000

Pattern = Sequence[str]
"""For each letter of a tail, the letters that may stand there. A plain string is the pattern of itself."""
Matches = frozenset[Any]
"""The strings and `Tails` that a word ends in."""


class Tails:
    """A test that a word ends in one of some patterns."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self.patterns = tuple(patterns)

    def spellings(self) -> Iterator[str]:
        return ("".join(letters) for pattern in self.patterns for letters in product(*pattern))


class View(NamedTuple):
    """The states of an automaton, grouped by their results in some of its tests."""

    group_of: Ints
    matches: list[Matches]


class TailAutomaton:
    """Reads a word from the left. After each letter, its state tells which tests the word so far passes.

    This is the automaton of Aho and Corasick, for patterns with letter classes. A state is the node of the
    patterns' trie that has the longest match, and the state of the shorter matches.
    """

    def __init__(self, tests: Iterable[str | Tails], place: Place) -> None:
        labelled = [
            (pattern, test)
            for test in dict.fromkeys([START, *tests])
            for pattern in (test.patterns if isinstance(test, Tails) else [test])
        ]
        letters = sorted({letter for pattern, _ in labelled for letter in "".join(pattern)})
        self._number = {letter: number for number, letter in enumerate(letters, 1)}  # 0 is any other letter.
        children, tests_at = _trie(labelled, self._number)
        width = len(letters) + 1
        moves = array("i", [0] * width)
        states: Numbering[tuple[int, int]] = Numbering()
        states[0, 0]  # The root is state 0.
        self._results: Numbering[Matches] = Numbering()
        result_of = [self._results[frozenset()]]
        for state, (node, shorter) in enumerate(states.item):  # It grows as it is read.
            if state > MAX_STATES:
                raise ParakhError("the rules are too intricate; use fewer or shorter conditions", place)
            row = moves[shorter * width : (shorter + 1) * width]
            for letter, child in children[node]:
                row[letter] = states[child, row[letter]]
            result = result_of[shorter]
            if tests_at[node]:
                result = self._results[self._results.item[result] | tests_at[node]]
            moves[state * width :], result_of[state:] = row, [result]
        self.size = len(states)
        self._result_of = np.array(result_of)
        self._moves = np.array(moves).reshape(-1, width).T.copy()
        self._offsets = np.zeros(ord(letters[-1]) + 2, np.intp)
        """For each code point, where its row of `_moves` starts."""
        self._offsets[list(map(ord, letters))] = np.arange(1, width) * self.size

    def view(self, tests: Iterable[str | Tails]) -> View:
        wanted = frozenset(tests)
        groups: Numbering[Matches] = Numbering()
        group_of = np.array([groups[result & wanted] for result in self._results])
        return View(group_of[self._result_of], groups.item)

    def after(self, letters: str, states: Any) -> Any:
        """The state that a state, or each of an array, is in after these letters."""
        for letter in letters:
            states = self._moves[self._number.get(letter, 0)][states]
        return states

    def matches(self, tail: str) -> Matches:
        """The tests that a word passes, if nothing is known of it but this tail."""
        return self._results.item[int(self._result_of[self.after(tail, 0)])]

    def scan(self, text: Text) -> Ints:
        """The state at each place of a text. Each step reads one letter of every word that is so long."""
        lengths = text.ends - text.starts
        places = text.starts[(-lengths).astype(np.int16).argsort(kind="stable")]
        offsets, moves = self._offsets.take(text.codes, mode="clip"), self._moves.ravel()
        states = np.full(len(offsets), self.after(START, 0), moves.dtype)
        current = states[places]
        for count in (len(lengths) - np.bincount(lengths).cumsum()[:-1]).tolist():
            places = places[:count] + 1
            states[places] = current = moves[offsets[places] + current[:count]]
        return states.astype(np.intp)


def in_turn(*parts: Iterable[Pattern]) -> Iterator[Pattern]:
    """The patterns of a tail that has each of the parts, one after another."""
    return (tuple(chain.from_iterable(pieces)) for pieces in product(*parts))


def factored(tails: Iterable[str]) -> Iterator[Pattern]:
    """Few patterns for many tails: those that differ in one place are merged, place by place."""
    for length, alike in groupby(sorted(sorted(set(tails)), key=len), len):
        patterns = list(map(tuple, alike))
        for _ in range(length):
            merged: dict[tuple[str, ...], str] = defaultdict(str)
            for pattern in patterns:
                merged[pattern[:-1]] += pattern[-1]
            patterns = [(letters, *rest) for rest, letters in merged.items()]
        yield from patterns


def _trie(
    labelled: Sequence[tuple[Pattern, Hashable]], numbers: dict[str, int]
) -> tuple[list[list[tuple[int, int]]], list[set[Hashable]]]:
    """For each node its children, by letter, and the labels of the patterns that end there."""
    nodes: Numbering[tuple[int, tuple[int, ...]]] = Numbering()
    nodes[0, tuple(range(len(labelled)))]  # A node is a depth, and the patterns that match so far.
    children, labels = [], []
    for depth, members in nodes.item:  # It grows as it is read.
        following, complete = defaultdict(list), set()
        for member in members:
            pattern, label = labelled[member]
            if len(pattern) == depth:
                complete.add(label)
            else:
                for letter in pattern[depth]:
                    following[letter].append(member)
        children.append([(numbers[letter], nodes[depth + 1, tuple(at)]) for letter, at in following.items()])
        labels.append(complete)
    return children, labels
