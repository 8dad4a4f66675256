"""Cuts a stream of rows into batches that each hold about as much text."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise
from typing import TypeVar

BATCH_CHARACTERS = 60_000
_ROW_OVERHEAD = 100
_Row = TypeVar("_Row")


def batches(rows: Iterable[_Row], characters: Callable[[_Row], int], scale: int = 1) -> Iterator[list[_Row]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += characters(row) + _ROW_OVERHEAD
        if size >= scale * BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def even_batches(
    rows: Iterable[_Row], characters: Callable[[_Row], int], scale: int, workers: int
) -> Iterator[list[_Row]]:
    """Batches in rounds of one for each worker, equal within a round, so that the workers finish together.

    A short input is shared among fewer workers, since each has to meet the common words anew.
    """
    for number, round_ in enumerate(batches(rows, characters, scale * workers)):
        *starts, size = accumulate((characters(row) + _ROW_OVERHEAD for row in round_), initial=0)
        parts = workers if number else min(workers, size // BATCH_CHARACTERS)
        cuts = [bisect_left(starts, size * part / parts) for part in range(1, parts)]
        yield from (round_[start:stop] for start, stop in pairwise(sorted({0, *cuts, len(round_)})))
