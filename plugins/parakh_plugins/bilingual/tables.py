"""One direction of a lexicon. A stem's translations are worked out when asked for."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from itertools import compress
from operator import neg
from typing import NamedTuple

import numpy as np

from parakh.plugin import Floats
from parakh.plugin.arrays import Ints, Memo, bounds_of, owners_of, ranges, totals
from parakh.plugin.files import Arrays
from parakh_plugins.word_index import WordIndex


class Translations(NamedTuple):
    """The translations of several stems, as parallel arrays."""

    owners: Ints
    """Which of those stems each belongs to."""
    translations: Ints
    """Each translation's row in the table of the opposite direction."""
    shares: Floats


class TranslationTable(Mapping[str, Mapping[str, float]]):
    """Maps each stem to the probabilities of its translations, the likeliest first."""

    def __init__(self, stems: WordIndex, translations: WordIndex, counts: Floats) -> None:
        self._stems = stems
        self._translations = translations
        self.counts = counts
        """How often each row's stem was seen translated. A last, empty row stands for unknown stems."""
        self._by_stem = Memo(self._translations_of)

    def rows(self, stems: Iterable[str]) -> Ints:
        return self._stems.numbers(stems, len(self._stems))

    @abstractmethod
    def entries(self, rows: Ints) -> Translations: ...

    def count(self, stem: str) -> float:
        return float(self.counts[self._stems.number(stem, -1)])

    def likeliest(self, rows: Ints, least_share: float = 0) -> list[dict[str, float]]:
        """Each row's translations that have at least this share, the likeliest first."""
        entries = self.entries(rows)
        owners, translations, shares = (field[entries.shares >= least_share].tolist() for field in entries)
        spelled = map(self._translations.word, translations)
        found: list[dict[str, float]] = [{} for _ in rows]
        for owner, minus, stem in sorted(zip(owners, map(neg, shares), spelled, strict=True)):
            found[owner][stem] = -minus
        return found

    def _translations_of(self, stem: str) -> dict[str, float]:
        return self.likeliest(self.rows([stem]))[0] if self.count(stem) else {}

    def __getitem__(self, stem: str) -> Mapping[str, float]:
        if row := self._by_stem[stem]:
            return row
        raise KeyError(stem)

    def __iter__(self) -> Iterator[str]:
        return compress(self._stems, self.counts)

    def __len__(self) -> int:
        return int(np.count_nonzero(self.counts))


def index_links(size: int, rows: Ints, columns: Ints, counts: Floats) -> Arrays:
    """Links from `size` stems, in the compressed sparse rows that a `DirectTable` reads."""
    order, row_counts = np.argsort(rows), totals(rows, counts, size + 1)
    shares, sizes = counts / row_counts[rows], np.bincount(rows, minlength=size + 1)
    return {
        "counts": row_counts,
        "bounds": bounds_of(sizes),
        "columns": columns[order],
        "shares": shares[order],
    }


class DirectTable(TranslationTable):
    def __init__(self, stems: WordIndex, translations: WordIndex, links: Arrays) -> None:
        super().__init__(stems, translations, links["counts"])
        self._bounds, self._columns, self._shares = links["bounds"], links["columns"], links["shares"]

    def entries(self, rows: Ints) -> Translations:
        sizes = self._bounds[rows + 1] - self._bounds[rows]
        places = ranges(self._bounds[rows], sizes)
        return Translations(owners_of(sizes), self._columns[places], self._shares[places])


class PivotTable(TranslationTable):
    """Two tables composed through a pivot language. It does not renormalise for pivots the second lacks."""

    def __init__(self, first: TranslationTable, second: TranslationTable) -> None:
        self._first, self._second = first, second
        self._pivots = second.rows(first._translations)
        rows, pivots, shares = first.entries(np.arange(len(first.counts)))
        # The count of a path through a pivot is the smaller of the counts of its two steps.
        ways = np.minimum(first.counts[rows] * shares, second.counts[self._pivots[pivots]])
        super().__init__(first._stems, second._translations, totals(rows, ways, len(first.counts)))

    def entries(self, rows: Ints) -> Translations:
        first = self._first.entries(rows)
        second = self._second.entries(self._pivots[first.translations])
        width = len(self._translations)
        pairs, way = np.unique(first.owners[second.owners] * width + second.translations, return_inverse=True)
        return Translations(
            *np.divmod(pairs, width), totals(way, first.shares[second.owners] * second.shares)
        )
