"""The keys by which words are matched, as in an inverted index.

A word *posts* the keys of its form, its stem and its sound. It *queries* those that a counterpart would post.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parakh.plugin import Floats
from parakh.plugin.arrays import Ints, Ragged, Tokens, WordTable, vocabulary_of
from parakh_plugins.bilingual.tables import TranslationTable
from parakh_plugins.matching.keys import Keys, arbitrary_keys
from parakh_plugins.matching.sounds import Skeletons, Sounds
from parakh_plugins.matching.words import ScannedWord, WordScanner

# These keep keys of different kinds apart.
_STEM, _SOUND, _SOUND_START = arbitrary_keys("kinds", 3)
_QUERY = np.dtype([("key", np.int64), ("credit", np.float64)])
# The association of two stems is the geometric mean of each one's chance of being translated by the other.
# Either chance alone would tie a rare word to the frequent ones that happened to stand near it.
_STRONG_ASSOCIATION = 0.07
_WEAKEST_ASSOCIATION = 0.01
# By the number of consonants, since short skeletons often agree by chance.
_SOUND_CREDIT = np.array([0.0, 0.0, 0.4, 0.8, 1.0])
_NEAR_SOUND_CREDIT = 0.7
_LONGEST_ACRONYM = 6
# A word seen this often is half known.
_HALF_KNOWN = 3.0
# An ordinary word that is only copied is hardly translated.
_KEPT_CREDIT = 0.3

_Queries = tuple[Ints, Keys, ArrayLike]
"""Words, a key for each, and the credit that it brings."""
_Postings = tuple[Ints, Keys]


class MatchKeys(NamedTuple):
    """The queries and postings of a run of words."""

    queries: Ragged
    """For each word, each `key` that would account for it, with the `credit` for that, from 0 to 1."""
    postings: Ragged
    familiarity: Floats
    """From 0 for a word that the lexicon has not seen, towards 1 for one that it knows well."""
    onsets: Keys
    """The key of each word's first two consonants, or 0 if it is not matched by sound."""


class KeyMaker:
    """Makes the keys of one side of a language pair. `tables` lead from this side, and back to it."""

    def __init__(
        self,
        scanner: WordScanner,
        alike: Sequence[Sequence[str]],
        tables: tuple[TranslationTable, TranslationTable] | None,
    ) -> None:
        self.sounds = Sounds(scanner.language, scanner.rules, alike)
        self._scanner = scanner
        self._tables = tables
        self.keys = WordTable(self._make)

    def familiarity(self, words: Sequence[ScannedWord]) -> Floats:
        return self.keys(
            vocabulary_of(self._scanner.language).number(word.form for word in words)
        ).familiarity

    def _make(self, tokens: Tokens) -> MatchKeys:
        features = self._scanner.features(tokens)
        words: list[ScannedWord] = features.words.tolist()
        ordinary = np.array([word.form.islower() and word.form.isalpha() for word in words], bool)
        left_over = ordinary & ~features.own & ~features.common
        content, seeking = np.flatnonzero(~features.common), np.flatnonzero(~features.common & ~left_over)

        queries, postings, onsets = self._by_sound(seeking, words)
        queries.append((content, features.keys[content], np.where(ordinary[content], _KEPT_CREDIT, 1.0)))
        postings.append((np.arange(len(words)), features.keys))
        familiarity = features.common.astype(np.float64)
        if self._tables:
            rows, offering = self._tables[0].rows([word.stem for word in words]), np.flatnonzero(~left_over)
            queries.append(_translations(seeking, rows[seeking], *self._tables))
            postings.append((offering, rows[offering] * _STEM))
            counts = self._tables[0].counts[rows[seeking]]
            familiarity[seeking] = counts / (counts + _HALF_KNOWN)
        sought = [(owners, _as_queries(keys, credit)) for owners, keys, credit in queries]
        return MatchKeys(
            Ragged.gather(sought, len(words)), Ragged.gather(postings, len(words)), familiarity, onsets
        )

    def _by_sound(
        self, chosen: Ints, words: list[ScannedWord]
    ) -> tuple[list[_Queries], list[_Postings], Keys]:
        """Transliterations match by their consonants: exactly, but for one, or but for an ending."""
        found = dict.fromkeys(self._skeletons(chosen.tolist(), words))
        owners, skeletons = np.array([at for at, _ in found], np.intp), Skeletons([one for _, one in found])
        whole = skeletons.keys
        (shortened, near), (cut, starts) = skeletons.less_one(), skeletons.beginnings()
        queries: list[_Queries] = [
            (owners, whole + _SOUND, _SOUND_CREDIT.take(skeletons.sizes, mode="clip")),
            (owners[shortened], near + _SOUND, _NEAR_SOUND_CREDIT),
            (owners[cut], starts + _SOUND, _NEAR_SOUND_CREDIT),
            (owners, whole + _SOUND_START, _NEAR_SOUND_CREDIT),
        ]
        postings = [
            (owners, whole + _SOUND),
            (owners[shortened], near + _SOUND),
            (owners[cut], starts + _SOUND_START),
        ]
        onsets = np.zeros(len(words), np.int64)
        onsets[owners] = skeletons.onsets
        return queries, postings, onsets

    def _skeletons(self, chosen: list[int], words: list[ScannedWord]) -> Iterator[tuple[int, str]]:
        """Of each chosen word, of its stem, and of an acronym's letters."""
        inflected = [at for at in chosen if words[at].stem != words[at].normal]
        acronyms = [
            at for at in chosen if words[at].form.isupper() and len(words[at].form) <= _LONGEST_ACRONYM
        ]
        skeletons = [
            *self.sounds.skeletons(
                [words[at].normal for at in chosen] + [words[at].stem for at in inflected]
            ),
            *self.sounds.spelled_out(words[at].normal for at in acronyms),
        ]
        return compress(zip(chosen + inflected + acronyms, skeletons, strict=True), skeletons)


def _translations(words: Ints, rows: Ints, table: TranslationTable, back: TranslationTable) -> _Queries:
    owners, translations, shares = table.entries(rows)
    counts, other_counts = table.counts[rows][owners], back.counts[translations]
    associations = shares * np.sqrt(counts / other_counts)
    kept = associations >= _WEAKEST_ASSOCIATION
    return (
        words[owners[kept]],
        translations[kept] * _STEM,
        np.sqrt(associations[kept] / _STRONG_ASSOCIATION).clip(max=1),
    )


def _as_queries(keys: Keys, credit: ArrayLike) -> NDArray[Any]:
    queries = np.empty(len(keys), _QUERY)
    queries["key"], queries["credit"] = keys, credit
    return queries
