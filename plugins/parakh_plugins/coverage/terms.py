"""What a word looks for in the other text, and what it offers to that text's words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parakh.memo import BatchMemo
from parakh.ragged import bounds_of, pack, sizes_of, unpack
from parakh.stats.arrays import Floats, Ints
from parakh_plugins.bilingual.tables import Table
from parakh_plugins.coverage.keys import Keys, arbitrary_keys
from parakh_plugins.coverage.sounds import Skeletons, Sounds
from parakh_plugins.coverage.words import WORDS_REMEMBERED, Reader, Word, facts_of

# These keep keys of different kinds apart.
_STEM, _SOUND, _SOUND_START = arbitrary_keys("kinds", 3)
_SEEK = np.dtype([("key", np.int64), ("credit", np.float64)])
# The bond of two stems is the geometric mean of each one's chance of being translated by the other.
# Either chance alone would tie a rare word to the frequent ones that happened to stand near it.
_STRONG_BOND = 0.07
_WEAKEST_BOND = 0.01
# By the number of consonants, since short skeletons often agree by chance.
_SOUND_CREDIT = np.array([0.0, 0.0, 0.4, 0.8, 1.0])
_NEAR_SOUND_CREDIT = 0.7
_LONGEST_ACRONYM = 6
# A word seen this often is half known.
_HALF_KNOWN = 3.0
# An ordinary word that is only copied is hardly translated.
_KEPT_CREDIT = 0.3

_Term = tuple[bytes, bytes, float]
_Seeks = tuple[Ints, Keys, ArrayLike]
"""Words, a key for each, and the credit that it brings."""
_Offers = tuple[Ints, Keys]


class Terms(NamedTuple):
    """The terms of a run of words. Each word's seeks, and its offers, lie between two of their bounds."""

    seeks: NDArray[Any]
    """Each `key` that would account for a word, with the `credit` for it, from 0 to 1."""
    seek_bounds: Ints
    offers: Keys
    offer_bounds: Ints
    familiarity: Floats
    """From 0 for a word that the lexicon has not seen, towards 1 for one that it knows well."""


class TermMaker:
    """Makes the terms of one side of a language pair. `tables` lead from this side, and back to it."""

    def __init__(self, reader: Reader, sounds: Sounds, tables: tuple[Table, Table] | None) -> None:
        self.sounds = sounds
        self._reader = reader
        self._tables = tables
        self._terms = BatchMemo(self._make, WORDS_REMEMBERED)

    def terms(self, forms: Sequence[str]) -> Terms:
        terms = self._terms(forms)
        seeks, offers = [term[0] for term in terms], [term[1] for term in terms]
        familiarity = np.array([term[2] for term in terms])
        return Terms(*_joined(seeks, _SEEK), *_joined(offers, np.dtype(np.int64)), familiarity)

    def familiarity(self, word: Word) -> float:
        return self._terms([word.form])[0][2]

    def _make(self, forms: list[str]) -> Iterable[_Term]:
        words = self._reader.words(forms)
        facts, parse = facts_of(words), self._reader.language.parse
        stems = [parse(word.normal).stem for word in words]
        ordinary = np.array([form.islower() and form.isalpha() for form in forms])
        left_over = ordinary & ~facts["own"] & ~facts["common"]
        content, seeking = np.flatnonzero(~facts["common"]), np.flatnonzero(~facts["common"] & ~left_over)

        seeks, offers = self._by_sound(seeking, words, stems)
        seeks.append((content, facts["key"][content], np.where(ordinary[content], _KEPT_CREDIT, 1.0)))
        offers.append((np.arange(len(forms)), facts["key"]))
        familiarity = facts["common"].astype(np.float64)
        if self._tables:
            rows, offering = self._tables[0].rows(stems), np.flatnonzero(~left_over)
            seeks.append(_translations(seeking, rows[seeking], *self._tables))
            offers.append((offering, rows[offering] * _STEM))
            counts = self._tables[0].counts[rows[seeking]]
            familiarity[seeking] = counts / (counts + _HALF_KNOWN)
        sought = [(owners, _as_seeks(keys, credit)) for owners, keys, credit in seeks]
        return zip(
            _by_word(sought, len(forms)), _by_word(offers, len(forms)), familiarity.tolist(), strict=True
        )

    def _by_sound(
        self, chosen: Ints, words: list[Word], stems: list[str]
    ) -> tuple[list[_Seeks], list[_Offers]]:
        """A skeleton is found whole, with a sound more or less, or with an ending that no stemmer removed."""
        found = [(at, one) for at in chosen.tolist() for one in self._skeletons(words[at], stems[at])]
        owners, skeletons = np.array([at for at, _ in found], np.intp), Skeletons([one for _, one in found])
        whole = skeletons.keys
        (shortened, near), (cut, starts) = skeletons.less_one(), skeletons.beginnings()
        seeks: list[_Seeks] = [
            (owners, whole + _SOUND, _SOUND_CREDIT.take(skeletons.sizes, mode="clip")),
            (owners[shortened], near + _SOUND, _NEAR_SOUND_CREDIT),
            (owners[cut], starts + _SOUND, _NEAR_SOUND_CREDIT),
            (owners, whole + _SOUND_START, _NEAR_SOUND_CREDIT),
        ]
        offers = [
            (owners, whole + _SOUND),
            (owners[shortened], near + _SOUND),
            (owners[cut], starts + _SOUND_START),
        ]
        return seeks, offers

    def _skeletons(self, word: Word, stem: str) -> Iterator[str]:
        skeletons = set(map(self.sounds.skeleton, {word.normal, stem}))
        if word.form.isupper() and len(word.form) <= _LONGEST_ACRONYM:
            skeletons.add(self.sounds.spelled_out(word.normal))
        return filter(None, skeletons)


def _translations(words: Ints, rows: Ints, table: Table, back: Table) -> _Seeks:
    owners, translations, shares = table.entries(rows)
    counts, other_counts = table.counts[rows][owners], back.counts[translations]
    bonds = shares * np.sqrt(counts / other_counts)
    kept = bonds >= _WEAKEST_BOND
    return words[owners[kept]], translations[kept] * _STEM, np.sqrt(bonds[kept] / _STRONG_BOND).clip(max=1)


def _as_seeks(keys: Keys, credit: ArrayLike) -> NDArray[Any]:
    seeks = np.empty(len(keys), _SEEK)
    seeks["key"], seeks["credit"] = keys, credit
    return seeks


def _by_word(parts: Sequence[tuple[Ints, NDArray[Any]]], count: int) -> list[bytes]:
    owners, items = map(np.concatenate, zip(*parts, strict=True))
    return pack(items.take(owners.argsort(kind="stable")), np.bincount(owners, minlength=count))


def _joined(runs: Sequence[bytes], dtype: np.dtype[Any]) -> tuple[NDArray[Any], Ints]:
    return unpack(runs, dtype), bounds_of(sizes_of(runs)) // dtype.itemsize
