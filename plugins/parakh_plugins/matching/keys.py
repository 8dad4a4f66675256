"""Words, stems and sounds as 64-bit numbers, by which a whole batch of texts is searched at once.

Sums and products of keys wrap round. Two different things are all but sure never to share a key.
"""

import hashlib

import numpy as np
from numpy.typing import NDArray

from parakh.plugin.arrays import Bools, Ints, ranges

Keys = NDArray[np.int64]

_SLOTS_FOR_A_KEY = 16


def arbitrary_keys(name: str, count: int) -> Keys:
    """Pseudo-random odd numbers, seeded by `name`."""
    return np.frombuffer(hashlib.shake_128(name.encode()).digest(8 * count), np.int64) | 1


(_GROUP,) = arbitrary_keys("group", 1)


def within(groups: Ints, keys: Keys) -> Keys:
    """Keys that are equal only inside a group, such as one pair of texts."""
    separate: Keys = keys + groups * _GROUP
    return separate


def among(wanted: Keys, offered: Keys) -> Bools:
    """`np.isin`, several times as quick, because their last bits alone rule most keys out."""
    slots = np.zeros(1 << (_SLOTS_FOR_A_KEY * len(offered)).bit_length(), bool)
    slots[offered & (len(slots) - 1)] = True
    found: Bools = slots.take(wanted & (len(slots) - 1))
    likely, ordered = wanted[found], np.sort(offered)
    found[found] = ordered.take(ordered.searchsorted(likely), mode="clip") == likely
    return found


def equal_pairs(wanted: Keys, offered: Keys) -> tuple[Ints, Ints]:
    """The places in each of every two keys that are equal."""
    found, order = np.flatnonzero(among(wanted, offered)), offered.argsort()
    first, last = (offered.searchsorted(wanted[found], side, order) for side in ("left", "right"))
    return found.repeat(last - first), order[ranges(first, last - first)]
