"""A pack's `names.yaml`, and what the sound of one word and the bilingual lexicon say of it as a name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import islice

from pydantic import Field

from parakh.plugin import Language, Many, Placed, Version
from parakh.plugin.packs import Remark, RuleFile
from parakh_plugins.bilingual.tables import TranslationTable
from parakh_plugins.matching.phonetic_distance import PhoneticDistance
from parakh_plugins.matching.rules import CHECKS, CheckRules
from parakh_plugins.matching.sounds import Sounds, romanise

NAMES = "names.yaml"

_WORDS_REMEMBERED = 1 << 15
_LONGEST_ACRONYM = 6
_SHORTEST_BASE = 4
_MOST_TRANSLATIONS = 6
_LEAST_SHARE = 0.05
_RESPELLED_DISTANCE = 0.3
_RESPELLED_SHARE = 0.5
_SHORTEST_FIRST_PART, _LONGEST_FIRST_PART = 5, 12


class NameRules(RuleFile):
    """`names.yaml`: which words with capitals are no names, and which names are the same."""

    version: Version = 1
    not_names: Many[Placed] = Field(default=[])
    endings: Many[str] = Field(default=[])
    same_names: Many[Many[Placed]] = Field(default=[])

    def lint(self) -> Iterator[Remark]:
        for group in (self.not_names, *self.same_names):
            for at, word in enumerate(group):
                if " " in word:
                    yield Remark(f"'{word}' is not one word", word.place)
                elif word in group[:at]:
                    yield Remark(f"'{word}' is listed twice", word.place)


class Kind(IntEnum):
    """How much a word is like a name."""

    ORDINARY = 0
    UNKNOWN = 1
    """The bilingual lexicon has not seen it, as it has not seen most names."""
    RESPELLED = 2
    """Its usual translation sounds like it, or the pack lists it as a name."""


class Pronouncer:
    """The ways to say the words of one language."""

    def __init__(self, language: Language, sounds: Sounds) -> None:
        self.language, self._sounds = language, sounds
        self.rules = language.read(NAMES, NameRules)
        listed = [*self.rules.not_names, *language.read(CHECKS, CheckRules).everyday_words]
        names = (name for group in self.rules.same_names for name in group)
        language.parse_many(list(map(language.normaliser.word, [*names, *listed])))  # In one batch.
        self._same: dict[str, list[str]] = defaultdict(list)
        for group in self.rules.same_names:
            for name in group:
                self._same[self._stem(name)] += group
        letters = language.normaliser.letters
        self._ordinary_endings = tuple(letters(one[1:]) for one in listed if one.startswith("-"))
        self._ordinary_stems = {self._stem(one) for one in listed if not one.startswith("-")}
        self.stem = lru_cache(_WORDS_REMEMBERED)(self._stem)
        self.pronounce = lru_cache(_WORDS_REMEMBERED)(self._pronounce)
        self.related = lru_cache(_WORDS_REMEMBERED)(self._related)

    def _stem(self, form: str) -> str:
        return self.language.parse(self.language.normaliser.word(form)).stem

    def is_listed(self, form: str) -> bool:
        return self.stem(form) in self._same

    def is_no_name(self, form: str) -> bool:
        word = self.language.normaliser.word(form)
        return (
            word in self._ordinary_stems
            or self.stem(form) in self._ordinary_stems
            or word.endswith(self._ordinary_endings)
        )

    def _pronounce(self, form: str) -> tuple[str, ...]:
        """The whole word as it is spoken, and then its other readings."""
        word = self.language.normaliser.word(form)
        # A foreign name need not follow the language's spelling rules.
        sounds = [self._sounds.pronounce(word), self._sounds.pronounce(self.stem(form)), romanise(word)]
        capitals = "".join(filter(str.isupper, form))
        if 1 < len(capitals) <= _LONGEST_ACRONYM:
            sounds.append(self._sounds.pronounce_letters(capitals.lower()))
        return tuple(dict.fromkeys(sounds))

    def _related(self, form: str) -> tuple[str, ...]:
        """The sounds of the word's other names, and of the name that it is made from."""
        word = self.language.normaliser.word(form)
        bases = (word.removesuffix(ending) for ending in self.rules.endings if word.endswith(ending))
        names = [*self._same.get(self.stem(form), ()), *(one for one in bases if len(one) >= _SHORTEST_BASE)]
        return tuple({self.pronounce(name)[-1 if name.isupper() else 0]: None for name in names})


class NameLexicon:
    """One side of a language pair. `table` leads from this side to the other."""

    def __init__(
        self, own: Pronouncer, other: Pronouncer, table: TranslationTable, distance: PhoneticDistance
    ) -> None:
        self.pronounce, self.related = own.pronounce, own.related
        self._own, self._other, self._table, self._distance = own, other, table, distance
        self.translations = lru_cache(_WORDS_REMEMBERED)(self._translations)
        self.kind = lru_cache(_WORDS_REMEMBERED)(self._kind)

    def count(self, form: str) -> float:
        return self._table.count(self._own.stem(form))

    def stem_translations(self, forms: Iterable[str]) -> None:
        """Stem the translations of these words in one batch, as `kind` would do one by one."""
        language = self._other.language
        stems = {stem for form in set(forms) for stem in self.translations(form)}
        language.parse_many(list(map(language.normaliser.word, stems)))

    def _translations(self, form: str) -> dict[str, float]:
        """The likely stems of the word in the other language, with their shares."""
        found = islice(self._table.get(self._own.stem(form), {}).items(), _MOST_TRANSLATIONS)
        return {stem: share for stem, share in found if share >= _LEAST_SHARE}

    def _kind(self, form: str) -> Kind:
        if self._own.is_listed(form):
            return Kind.RESPELLED
        if self._own.is_no_name(form):
            return Kind.ORDINARY
        if not self.count(form):
            return Kind.ORDINARY if self._is_compound(form) else Kind.UNKNOWN
        respelled = sum(
            share
            for stem, share in self.translations(form).items()
            if not self._other.is_no_name(stem) and self._sounds_like(form, stem)
        )
        return Kind.RESPELLED if respelled >= _RESPELLED_SHARE else Kind.ORDINARY

    def _is_compound(self, form: str) -> bool:
        """Whether it begins with an ordinary word."""
        word = self._own.language.normaliser.word(form)
        parts = (word[:end] for end in range(_SHORTEST_FIRST_PART, min(len(word), _LONGEST_FIRST_PART)))
        return any(self._table.count(part) > 1 and not self.kind(part) for part in parts)

    def _sounds_like(self, form: str, translation: str) -> bool:
        return any(
            self._distance.within(_RESPELLED_DISTANCE, own, other)
            and self._distance.within(_RESPELLED_DISTANCE, other, own)
            for own in self.pronounce(form)
            for other in (*self._other.pronounce(translation), *self._other.related(translation))
        )
