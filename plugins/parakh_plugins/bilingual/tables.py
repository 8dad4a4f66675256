"""One direction of a lexicon. A stem's translations are worked out when first asked for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property

import numpy as np

from parakh_plugins.ngram.arrays import Floats, Integers


class DirectTable(Mapping[str, Mapping[str, float]]):
    """For each stem, the share of its links that goes to each translation, the likeliest first."""

    def __init__(
        self,
        stems: Sequence[str],
        translations: Sequence[str],
        rows: Integers,
        columns: Integers,
        counts: Floats,
    ) -> None:
        self._row_of = dict(zip(stems, range(len(stems)), strict=True))
        self._translations = translations
        order = np.argsort(rows)
        self._columns, self._counts = columns[order], counts[order]
        self._starts = np.concatenate([[0], np.bincount(rows).cumsum()])
        self._totals = np.bincount(rows, counts)
        self._row = cache(self._read_row)

    def count(self, stem: str) -> float:
        return float(self._totals[self._row_of[stem]]) if stem in self._row_of else 0.0

    def _read_row(self, row: int) -> dict[str, float]:
        entries = slice(*self._starts[row : row + 2])
        translations = map(self._translations.__getitem__, self._columns[entries].tolist())
        shares = (self._counts[entries] / self._totals[row]).tolist()
        return _likeliest_first(dict(zip(translations, shares, strict=True)))

    def __getitem__(self, stem: str) -> Mapping[str, float]:
        return self._row(self._row_of[stem])

    def __iter__(self) -> Iterator[str]:
        return iter(self._row_of)

    def __len__(self) -> int:
        return len(self._row_of)


class PivotTable(Mapping[str, Mapping[str, float]]):
    """Two tables in a row. Probability that reaches a stem unknown to the second is lost, not shared out."""

    def __init__(self, first: DirectTable, second: DirectTable) -> None:
        self._first, self._second = first, second
        self._row = cache(self._compose)

    def count(self, stem: str) -> float:
        """Each way through counts as much as the weaker of its two steps."""
        seen = self._first.count(stem)
        ways = self._first.get(stem, {}).items()
        return sum((min(seen * share, self._second.count(pivot)) for pivot, share in ways), 0.0)

    def _compose(self, stem: str) -> dict[str, float]:
        row: defaultdict[str, float] = defaultdict(float)
        for pivot, first in self._first[stem].items():
            for translation, second in self._second.get(pivot, {}).items():
                row[translation] += first * second
        return _likeliest_first(row)

    @cached_property
    def _stems(self) -> list[str]:
        return [stem for stem in self._first if self.count(stem)]

    def __getitem__(self, stem: str) -> Mapping[str, float]:
        if row := self._row(stem):
            return row
        raise KeyError(stem)

    def __iter__(self) -> Iterator[str]:
        return iter(self._stems)

    def __len__(self) -> int:
        return len(self._stems)


def _likeliest_first(row: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(row.items(), key=lambda entry: (-entry[1], entry[0])))
