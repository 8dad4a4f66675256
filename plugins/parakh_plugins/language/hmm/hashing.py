"""Finds features by 64-bit polynomial hashes of their names, so that no name is built as a string.

The hash of a text is the sum of `code(text[i]) * BASE ** (i + 1)`. That of any substring follows from running
sums, and that of two texts joined from the hash of each.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from parakh.plugin.arrays import Ints, bounds_of, sizes_of

Keys = NDArray[np.uint64]

_BITS = 64
_BASE = 0x9E3779B97F4A7C15
_INVERSE = pow(_BASE, -1, 1 << _BITS)


class Hashes(NamedTuple):
    keys: Keys
    scales: Keys
    """The base to the power of each text's length."""

    def then(self, following: Keys) -> Keys:
        """The keys of these texts with others after them."""
        return self.keys + self.scales * following


def hash_substrings(text: str, starts: Ints, ends: Ints) -> Hashes:
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    factors = np.empty((2, len(text) + 1), np.uint64)
    factors[0], factors[1], factors[:, 0] = _BASE, _INVERSE, 1
    powers, inverses = factors.cumprod(axis=1)
    sums = np.zeros_like(powers)
    np.cumsum((codes + 1) * powers[1:], out=sums[1:])
    return Hashes((sums.take(ends) - sums.take(starts)) * inverses.take(starts), powers.take(ends - starts))


def hash_texts(texts: Sequence[str]) -> Hashes:
    bounds = bounds_of(sizes_of(texts))
    return hash_substrings("".join(texts), bounds[:-1], bounds[1:])


class WeightTable(NamedTuple):
    """Weights by feature, window position and tag. Unknown features share a last row of zeros."""

    keys: Keys
    """Sorted. The last is the greatest possible."""
    buckets: NDArray[np.int32]
    """For each value of a key's leading bits, the first row that can have it."""
    weights: NDArray[np.int8]

    @classmethod
    def of(cls, features: Sequence[str], weights: NDArray[np.int8]) -> Self:
        keys = np.append(hash_texts(features).keys, np.uint64(np.iinfo(np.uint64).max))
        order, bits = keys.argsort(), len(keys).bit_length() + 1
        buckets = keys[order].searchsorted(np.arange(1 << bits, dtype=np.uint64) << (_BITS - bits))
        return cls(keys[order], buckets.astype(np.int32), np.pad(weights, [(0, 1), (0, 0), (0, 0)])[order])

    def look_up(self, keys: Keys) -> NDArray[np.int8]:
        leading = keys >> (_BITS + 1 - len(self.buckets).bit_length())
        rows = self.buckets.take(leading.astype(np.intp)).astype(np.intp)
        while (behind := (found := self.keys.take(rows)) < keys).any():
            rows += behind
        return self.weights.take(np.where(found == keys, rows, -1), axis=0)
