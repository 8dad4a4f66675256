"""Finds where an engine's lines have slipped against the source's, as when one line is lost.

Lengths and a fall in the scores point to a few windows of rows. The pipeline then scores each such window
against the neighbouring sources, and only a plain gain counts.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from parakh.pipeline.item import Item
from parakh.pipeline.judgement import Judgement
from parakh.stats.arrays import Floats
from parakh.support.errors import ParakhError

Judged = tuple[Item, Judgement]
Rescore = Callable[[Sequence[Item]], Floats]
_Move = tuple[int, int]
"""The row of a translation, and that of another source."""

_SHIFTS = np.array([1, -1, 2, -2, 3, -3])
"""How many rows further down a translation's real source may be."""
_WINDOW, _STEP = 11, 4
"""Every run of 14 rows holds a whole window."""
_ROWS_AT_ONCE = 256
_WINDOWS_AT_ONCE = 8
_ROWS_KEPT = 40
# How well the lengths fit under a shift, as a multiple of their misfit as given.
_BETTER_FIT, _NO_WORSE_FIT = 0.7, 1.3
_FALL = 3.0
_LEAST_GAIN = 3.0
_FEWEST_GAINING = 7


def check_alignment(judged: Iterable[Judged], rescore: Rescore) -> Iterator[Judged]:
    """Pass the rows on, or raise an error that names the line where an engine's output slips."""
    stream = iter(judged)
    engines: dict[str, _Engine] = {}
    while rows := list(islice(stream, _ROWS_AT_ONCE)):
        by_engine = defaultdict(list)
        for item, judgement in rows:
            by_engine[item.system].append((item, judgement.score))
        engines = {name: engines.get(name) or _Engine(rescore) for name in by_engine}
        for name, own in by_engine.items():
            engines[name].check(own)
        yield from rows


class _Suspect(NamedTuple):
    """A window, its lowest-scoring rows, and the shifts that its lengths allow."""

    start: int
    lowest: np.ndarray
    shifts: np.ndarray


class _Engine:
    """One engine's latest rows, and the level that its scores have kept so far."""

    def __init__(self, rescore: Rescore) -> None:
        self._rescore = rescore
        self._items: list[Item] = []
        self._scores = np.empty(0)
        self._moved_scores: dict[_Move, float] = {}
        self._dropped = self._start = 0
        self._total, self._windows = 0.0, 0

    def check(self, rows: Sequence[tuple[Item, float]]) -> None:
        if (dropped := len(self._items) - _ROWS_KEPT) > 0:
            self._items, self._scores = self._items[dropped:], self._scores[dropped:]
            self._dropped, self._start = self._dropped + dropped, self._start - dropped
        self._items += [item for item, _ in rows]
        self._scores = np.append(self._scores, [score for _, score in rows])
        starts = np.arange(self._start, len(self._items) - _WINDOW + 1, _STEP)
        if not len(starts):
            return
        self._start = starts[-1] + _STEP
        misfits = _length_misfits(self._items)[:, starts]
        fits = misfits[1:] / np.maximum(misfits[0], 1e-9)
        means = sliding_window_view(self._scores, _WINDOW)[starts].mean(1)
        suspects = []
        for start, mean, fit in zip(starts.tolist(), means.tolist(), fits.T, strict=True):
            fallen = not self._windows or mean < self._total / self._windows - _FALL
            if len(shifts := _SHIFTS[fit < (_NO_WORSE_FIT if fallen else _BETTER_FIT)]):
                lowest = start + np.argsort(self._scores[start : start + _WINDOW], kind="stable")[:3]
                suspects.append(_Suspect(start, lowest, shifts))
            self._total, self._windows = self._total + mean, self._windows + 1
        self._moved_scores.clear()
        for first in range(0, len(suspects), _WINDOWS_AT_ONCE):
            some = suspects[first : first + _WINDOWS_AT_ONCE]
            self._score([move for one in some for move in self._moves(one.lowest, one.shifts)])
            for one in some:
                self._test(one)

    def _test(self, suspect: _Suspect) -> None:
        if (self._gains(suspect.lowest, suspect.shifts) > _LEAST_GAIN).sum(1).max() < 2:
            return
        rows = np.arange(suspect.start, suspect.start + _WINDOW)
        # Unrelated text gains by chance too, but not from one shift on row after row.
        gains = self._gains(rows, _SHIFTS)
        best = (gains > _LEAST_GAIN) & (gains == gains.max(0))
        if best.sum(1).max() >= _FEWEST_GAINING:
            raise self._error(rows, int(_SHIFTS[best.sum(1).argmax()]))

    def _gains(self, rows: np.ndarray, shifts: np.ndarray) -> Floats:
        """For each shift and row, how much better the translation scores against that other source."""
        self._score(moves := self._moves(rows, shifts))
        scores = np.reshape([self._moved_scores[move] for move in moves], (len(shifts), len(rows)))
        gains: Floats = scores - self._scores[rows]
        return gains

    def _moves(self, rows: np.ndarray, shifts: np.ndarray) -> list[_Move]:
        others = (rows + shifts[:, None]).clip(0, len(self._items) - 1)
        return [move for shifted in others.tolist() for move in zip(rows.tolist(), shifted, strict=True)]

    def _score(self, moves: Sequence[_Move]) -> None:
        """Windows overlap, and so share moves. Each call of the pipeline has a cost of its own, too."""
        if new := [move for move in dict.fromkeys(moves) if move not in self._moved_scores]:
            moved = [self._items[row]._replace(source=self._items[other].source) for row, other in new]
            self._moved_scores.update(zip(new, self._rescore(moved).tolist(), strict=True))

    def _error(self, window: np.ndarray, shift: int) -> ParakhError:
        rows = np.arange(max(0, window[0] - _ROWS_KEPT + _WINDOW), window[-1] + 1)[::-1]
        gains = self._gains(rows, np.array([shift]))[0]
        # A stray line may gain a little by chance, which is not where the slip begins.
        gains_from_here_on = (gains - np.median(gains[: len(window)]) / 4).cumsum()
        # After a line too many, the first to gain is the one that follows it.
        first = max(0, int(rows[gains_from_here_on.argmax()]) + min(shift, 0))
        item, lines = self._items[first], "a line" if abs(shift) == 1 else f"{abs(shift)} lines"
        where = "here" if item.place else f"row {self._dropped + first + 1}"
        whose = f"the translations of {item.system}" if item.system else "the translations"
        return ParakhError(
            f"from about {where} on, {whose} match the source {lines} further "
            f"{'down' if shift > 0 else 'up'}, as if {lines} had been {'lost' if shift > 0 else 'added'}; "
            "realign them, or give --allow-misaligned to judge them as they stand",
            item.place,
        )


def _length_misfits(items: Sequence[Item]) -> Floats:
    """For no shift and then for each, how unevenly the lengths of each window's translations follow."""
    source, output = np.log([(len(item.source) + 5, len(item.translation) + 5) for item in items]).T
    others = (np.arange(len(items)) + np.array([0, *_SHIFTS])[:, None]).clip(0, len(items) - 1)
    ratios = sliding_window_view(output - source[others], _WINDOW, axis=1)
    misfits: Floats = abs(ratios - ratios.mean(2, keepdims=True)).mean(2)
    return misfits
