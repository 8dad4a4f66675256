"""A long list of words, found by their hashes in arrays. Unlike a dictionary, it takes no time to load."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from zlib import adler32, crc32

import numpy as np
from numpy.typing import NDArray

from parakh.plugin.arrays import Ints, bounds_of, sizes_of
from parakh.plugin.files import Arrays


def index_words(words: Sequence[str]) -> Arrays:
    """The arrays from which a `WordIndex` of some distinct words is made."""
    keys, hashes = list(map(str.encode, words)), _hashes(words)
    order = hashes.argsort()
    return {
        "text": np.frombuffer(b"".join(keys), np.uint8),
        "bounds": bounds_of(sizes_of(keys)).astype(np.uint32),
        # No word has the last hash, at which a search for any greater than the words' ends.
        "hashes": np.append(hashes[order], np.uint64(2**64 - 1)),
        "numbers": np.append(order, 0).astype(np.uint32),
    }


class WordIndex:
    """Gives each word's number, which is its place in the list, and each number's word."""

    def __init__(self, arrays: Arrays) -> None:
        self._hashes, self._numbers = arrays["hashes"], arrays["numbers"]
        # A memoryview gives one item several times faster than an array does.
        self._text, self._bounds = arrays["text"].data, arrays["bounds"].data

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def __iter__(self) -> Iterator[str]:
        return map(self.word, range(len(self)))

    def word(self, number: int) -> str:
        return str(self._text[self._bounds[number] : self._bounds[number + 1]], "utf-8")

    def number(self, word: str, default: int) -> int:
        hashes, wanted = self._hashes.data, _hash(word)
        place = bisect_left(hashes, wanted)
        return self._numbers.item(place) if hashes[place] == wanted else default

    def numbers(self, words: Iterable[str], default: int) -> Ints:
        places = self._hashes.searchsorted(wanted := _hashes(words))
        return np.where(self._hashes[places] == wanted, self._numbers[places].astype(np.intp), default)


def _hashes(words: Iterable[str]) -> NDArray[np.uint64]:
    return np.fromiter(map(_hash, words), np.uint64)


def _hash(word: str) -> int:
    """The same in every process, and wide enough that the words themselves need no comparing."""
    key = word.encode("utf-8", "surrogatepass")
    return crc32(key) << 32 | adler32(key)
