"""Numbers each language's tokens, so that what is known of a batch's words is looked up in arrays."""

import gc
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count, islice
from typing import Any, Generic, TypeVar, cast
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from parakh.packs.analysis import Analysis
from parakh.packs.language import Language
from parakh.plugin.batch import Batch
from parakh.plugin.ragged import Ragged, ranges, sizes_of
from parakh.stats.arrays import Ints
from parakh.support.memo import forget_words, room_for, size_of

_Facts = TypeVar("_Facts")
_words_remembered = 50_000
"""Of a pair of languages. All that the scorers know of a word takes about 3 kB."""


class Vocabulary:
    """The forms met so far. When it is full, another takes its place, and all that was known goes with it."""

    def __init__(self) -> None:
        self.forms: list[str] = []
        self.size = 0
        self._numbers: dict[str, int] = defaultdict(count().__next__)

    def number(self, forms: Iterable[str]) -> "Tokens":
        numbers = np.fromiter(map(self._numbers.__getitem__, forms), np.intp)
        new = list(islice(reversed(self._numbers), len(self._numbers) - len(self.forms)))
        self.forms += reversed(new)
        self.size += size_of(new)
        return Tokens(self, numbers)


@dataclass(frozen=True)
class Tokens:
    """A run of tokens, by their numbers in a vocabulary."""

    vocabulary: Vocabulary
    numbers: Ints

    def __getitem__(self, chosen: slice | NDArray[Any]) -> "Tokens":
        return Tokens(self.vocabulary, self.numbers[chosen])

    @property
    def forms(self) -> list[str]:
        return list(map(self.vocabulary.forms.__getitem__, self.numbers.tolist()))


class _PerThread(threading.local):
    """Each thread numbers words for itself, so that none needs a lock."""

    def __init__(self) -> None:
        self.vocabularies: WeakKeyDictionary[Language, Vocabulary] = WeakKeyDictionary()


_thread = _PerThread()


def remember_at_most(words: int) -> None:
    global _words_remembered
    _words_remembered = words


def make_room(*languages: Language) -> None:
    """Start all vocabularies and word caches afresh, if those of these languages are full between them.

    They go together, since a word that a vocabulary knows is not parsed with its batch, but slowly, alone.
    """
    global _thread
    known = filter(None, map(_thread.vocabularies.get, set(languages)))
    if sum(vocabulary.size for vocabulary in known) > room_for(_words_remembered):
        _thread = _PerThread()
        forget_words()
        gc.collect(1)  # The traceback of a handled error may hold a batch, and so its vocabularies.


def vocabulary_of(language: Language) -> Vocabulary:
    make_room(language)
    vocabularies = _thread.vocabularies
    return vocabularies.get(language) or vocabularies.setdefault(language, Vocabulary())


def source_tokens(batch: Batch) -> tuple[Tokens, Ints]:
    """The tokens of each pair's source, end to end, and how many each has. Ask through `batch.shared`."""
    return tokens_of([source for source, _ in batch.pairs])


def output_tokens(batch: Batch) -> tuple[Tokens, Ints]:
    """The same for the outputs."""
    return tokens_of([output for _, output in batch.pairs])


def tokens_of(texts: Sequence[Analysis]) -> tuple[Tokens, Ints]:
    forms = [text.forms for text in texts]
    return vocabulary_of(texts[0].language).number(chain.from_iterable(forms)), sizes_of(forms)


class WordTable(Generic[_Facts]):
    """Stands in for `work_out`, and asks it only about forms that are new.

    `work_out` gives an array with a row for each token, a `Ragged` with a run for each, or a named tuple of
    these. A token's row must depend on its form alone.
    """

    def __init__(self, work_out: Callable[[Tokens], _Facts]) -> None:
        self._work_out: Callable[[Tokens], Any] = work_out
        self._known: WeakKeyDictionary[Vocabulary, tuple[Ints, _Store]] = WeakKeyDictionary()
        """For each form its row in the store, or -1."""

    def __call__(self, tokens: Tokens) -> _Facts:
        vocabulary, numbers = tokens.vocabulary, tokens.numbers
        row_of, store = self._known.get(vocabulary) or (numbers[:0], _store(self._work_out(tokens[:0])))
        if len(row_of) < len(vocabulary.forms):
            row_of = np.concatenate([row_of, np.full(len(vocabulary.forms), -1)], dtype=np.int32)
            self._known[vocabulary] = row_of, store
        rows = row_of[numbers]
        if len(missing := numbers[rows < 0]):
            start, new = int(row_of.max()) + 1, np.flatnonzero(np.bincount(missing) > 0)
            store.put(start, self._work_out(Tokens(vocabulary, new)))
            row_of[new] = np.arange(start, start + len(new))
            rows = row_of[numbers]
        return cast(_Facts, store.take(rows))


class _Column:
    """An array that grows."""

    def __init__(self, first: NDArray[Any]) -> None:
        self._values = first

    def put(self, start: int, rows: NDArray[Any]) -> None:
        end = start + len(rows)
        if end > len(self._values):
            grown = np.empty((end + end // 2, *rows.shape[1:]), self._values.dtype)
            grown[:start] = self._values[:start]
            self._values = grown
        self._values[start:end] = rows

    def take(self, rows: Ints) -> NDArray[Any]:
        return self._values.take(rows, axis=0)


class _Runs:
    def __init__(self, empty: Ragged) -> None:
        self._items, self._bounds = _Column(empty.items), _Column(np.zeros(1, np.intp))

    def put(self, start: int, runs: Ragged) -> None:
        (first,) = self._bounds.take(np.array([start]))
        self._items.put(first, runs.items)
        self._bounds.put(start + 1, first + runs.sizes.cumsum())

    def take(self, rows: Ints) -> Ragged:
        starts = self._bounds.take(rows)
        sizes = self._bounds.take(rows + 1) - starts
        return Ragged(self._items.take(ranges(starts, sizes)), sizes)


class _Fields:
    def __init__(self, empty: tuple[Any, ...]) -> None:
        self._kind, self._fields = type(empty), list(map(_store, empty))

    def put(self, start: int, values: Any) -> None:
        for field, its_values in zip(self._fields, values, strict=True):
            field.put(start, its_values)

    def take(self, rows: Ints) -> tuple[Any, ...]:
        return self._kind(*(field.take(rows) for field in self._fields))


_Store = _Column | _Runs | _Fields


def _store(empty: Any) -> _Store:
    if isinstance(empty, np.ndarray):
        return _Column(empty)
    return _Runs(empty) if isinstance(empty, Ragged) else _Fields(empty)
