"""What a word looks for in the other text, and what it offers to that text's words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import sqrt

from parakh.packs.language import Language
from parakh_plugins.bilingual.tables import DirectTable, PivotTable
from parakh_plugins.coverage.reading import WORDS_REMEMBERED, Word
from parakh_plugins.coverage.sounds import Sounds

Table = DirectTable | PivotTable

# Keys of different kinds are kept apart by a first character that begins no stem.
_COPY, _SOUND, _SOUND_START = "=", "~", "<"
# The bond of two stems is the geometric mean of each one's chance of being translated by the other.
# Either chance alone would tie a rare word to the frequent ones that happened to stand near it.
_STRONG_BOND = 0.07
_WEAKEST_BOND = 0.01
# Short skeletons often agree by chance.
_SOUND_CREDIT = {1: 0.0, 2: 0.4, 3: 0.8}
_NEAR_SOUND_CREDIT = 0.7
_SHORTEST_NEAR = 4
_SHORTEST_START = 3
_LONGEST_ACRONYM = 6
# A word seen this often is half known.
_HALF_KNOWN = 3.0
# An ordinary word that is only copied is hardly translated.
_KEPT_CREDIT = 0.3


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    seeks: Mapping[str, float]
    """For each key that would account for the word, how well, from 0 to 1."""
    offers: tuple[str, ...]
    familiarity: float
    """From 0 for a word that the lexicon has not seen, towards 1 for one that it knows well."""


class Terms:
    """Makes the terms of one side of a language pair. `tables` lead from this side, and back to it."""

    def __init__(self, language: Language, sounds: Sounds, tables: tuple[Table, Table] | None) -> None:
        self.sounds = sounds
        self._language = language
        self._tables = (tables[0], cache(tables[1].count)) if tables else None
        self.term = lru_cache(WORDS_REMEMBERED)(self._term)
        self._entry = lru_cache(WORDS_REMEMBERED)(self._look_up)

    def _term(self, word: Word) -> Term:
        stem, copy = self._language.parse(word.normal).stem, _COPY + word.normal
        if word.common:
            return Term({}, (stem, copy), 1.0)
        ordinary = word.form.islower() and word.form.isalpha()
        if ordinary and not word.own:
            return Term({copy: _KEPT_CREDIT}, (copy,), 0.0)
        seeks, offers = self._sound_keys(word, stem)
        translations, count = self._entry(stem)
        seeks.update(translations)
        seeks[copy] = _KEPT_CREDIT if ordinary else 1.0
        return Term(seeks, (stem, copy, *offers), count / (count + _HALF_KNOWN))

    def _look_up(self, stem: str) -> tuple[dict[str, float], float]:
        """The credit for each of a stem's translations, and how often the stem was seen."""
        if self._tables is None:
            return {}, 0.0
        table, other_count = self._tables
        translations, count = {}, table.count(stem)
        for other, share in table.get(stem, {}).items():
            bond = share * sqrt(count / (other_count(other) or count))
            if bond >= _WEAKEST_BOND:
                translations[other] = min(1.0, sqrt(bond / _STRONG_BOND))
        return translations, count

    def _sound_keys(self, word: Word, stem: str) -> tuple[dict[str, float], set[str]]:
        """A skeleton is found whole, with a sound more or less, or with an ending that no stemmer removed."""
        skeletons = {self.sounds.skeleton(spelling) for spelling in {word.normal, stem}}
        if word.form.isupper() and len(word.form) <= _LONGEST_ACRONYM:
            skeletons.add(self.sounds.spelled_out(word.normal))
        near, starts = set(), set()
        for skeleton in skeletons:
            starts |= {skeleton[:end] for end in range(_SHORTEST_START, len(skeleton))}
            if len(skeleton) > _SHORTEST_NEAR:
                near |= {skeleton[:place] + skeleton[place + 1 :] for place in range(len(skeleton))}
        seeks = {_SOUND + sound: _NEAR_SOUND_CREDIT for sound in near | starts}
        for skeleton in filter(None, skeletons):
            seeks[_SOUND + skeleton] = _SOUND_CREDIT.get(len(skeleton), 1.0)
            seeks[_SOUND_START + skeleton] = _NEAR_SOUND_CREDIT
        offers = {_SOUND + sound for sound in skeletons | near} | {_SOUND_START + sound for sound in starts}
        return seeks, offers
