"""Finds every split of a batch of words, by taking one ending from all of them at a time.

An ending is taken in three steps. Each looks up the state of the search, and that of the tail automaton at
the end of the form:

| From | Look up | To reach |
| --- | --- | --- |
| A search | The endings that the form ends in | A cut for each |
| A cut | The joins that may have made what is left | A trial for each form before a join |
| A trial | Whether that form would get that join | The next search, or the finished one |

The rules fill the tables, a cell at a time, and NumPy walks them.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from threading import Lock
from typing import NamedTuple

import numpy as np

from parakh.plugin import Place
from parakh.plugin.arrays import Bools, Ints
from parakh_plugins.language.morphology.blocks import BLOCK_SPLITS
from parakh_plugins.language.morphology.codes import START, Text
from parakh_plugins.language.morphology.forms import Forms, Restored, Scanned
from parakh_plugins.language.morphology.joins import Join, Junction
from parakh_plugins.language.morphology.letters import LONGEST_WORD
from parakh_plugins.language.morphology.morphotactics import Morphotactics
from parakh_plugins.language.morphology.splits import Ending, Splits
from parakh_plugins.language.morphology.tables import LazyLists, LazyTable, Numbering, Records
from parakh_plugins.language.morphology.tails import TailAutomaton, Tails

MAX_SPLITS = 1_000
"""A word that has more splits than this with one number of endings is split no further."""

# Each state has the pattern positions at which the form may end, and the letters that have been restored.
_Search = tuple[int, str]
_Cut = tuple[Junction, int, str]
_Trial = tuple[Junction, Join | None, int, str]


class _Level(NamedTuple):
    """The splits with one number of endings, in the columns of `Forms` and `Splits`."""

    end: Ints
    restore: Ints
    word: Ints
    parent: Ints
    ending: Ints
    join: Ints
    search: Ints


class Splitter:
    """The search for splits. `other_tests` are those that the caller wants from the same automaton."""

    def __init__(
        self,
        slots: Morphotactics,
        endings: Sequence[Ending],
        joins: Sequence[Join],
        other_tests: Iterable[Tails],
        place: Place,
    ) -> None:
        self._slots, self._joins = slots, joins
        self._endings: dict[str, list[tuple[int, Ending, int]]] = defaultdict(list)
        for number, ending in enumerate(endings):
            self._endings[ending.letters].append((number, ending, slots.of_slot[ending.slot]))
        self._endings_in, self._origins_in = cache(self._find_endings), cache(self._find_origins)
        traces = [START, *(trace for join in joins for trace in join.traces())]
        contexts: list[str | Tails] = [
            START,
            *(join.context for join in joins),
            *(one.junction.after for one in endings),
        ]
        self.automaton = TailAutomaton([*self._endings, *traces, *contexts, *other_tests], place)
        self._at_end = self.automaton.view(self._endings)
        self._at_cut = self.automaton.view(traces)
        self._at_base = self.automaton.view(contexts)

        self.lock = Lock()
        """For every table that asks for `positions`."""
        self._restored = Restored(self.automaton)
        self._searches: Numbering[_Search] = Numbering()
        self._cuts: Numbering[_Cut] = Numbering()
        self._trials: Numbering[_Trial] = Numbering()
        self._finished = self._searches[0, ""]
        self._word_search = self._searches[slots.word_ends, ""]
        self._any_search = self._searches[slots.any_ends, ""]
        self._derivation_search = LazyTable(self._search_of_stem, len(slots.classes), self.lock)
        self._take_ending = LazyLists(self._cuts_of, len(self._at_end.matches), 4, self.lock)
        self._undo_join = LazyLists(self._trials_of, len(self._at_cut.matches), 4, self.lock)
        self._confirm = LazyTable(self._outcome_of, len(self._at_base.matches), self.lock)

    def positions(self, search: int) -> int:
        """The positions at which the base of a split may end, from its `search`."""
        return self._searches.item[search][0]

    def scan(self, codes: Ints) -> Forms:
        """Encoded, spelled-out words as forms."""
        text = Text(codes)
        scanned = Scanned(text, self.automaton.scan(text), self._restored)
        return Forms(scanned, text.starts, text.ends, np.zeros_like(text.ends))

    def restorable(self, strings: Iterable[str]) -> list[int]:
        """The numbers of these strings, for `Forms.replaced`."""
        with self.lock:
            return list(map(self._restored.__getitem__, strings))

    def split(self, codes: Ints, *, derived: bool) -> Splits:
        """The splits of encoded, spelled-out words. With `derived`, derivations count as endings too."""
        words = self.scan(codes)
        return self._walk(words, self._any_search if derived else self._word_search, True)

    def derivations(self, stems: Forms, classes: Ints, wanted: Bools | bool = True) -> Splits:
        """The splits of the wanted stems by the derivations that make their classes."""
        return self._walk(stems, self._derivation_search.get(stems.restore, classes), wanted)

    def _walk(self, forms: Forms, first: Ints | int, wanted: Bools | bool) -> Splits:
        """A breadth-first search. Each level has the splits with one more ending than the last."""
        scanned, count = forms.scanned, len(forms)
        word, none, end, states = np.arange(count), np.full(count, -1), forms.end, forms.states
        levels = [_Level(end, forms.restore, word, word, none, none, np.full(count, first))]
        search = np.where(wanted & (forms.lengths <= LONGEST_WORD), first, self._finished)
        most = BLOCK_SPLITS if len(scanned.text.starts) > 1 else math.inf  # One word cannot be halved.
        start = 0  # The row at which the last level starts.
        while True:
            group = self._at_end.group_of[states]
            parent, (ending, cut, taken, left) = self._take_ending.expand(search, group, most - start)
            if not len(parent):
                break
            end = end[parent] - taken

            group = self._at_cut.group_of[scanned.states_of(end, left)]
            rows, (join, trial, taken, restore) = self._undo_join.expand(cut, group, most - start)
            end = end[rows] - taken

            states = scanned.states_of(end, restore)
            search = self._confirm.get(trial, self._at_base.group_of[states])
            if not len(kept := (search != self._finished).nonzero()[0]):
                break
            rows, end, states, search = rows[kept], end[kept], states[kept], search[kept]
            parent = parent[rows]
            word = word[parent]
            levels.append(_Level(end, restore[kept], word, start + parent, ending[rows], join[kept], search))
            start += len(levels[-2].word)
            if len(word) > MAX_SPLITS:
                search = np.where(np.bincount(word)[word] > MAX_SPLITS, self._finished, search)
        end, restore, word, *rest = map(np.concatenate, zip(*levels, strict=True))
        return Splits(count, len(levels) - 1, Forms(scanned, forms.start[word], end, restore), word, *rest)

    def _search_of_stem(self, restore: int, word_class: int) -> int:
        slots = self._slots
        return self._searches[slots.derived_ends[slots.classes[word_class]], self._restored.strings[restore]]

    def _cuts_of(self, search: int, group: int) -> Records:
        """For each ending: its number, the cut, the letters taken from the word, and the restored ones."""
        positions, restored = self._searches.item[search]
        found = []
        for number, ending, at in self._endings_in(group):
            if positions & at and (
                earlier := self._slots.preceding(positions & at) & ending.junction.positions
            ):
                taken, left = _shortened(restored, len(ending.letters))
                cut = self._cuts[ending.junction, earlier, left]
                found.append((number, cut, taken, self._restored[left]))
        return found

    def _find_endings(self, group: int) -> list[tuple[int, Ending, int]]:
        """The endings that a form ends in, shortest first, each with its number and its slot's positions."""
        return [
            one for letters in sorted(self._at_end.matches[group], key=len) for one in self._endings[letters]
        ]

    def _trials_of(self, cut: int, group: int) -> Records:
        """For each origin: its join, the trial, the letters taken from the word, and the restored ones."""
        junction, positions, restored = self._cuts.item[cut]
        found = []
        for number, join, size, old in self._origins_in(group):
            if join is None or (join.positions & positions and join in junction.joins):
                taken, left = _shortened(restored, size)
                trial = self._trials[junction, join, positions, left + old]
                found.append((number, trial, taken, self._restored[left + old]))
        return found

    def _find_origins(self, group: int) -> list[tuple[int, Join | None, int, str]]:
        """No join, and each that may have made a form, as in `Join.origins`. An empty form has neither."""
        if START in (matches := self._at_cut.matches[group]):
            return []
        joins = enumerate(self._joins)
        return [
            (-1, None, 0, ""),
            *((at, join, *origin) for at, join in joins for origin in join.origins(matches)),
        ]

    def _outcome_of(self, trial: int, group: int) -> int:
        junction, join, positions, restored = self._trials.item[trial]
        matches = self._at_base.matches[group]
        positions &= junction.open_to(join, matches)
        return self._searches[positions, restored] if positions and START not in matches else self._finished


def _shortened(restored: str, size: int) -> tuple[int, str]:
    """Take letters from the end of a form: how many come from its word, and what is left of the restored."""
    spare = len(restored) - size
    return (0, restored[:spare]) if spare > 0 else (-spare, "")
