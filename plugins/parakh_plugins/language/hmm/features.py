"""The features from which the model scores a word's tags.

Stored models hold weights by feature name, so never change what a name means. New ones may be added.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count, pairwise, repeat, zip_longest
from typing import NamedTuple, TypeVar

import numpy as np

from parakh.plugin.arrays import Ints, bounds_of, sizes_of
from parakh_plugins.language.hmm.hashing import Hashes, Keys, hash_substrings, hash_texts
from parakh_plugins.language.hmm.words import Words

REACH = 2
NEIGHBOURS = (-2, -1, 1, 2)
"""The offsets of the words whose features count towards a word's tag. Each has its own weights."""
OWN, SHARED = slice(-1), slice(-6, None)
"""The rows of `Features` that predict a word's own tag, and those that predict its neighbours' tags."""

_ENDINGS, _BEGINNINGS = np.arange(1, 7)[:, None], np.arange(1, 5)[:, None]
_AFFIXES = ["ending "] * len(_ENDINGS) + ["beginning "] * len(_BEGINNINGS)
_AFFIX_ROWS = slice(SHARED.start - len(_AFFIXES), SHARED.start)
_AFFIX_HASHES = Hashes(*np.array(hash_texts(_AFFIXES))[..., None])
_SPACE = hash_texts([" "])
_MAX_LENGTH = 12
_CACHE_SIZE = 10_000
_Value = TypeVar("_Value", bound=Hashable)


class Features(NamedTuple):
    """A column of features for each word, as spans of one text. An empty span is no feature.

    A span is a feature's whole name or, in the rows of affixes, what follows `ending ` or `beginning `.
    """

    text: str
    starts: Ints
    ends: Ints

    def keys(self) -> Keys:
        keys = hash_substrings(*self).keys
        keys[_AFFIX_ROWS] = _AFFIX_HASHES.then(keys[_AFFIX_ROWS])
        return keys

    def names(self, rows: slice) -> Iterator[list[str]]:
        """For each word, the names of its features in these rows."""
        kinds = [""] * len(self.starts)
        kinds[_AFFIX_ROWS] = _AFFIXES
        for starts, ends in zip(self.starts[rows].T.tolist(), self.ends[rows].T.tolist(), strict=True):
            spans = zip(kinds[rows], starts, ends, strict=True)
            yield [kind + self.text[start:end] for kind, start, end in spans if start < end]


class _Names(list[str]):
    """Collects the names of a batch's features. Its methods give their numbers, in a column for each word."""

    def each(self, names: Iterable[str]) -> Ints:
        first = len(self)
        self.extend(names)
        return np.arange(first, len(self))[None]

    def by_value(self, values: Iterable[_Value], name: Callable[[_Value], Sequence[str]]) -> Ints:
        """The features of a property that many words share, which are named once for each of its values."""
        numbers: dict[_Value, int] = defaultdict(count().__next__)
        columns = np.fromiter(map(numbers.__getitem__, values), np.intp)
        names = list(zip_longest(*map(name, numbers), fillvalue=""))
        return self.each(chain.from_iterable(names)).reshape(len(names), -1).take(columns, axis=1)


def word_features(words: Words, dictionary: Mapping[str, str]) -> Features:
    texts, stems, suffixes, features, shapes, listed = words
    names = _Names()
    morphology = names.by_value(features, _morphology_features)
    entries = zip(map(dictionary.get, texts, repeat("")), map(dictionary.get, stems, repeat("")), strict=True)
    own = [
        names.by_value(map(len, texts), lambda length: ["any", f"length {min(length, _MAX_LENGTH)}"]),
        names.by_value(suffixes, lambda some: [f"suffixes {' '.join(some)}"]),
        morphology[1:],
    ]
    affixes = names.each(texts).repeat(len(_AFFIXES), axis=0)
    shared = [
        names.each(
            f"digits {len(text)}" if shape == "number" else f"word {text}"
            for text, shape in zip(texts, shapes, strict=True)
        ),
        names.by_value(
            zip(shapes, listed, strict=True), lambda kind: [f"kind {kind[0]} {' '.join(kind[1])}"]
        ),
        names.by_value(entries, lambda classes: [f"dictionary {'/'.join(classes)}"]),
        morphology[:1],
        names.each([f"stem {stem}" for stem in stems]),
        names.each([f"last {text[-2:]}" for text in texts]),
    ]
    numbers, bounds = np.concatenate([*own, affixes, *shared]), bounds_of(sizes_of(names))
    starts, ends = bounds.take(numbers), bounds[1:].take(numbers)
    _cut_affixes(starts[_AFFIX_ROWS], ends[_AFFIX_ROWS])
    return Features("".join(names), starts, ends)


def _cut_affixes(starts: Ints, ends: Ints) -> None:
    """Narrow the spans of whole words to their affixes, or to nothing where a word is too short."""
    lengths, middle = ends[0] - starts[0], len(_ENDINGS)
    starts[:middle] = ends[0] - _ENDINGS * (lengths >= _ENDINGS)
    ends[middle:] = starts[-1] + _BEGINNINGS * (lengths >= _BEGINNINGS)


@lru_cache(_CACHE_SIZE)
def _morphology_features(features: frozenset[str]) -> list[str]:
    return [f"morphology {' '.join(sorted(features))}", *(f"has {feature}" for feature in sorted(features))]


def bigram_features(texts: Sequence[str]) -> Iterator[str]:
    """Each word bigram, padded at the sentence's ends. A bigram is a feature of both its words."""
    return map(" ".join, pairwise(("", *texts, "")))


def bigram_keys(firsts: Hashes, seconds: Keys) -> Keys:
    """The keys of `bigram_features`, from the hashes of their words."""
    return firsts.then(_SPACE.then(seconds))
