"""What a word looks for in the other text, and what it offers to that text's words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from parakh.packs.language import Language
from parakh_plugins.bilingual.tables import DirectTable, PivotTable
from parakh_plugins.coverage.reading import WORDS_REMEMBERED, Word
from parakh_plugins.coverage.sounds import Sounds

# Keys of different kinds are kept apart by a first character that begins no stem.
_COPY, _SOUND, _SOUND_START = "=", "~", "<"
# A translation this likely accounts for a word in full.
_LIKELY = 0.2
_UNLIKELY = 0.004
_POWER = 0.5
# Short skeletons often agree by chance.
_SOUND_CREDIT = {1: 0.0, 2: 0.5, 3: 0.9}
_NEAR_SOUND_CREDIT = 0.7
_SHORTEST_NEAR = 4
_SHORTEST_START = 3
_LONGEST_ACRONYM = 6
# A word seen this often is half known.
_HALF_KNOWN = 3.0
_KEPT_CREDIT = 0.5


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    seeks: Mapping[str, float]
    """For each key that would account for the word, how well, from 0 to 1."""
    offers: tuple[str, ...]
    familiarity: float
    """From 0 for a word that the lexicon has not seen, towards 1 for one that it knows well."""


class Terms:
    """Makes the terms of one side of a language pair."""

    def __init__(self, language: Language, sounds: Sounds, table: DirectTable | PivotTable | None) -> None:
        self._language = language
        self._sounds = sounds
        self._table = table
        self.term = lru_cache(WORDS_REMEMBERED)(self._term)
        self._translations = lru_cache(WORDS_REMEMBERED)(self._look_up)

    def _term(self, word: Word) -> Term:
        stem, copy = self._language.parse(word.normal).stem, _COPY + word.normal
        if word.common:
            return Term({}, (stem, copy), 1.0)
        seeks, offers = self._sound_keys(word, stem)
        seeks.update(self._translations(stem))
        seeks[copy] = _KEPT_CREDIT if word.form.islower() and word.form.isalpha() else 1.0
        count = self._table.count(stem) if self._table else 0.0
        return Term(seeks, (stem, copy, *offers), count / (count + _HALF_KNOWN))

    def _look_up(self, stem: str) -> dict[str, float]:
        row = self._table.get(stem, {}) if self._table else {}
        return {
            other: min(1.0, chance / _LIKELY) ** _POWER
            for other, chance in row.items()
            if chance >= _UNLIKELY
        }

    def _sound_keys(self, word: Word, stem: str) -> tuple[dict[str, float], set[str]]:
        """A skeleton is found whole, with a sound more or less, or with an ending that no stemmer removed."""
        skeletons = {self._sounds.skeleton(spelling) for spelling in {word.normal, stem}}
        if word.form.isupper() and len(word.form) <= _LONGEST_ACRONYM:
            skeletons.add(self._sounds.spelled_out(word.normal))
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
