"""A long list of words as a hash table in arrays. Unlike a dictionary, it takes no time to load."""

from collections.abc import Iterator, Sequence
from zlib import crc32

import numpy as np

from parakh.plugin.arrays import bounds_of, sizes_of
from parakh.plugin.files import Arrays


def index_words(words: Sequence[str]) -> Arrays:
    """The arrays from which a `WordIndex` of some distinct words is made."""
    keys, size = list(map(str.encode, words)), len(words) + 1
    buckets = np.fromiter(map(crc32, keys), np.intp, len(keys)) % size
    return {
        "text": np.frombuffer(b"".join(keys), np.uint8),
        "bounds": bounds_of(sizes_of(keys)).astype(np.uint32),
        "buckets": bounds_of(np.bincount(buckets, minlength=size)).astype(np.uint32),
        "members": buckets.argsort().astype(np.uint32),
    }


class WordIndex:
    """Gives each word's number, which is its place in the list, and each number's word."""

    def __init__(self, arrays: Arrays) -> None:
        self._text = arrays["text"].tobytes()
        # A memoryview gives one item several times faster than an array does.
        self._bounds, self._buckets, self._members = (
            arrays[name].data for name in ("bounds", "buckets", "members")
        )

    def __len__(self) -> int:
        return len(self._members)

    def __iter__(self) -> Iterator[str]:
        return map(self.word, range(len(self)))

    def word(self, number: int) -> str:
        return self._text[self._bounds[number] : self._bounds[number + 1]].decode()

    def number(self, word: str, default: int) -> int:
        key, buckets, bounds = word.encode("utf-8", "surrogatepass"), self._buckets, self._bounds
        bucket = crc32(key) % (len(buckets) - 1)
        for number in self._members[buckets[bucket] : buckets[bucket + 1]]:
            if self._text[bounds[number] : bounds[number + 1]] == key:
                return number
        return default
