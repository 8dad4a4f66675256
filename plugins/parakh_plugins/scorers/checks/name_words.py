"""A pack's `names.yaml`, and what the sound of one word and the bilingual lexicon say of it as a name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import chain, islice, product

from pydantic import Field

from parakh.plugin import Many, Placed, Version
from parakh.plugin.arrays import BatchMemo, Memo
from parakh.plugin.packs import Remark, RuleFile
from parakh_plugins.bilingual.tables import TranslationTable
from parakh_plugins.matching.phonetic_distance import PhoneticDistance
from parakh_plugins.matching.sounds import Sounds, romanise
from parakh_plugins.matching.words import WordScanner

NAMES = "names.yaml"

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

    def __init__(self, scanner: WordScanner, sounds: Sounds) -> None:
        self.language, self._sounds = scanner.language, sounds
        self.normal = self.language.normaliser.word
        self.rules = self.language.read(NAMES, NameRules)
        self._same: dict[str, list[str]] = defaultdict(list)
        grouped = [(name, group) for group in self.rules.same_names for name in group]
        for stem, (_, group) in zip(self.stems(name for name, _ in grouped), grouped, strict=True):
            self._same[stem] += group
        listed = [*self.rules.not_names, *scanner.rules.everyday_words]
        letters = self.language.normaliser.letters
        self._ordinary_endings = tuple(letters(one[1:]) for one in listed if one.startswith("-"))
        self._ordinary_stems = set(self.stems(one for one in listed if not one.startswith("-")))
        self.pronounce = Memo(self._pronounce).__getitem__
        self.related = Memo(self._related).__getitem__

    def stem(self, form: str) -> str:
        return self.language.parse(self.normal(form)).stem

    def stems(self, forms: Iterable[str]) -> list[str]:
        return [parse.stem for parse in self.language.parse_many(list(map(self.normal, forms)))]

    def listed_kind(self, form: str, stem: str) -> Kind | None:
        """What the pack's lists make of the word, if they have it."""
        if stem in self._same:
            return Kind.RESPELLED
        return Kind.ORDINARY if self.is_no_name(form, stem) else None

    def is_no_name(self, form: str, stem: str) -> bool:
        word = self.normal(form)
        return not self._ordinary_stems.isdisjoint((word, stem)) or word.endswith(self._ordinary_endings)

    def _pronounce(self, form: str) -> tuple[str, ...]:
        """The whole word as it is spoken, and then its other readings."""
        word = self.normal(form)
        respell = self._sounds.respell
        # A foreign name need not follow the language's spelling rules.
        sounds = list(map(romanise, dict.fromkeys([respell(word), respell(self.stem(form)), word])))
        capitals = "".join(filter(str.isupper, form))
        if 1 < len(capitals) <= _LONGEST_ACRONYM:
            sounds.append(self._sounds.pronounce_letters(capitals.lower()))
        return tuple(dict.fromkeys(sounds))

    def _related(self, form: str) -> tuple[str, ...]:
        """The sounds of the word's other names, and of the name that it is made from."""
        word = self.normal(form)
        bases = (word.removesuffix(ending) for ending in self.rules.endings if word.endswith(ending))
        names = [*self._same.get(self.stem(form), ()), *(one for one in bases if len(one) >= _SHORTEST_BASE)]
        return tuple({self.pronounce(name)[-1 if name.isupper() else 0]: None for name in names})


class NameLexicon:
    """One side of a language pair. `table` leads from this side to the other."""

    def __init__(
        self, own: Pronouncer, other: Pronouncer, table: TranslationTable, distance: PhoneticDistance
    ) -> None:
        self.pronounce, self.related = own.pronounce, own.related
        self.count = table.count
        self._own, self._other, self._table, self._distance = own, other, table, distance
        self._translations = BatchMemo(self._translate)
        self.kinds = BatchMemo(self._classify)
        """The `Kind` of each form."""

    def translations(self, stem: str) -> dict[str, float]:
        """The likely stems in the other language, with their shares."""
        return self._translations[stem] if self.count(stem) else {}

    def _translate(self, stems: list[str]) -> list[dict[str, float]]:
        found = self._table.likeliest(self._table.rows(stems), _LEAST_SHARE)
        return [dict(islice(shares.items(), _MOST_TRANSLATIONS)) for shares in found]

    def _classify(self, forms: list[str]) -> list[Kind]:
        """Each step takes all the words that are left, since stemming them one by one is slow."""
        stems = dict(zip(forms, self._own.stems(forms), strict=True))
        kinds = {
            form: kind for form in forms if (kind := self._own.listed_kind(form, stems[form])) is not None
        }
        known = [form for form in forms if form not in kinds and self.count(stems[form])]
        translations = self._translations.of([stems[form] for form in known])
        self._other.stems(chain(*(one for one in translations if sum(one.values()) >= _RESPELLED_SHARE)))
        for form, shares in zip(known, translations, strict=True):
            kinds[form] = Kind.RESPELLED if self._is_respelled(form, shares) else Kind.ORDINARY
        # A compound that begins with an ordinary word is ordinary too.
        parts = [(form, part) for form in forms if form not in kinds for part in self._first_parts(form)]
        if parts:
            found = zip(parts, self.kinds.of([part for _, part in parts]), strict=True)
            kinds |= {form: kind for (form, _), kind in found if kind is Kind.ORDINARY}
        return [kinds.get(form, Kind.UNKNOWN) for form in forms]

    def _is_respelled(self, form: str, translations: dict[str, float]) -> bool:
        """Whether most of its translations sound like it. The likeliest one or two mostly settle that."""
        alike, shares = 0.0, list(translations.values())
        for at, stem in enumerate(translations):
            if not alike < _RESPELLED_SHARE <= sum(shares[at:], alike):
                break
            if not self._other.is_no_name(stem, self._other.stem(stem)) and self._sounds_like(form, stem):
                alike += shares[at]
        return alike >= _RESPELLED_SHARE

    def _first_parts(self, form: str) -> list[str]:
        """The known words that it begins with."""
        word = self._own.normal(form)
        parts = (word[:end] for end in range(_SHORTEST_FIRST_PART, min(len(word), _LONGEST_FIRST_PART)))
        return [part for part in parts if self.count(part) > 1]

    def _sounds_like(self, form: str, translation: str) -> bool:
        within, others = self._distance.within, self._other.pronounce(translation)
        return any(
            within(_RESPELLED_DISTANCE, [own], [other]) and within(_RESPELLED_DISTANCE, [other], [own])
            for own, other in product(self.pronounce(form), others + self._other.related(translation))
        )
