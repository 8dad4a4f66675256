"""Cuts a stream of rows into batches that each hold about as much text."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

BATCH_CHARACTERS = 60_000
_ROW_OVERHEAD = 100
_SHARE_OF_ALL = 1 / 6
"""A batch that may grow holds this much of all the text before it."""
_Row = TypeVar("_Row")


def batches(
    rows: Iterable[_Row], characters: Callable[[_Row], int], scale: int = 1, growth: int = 1
) -> Iterator[list[_Row]]:
    """Later batches may be `growth` times the first: large ones are quicker, and small ones share out."""
    batch, size, before, least = [], 0, 0, scale * BATCH_CHARACTERS
    limit: float = least
    for row in rows:
        batch.append(row)
        size += characters(row) + _ROW_OVERHEAD
        if size >= limit:
            yield batch
            batch, size, before = [], 0, before + size
            limit = min(max(least, _SHARE_OF_ALL * before), growth * least)
    if batch:
        yield batch
