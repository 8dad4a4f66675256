"""Cuts a batch of words into blocks whose splits fit in memory, whatever the grammar."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

_Word = TypeVar("_Word")
_Result = TypeVar("_Result")
_BLOCK_WORDS = 4_000
"""The arrays of so many words stay in the processor's cache."""
BLOCK_SPLITS = 200_000
"""The most splits that a block of several words may have. A usual word has fewer than ten."""


class BlockTooLargeError(Exception):
    """Tells `in_blocks` to try fewer words at a time."""


def in_blocks(work: Callable[[list[_Word]], list[_Result]], words: Iterable[_Word]) -> Iterator[_Result]:
    """The results of `work` for one block after another. A block that proves too large is halved."""

    def results(block: list[_Word]) -> Iterable[_Result]:
        try:
            return work(block)
        except BlockTooLargeError:
            half = len(block) // 2
            return chain.from_iterable(map(results, (block[:half], block[half:])))

    remaining = iter(words)
    return chain.from_iterable(map(results, iter(lambda: list(islice(remaining, _BLOCK_WORDS)), [])))
