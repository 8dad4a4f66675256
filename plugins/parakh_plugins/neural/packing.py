"""Batches that are limited by their size in word pieces."""

from collections.abc import Iterator, Sequence


def by_length(lengths: Sequence[int], most: int, stretch: int = 1) -> Iterator[list[int]]:
    """Every position, shortest first, in batches of `most` pieces at most, or `stretch` times that padded."""
    batch: list[int] = []
    size = 0
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (size + lengths[index] > most or (len(batch) + 1) * lengths[index] > stretch * most):
            yield batch
            batch, size = [], 0
        batch.append(index)
        size += lengths[index]
    if batch:
        yield batch
