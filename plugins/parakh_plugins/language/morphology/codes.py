"""Many words in one array of code points, and the 64-bit hashes (keys) by which words are looked up."""

from collections.abc import Sequence

import numpy as np

from parakh.plugin.arrays import Ints

# Control characters, which normalised text never holds, mark the edges of a word.
START, END = "\x02", "\x03"
_BASE, _PAIR_FACTOR = 0x5851F42D4C957F2D, 0x2545F4914F6CDD1D
_POWERS = np.concatenate([[1], np.full(1_000, _BASE).cumprod()])


def to_codes(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4").astype(np.intp)


def from_codes(codes: Ints) -> str:
    return codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")


def encode(words: Sequence[str]) -> Ints:
    """The words end to end, with `START` before each and after the last. One within a word becomes `END`."""
    text = START.join(["", *words, ""])
    if text.count(START) > len(words) + 1:
        return encode([word.replace(START, END) for word in words])
    return to_codes(text)


def decode(codes: Ints) -> list[str]:
    return from_codes(codes).split(START)[1:-1]


class Text:
    """Encoded words. A place in it stands for a word's letters up to that one, inclusive."""

    def __init__(self, codes: Ints) -> None:
        self.codes = codes
        edges = (codes == ord(START)).nonzero()[0]
        self.starts, self.ends = edges[:-1], edges[1:] - 1
        depths = np.arange(len(codes) - 1) - self.starts.repeat(edges[1:] - self.starts)
        self._sums = (codes[:-1] * _POWERS.take(depths, mode="clip")).cumsum()

    def keys(self, starts: Ints, ends: Ints) -> Ints:
        """A polynomial hash, so that every prefix of a word has its key at once."""
        keys: Ints = self._sums[ends] - self._sums[starts]
        return keys


def keys_of(words: Sequence[str]) -> Ints:
    text = Text(encode(words))
    return text.keys(text.starts, text.ends)


def letter_keys(codes: Ints) -> Ints:
    """The key of each letter, as a word."""
    return codes * _BASE


def joined_keys(first: Ints, lengths: Ints | int, second: Ints) -> Ints:
    """The keys of two strings written together, from the key and length of the first and the second's key."""
    keys: Ints = first + second * _POWERS[lengths]
    return keys


def pair_keys(first: Ints, second: Ints) -> Ints:
    """The keys of pairs, such as a class and a stem."""
    return first * _PAIR_FACTOR + second
