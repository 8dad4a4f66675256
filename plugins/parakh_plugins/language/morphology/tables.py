"""Look-up tables that answer for a whole array of questions at once."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from itertools import chain
from threading import Lock
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from parakh.plugin import Floats
from parakh.plugin.arrays import Ints, sizes_of
from parakh_plugins.language.morphology.blocks import BlockTooLargeError

Records = Sequence[Sequence[int]]
_Item = TypeVar("_Item", bound=Hashable)
_KEY_BITS = 64
_LAST_KEY = 2**63 - 1
_SPARE_BITS = 3
"""A hash table has at least eight buckets for each key, so that few keys share one."""


class Numbering(dict[_Item, int]):
    """Numbers items in the order that they are first asked for. `item[number]` is the reverse."""

    def __init__(self) -> None:
        self.item: list[_Item] = []

    def __missing__(self, item: _Item) -> int:
        self[item] = number = len(self.item)
        self.item.append(item)
        return number


class KeyTable:
    """A hash table from distinct 64-bit keys to numbers."""

    def __init__(self, keys: Ints, values: NDArray[Any]) -> None:
        order = keys.argsort(kind="stable")
        self.keys, self.values = keys[order], values[order]
        self._keys, self._values = np.append(self.keys, _LAST_KEY), np.append(self.values, 0)
        bits = len(keys).bit_length() + _SPARE_BITS
        self._shift = _KEY_BITS - bits
        self._first = np.full(1 << bits, len(keys), np.min_scalar_type(len(keys)))
        """Where each bucket starts in the sorted keys. Negative buckets count from the end."""
        np.minimum.at(self._first, self.keys >> self._shift, np.arange(len(keys), dtype=self._first.dtype))

    def get(self, keys: Ints, default: Floats | float) -> NDArray[Any]:
        places = self._first[keys >> self._shift].astype(np.intp)
        stored = self._keys[places]
        later = (stored < keys).nonzero()[0]
        while len(later):
            places[later] = following = places[later] + 1
            stored[later] = found = self._keys[following]
            later = later[found < keys[later]]
        return np.where(stored == keys, self._values[places], default)


class LazyTable:
    """Tabulates `compute(row, column)`, which gives a number from 0 up.

    A cell is computed when it is first asked for. Text reaches few of the cells that a grammar defines, so
    there is nothing to prepare. The tables of one grammar share `lock`, as they number the same things.
    """

    def __init__(self, compute: Callable[[int, int], int], columns: int, lock: Lock) -> None:
        self._compute, self._columns, self._lock = compute, columns, lock
        self._cells = np.zeros(1, np.int32)
        """Each value plus one, or 0 if it is not known. The last cell stays 0, for all those beyond it."""

    def get(self, rows: Ints, columns: Ints | int) -> Ints:
        cells = rows * self._columns + columns
        values = self._cells.take(cells, mode="clip")
        if np.count_nonzero(values) < len(values):
            missing = np.sort(cells.compress(values == 0))
            with self._lock:
                self._fill(missing[np.append(missing[:-1] < missing[1:], True)].tolist())  # Each once.
            values = self._cells[cells]
        return values.astype(np.intp) - 1

    def _fill(self, cells: list[int]) -> None:
        values = [self._compute(*divmod(cell, self._columns)) + 1 for cell in cells]
        self._cells = grown(self._cells, cells[-1] + 2)
        self._cells[cells] = values


class LazyLists:
    """A `LazyTable` in which each cell is a list of records, each of `fields` numbers."""

    def __init__(self, compute: Callable[[int, int], Records], columns: int, fields: int, lock: Lock) -> None:
        self._lists: Numbering[tuple[Sequence[int], ...]] = Numbering()
        self._table = LazyTable(lambda row, column: self._lists[tuple(compute(row, column))], columns, lock)
        self._lock = lock
        self._arrays = np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros((0, fields), np.intp)
        """Where each list ends, its size, and the records of them all."""

    def expand(self, rows: Ints, columns: Ints | int, most: float = math.inf) -> tuple[Ints, Ints]:
        """For each record of these cells, in order: the index of its cell, and its fields (on axis 0)."""
        lists = self._table.get(rows, columns)
        if len(self._arrays[0]) < len(self._lists):
            with self._lock:
                self._extend()
        ends, sizes, records = self._arrays
        owners, places = runs(ends[lists], sizes[lists], most)
        return owners, records.take(places, axis=0).T

    def _extend(self) -> None:
        _, sizes, records = self._arrays
        new = self._lists.item[len(sizes) :]
        added = np.fromiter(chain.from_iterable(chain.from_iterable(new)), np.intp)
        sizes = np.append(sizes, sizes_of(new))
        self._arrays = sizes.cumsum(), sizes, np.concatenate([records, added.reshape(-1, records.shape[1])])


def grown(array: NDArray[Any], length: int) -> NDArray[Any]:
    """The array if it has this many rows, or else a copy with rows of zeros to spare."""
    if length <= len(array):
        return array
    larger = np.zeros((2 * length, *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger


def runs(ends: Ints, sizes: Ints, most: float = math.inf) -> tuple[Ints, Ints]:
    """For each place in each `range(end - size, end)`: the index of its range, and the place.

    It refuses to list more than `most` places.
    """
    stops = sizes.cumsum()
    if len(stops) and int(stops[-1]) > most:
        raise BlockTooLargeError
    owners = np.bincount(stops)[:-1].cumsum()  # Twice as quick as `repeat`.
    return owners, np.arange(len(owners)) + (ends - stops)[owners]


def first_best(owners: Ints, scores: Floats, count: int) -> Ints:
    """The index of each owner's highest score, the first among equals. Owners with none are left out."""
    highest, first = np.full(count, -np.inf), np.full(count, len(scores))
    np.maximum.at(highest, owners, scores)
    best = (scores == highest[owners]).nonzero()[0]
    np.minimum.at(first, owners[best], best)
    return first[first < len(scores)]
