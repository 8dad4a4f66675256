"""chrF (Popović, 2015), with sacrebleu's default settings. Counts add up, so a corpus can stream."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean

import numpy as np

_ORDERS = 6
_BETA = 2


class Chrf:
    """The score of all the translations added so far. One with a blank reference does not count."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self.counts = np.zeros((_ORDERS, 3), dtype=np.int64)
        for translation, reference in pairs:
            self.add(translation, reference)

    def add(self, translation: str, reference: str) -> None:
        if reference.strip():
            self.counts += list(map(_compare, _grams(translation), _grams(reference)))

    @property
    def score(self) -> float | None:
        """From 0 to 100, or None if there was no reference."""
        if not self.counts.any():
            return None
        orders = [
            (shared / found, shared / wanted) for found, wanted, shared in self.counts.tolist() if found
        ]
        precision, recall = map(fmean, zip(*orders or [(0, 0)], strict=True))
        return recall and 100 * (1 + _BETA**2) * precision * recall / (_BETA**2 * precision + recall)


@lru_cache(2)  # Rival translations come in a row, and share their reference.
def _grams(text: str) -> list[Counter[str]]:
    letters = "".join(text.split())
    return [
        Counter([letters[start : start + size] for start in range(len(letters) - size + 1)])
        for size in range(1, _ORDERS + 1)
    ]


def _compare(found: Counter[str], wanted: Counter[str]) -> tuple[int, int, int]:
    shared = sum([min(found[gram], wanted[gram]) for gram in found.keys() & wanted.keys()])
    return found.total() if wanted else 0, wanted.total(), shared
