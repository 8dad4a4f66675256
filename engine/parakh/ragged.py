"""Runs of unequal length, such as the words of many texts, kept end to end in one array."""

from collections.abc import Iterable, Sequence, Sized
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from parakh.stats.arrays import Ints


def sizes_of(runs: Sequence[Sized]) -> Ints:
    return np.fromiter(map(len, runs), np.intp, len(runs))


def bounds_of(sizes: Ints) -> Ints:
    """Where each run starts, and last where they all end."""
    return np.concatenate([[0], sizes.cumsum()])


def owners_of(sizes: Ints) -> Ints:
    """For each item, the number of its run."""
    return np.arange(len(sizes)).repeat(sizes)


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """`range(start, start + size)` for each, end to end."""
    return np.arange(sizes.sum()) + (starts + sizes - sizes.cumsum()).repeat(sizes)


def pack(items: NDArray[Any], sizes: Ints) -> list[bytes]:
    """Each run as bytes, which are small to keep and quick to join in another order."""
    data = items.tobytes()
    return [data[start:end] for start, end in pairwise((bounds_of(sizes) * items.itemsize).tolist())]


def unpack(runs: Iterable[bytes], dtype: DTypeLike) -> NDArray[Any]:
    return np.frombuffer(b"".join(runs), dtype)
