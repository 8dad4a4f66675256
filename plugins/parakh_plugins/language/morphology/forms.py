"""Stems and other forms of many words, in arrays: each is a word's first letters, and letters restored."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from parakh.plugin import lazy
from parakh.plugin.arrays import Bools, Ints, ranges
from parakh_plugins.language.morphology.codes import (
    START,
    Text,
    decode,
    joined_keys,
    keys_of,
    letter_keys,
    to_codes,
)
from parakh_plugins.language.morphology.tables import grown
from parakh_plugins.language.morphology.tails import TailAutomaton


class Restored(dict[str, int]):
    """Numbers the strings that reversed joins put back. 0 is the empty string."""

    def __init__(self, automaton: TailAutomaton) -> None:
        self._automaton = automaton
        self.strings: list[str] = []
        self.codes = self.starts = self.lengths = self.hashes = np.zeros(0, np.intp)
        """The strings end to end, each with `START` after it; and each one's start, length and key."""
        self.moves = np.zeros((0, automaton.size), np.min_scalar_type(automaton.size))
        """For each string and state of the automaton, the state after that string."""
        self[""]

    def __missing__(self, letters: str) -> int:
        number = len(self.strings)
        self.moves = grown(self.moves, number + 1)
        self.moves[number] = self._automaton.after(letters, np.arange(self._automaton.size))
        self.starts = np.append(self.starts, len(self.codes))
        self.codes = np.append(self.codes, to_codes(letters + START))
        self.lengths = np.append(self.lengths, len(letters))
        self.hashes = np.append(self.hashes, keys_of([letters]))
        self.strings.append(letters)
        self[letters] = number
        return number


class Scanned(NamedTuple):
    """Words that the automaton has read."""

    text: Text
    states: Ints
    restored: Restored

    def states_of(self, ends: Ints, restores: Ints) -> Ints:
        """The automaton's state after the letters up to each end, and then a restored string."""
        moves = self.restored.moves
        states: Ints = moves.ravel()[restores * moves.shape[1] + self.states[ends]].astype(np.intp)
        return states


class Forms:
    """Each form is the letters of the text after `start` and up to `end`, and then a restored string."""

    def __init__(self, scanned: Scanned, start: Ints, end: Ints, restore: Ints) -> None:
        self.scanned, self.start, self.end, self.restore = scanned, start, end, restore

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: Ints) -> "Forms":
        return Forms(self.scanned, self.start[rows], self.end[rows], self.restore[rows])

    def replaced(self, rows: Ints, end: Ints, restore: Ints | Sequence[int]) -> "Forms":
        """A copy in which some forms end elsewhere in their words, or have other letters restored."""
        ends, restores = self.end.copy(), self.restore.copy()
        ends[rows], restores[rows] = end, restore
        return Forms(self.scanned, self.start, ends, restores)

    @lazy
    def states(self) -> Ints:
        return self.scanned.states_of(self.end, self.restore)

    @lazy
    def lengths(self) -> Ints:
        return self.end - self.start + self.scanned.restored.lengths[self.restore]

    @lazy
    def keys(self) -> Ints:
        kept = self.scanned.text.keys(self.start, self.end)
        return joined_keys(kept, self.end - self.start, self.scanned.restored.hashes[self.restore])

    @lazy
    def last_letters(self) -> Ints:
        return self._letters(1)

    @lazy
    def end_in_digit(self) -> Bools:
        return np.strings.isdecimal(self.last_letters.astype(np.uint32).view("U1"))

    @lazy
    def tail_keys(self) -> Ints:
        """The keys of their last two letters."""
        last = letter_keys(self.last_letters)
        return np.where(self.lengths > 1, joined_keys(letter_keys(self._letters(2)), 1, last), last)

    def _letters(self, from_end: int) -> Ints:
        """The last letter of each form, or the second last, whether it is restored or the word's own."""
        restored = self.scanned.restored
        depths = restored.lengths[self.restore] - from_end
        own = self.scanned.text.codes[self.end + np.minimum(depths + 1, 0)]
        return np.where(
            depths < 0, own, restored.codes.take(restored.starts[self.restore] + depths, mode="clip")
        )

    def codes(self) -> Ints:
        """The forms, as `encode` would give them."""
        text, restored = self.scanned.text, self.scanned.restored
        # Pieces to copy: the first `START`, then each form's own letters and its restored ones in turn.
        starts, sizes = np.zeros((2, 2 * len(self) + 1), np.intp)
        starts[1::2], starts[2::2] = self.start + 1, restored.starts[self.restore] + len(text.codes)
        sizes[0], sizes[1::2], sizes[2::2] = 1, self.end - self.start, restored.lengths[self.restore] + 1
        return np.concatenate([text.codes, restored.codes])[ranges(starts, sizes)]

    def strings(self) -> list[str]:
        return decode(self.codes())
