"""A pack's `meaning.yaml`: its words for negation, units, dates and opposites.

Packs name a concept alike, such as `kilogram` or `rise`, so any two of them work together.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple

import regex
from pydantic import Field

from parakh.plugin import Analysis, Language, Many, Placed, Version
from parakh.plugin.files import StoredArrays, derived_arrays
from parakh.plugin.packs import LEARNED, Remark, RuleFile
from parakh_plugins.bilingual.tables import TranslationTable
from parakh_plugins.matching.matcher import Matcher
from parakh_plugins.matching.rules import NUMBERS, NumberRules
from parakh_plugins.scorers.checks.finder import Mention, PhraseFinder
from parakh_plugins.scorers.checks.patterns import Phrase, read_phrases

MEANING = "meaning.yaml"
NEGATION, FAMILIAR, NOTHING = "negation", "familiar address", "nothing"
# Each list is searched by itself, since one word can be both negative and, say, `allow`.
_CONCEPTS, _ALTERNATIVES = "concepts", "alternatives"
_LEAST_COUNT_OF_A_KNOWN_WORD = 2
_MATCHERS_REMEMBERED = 16
_WORD = regex.compile(r"=?[\p{L}\p{M}]{3,}")

Rivals = dict[Placed, Many[Placed]]
"""Concepts that exclude each other, each with its patterns."""


class Concept(NamedTuple):
    section: str
    name: str


ConceptMention = Mention[Concept]
NEGATIVE = Concept(NEGATION, NEGATION)


class MeaningRules(RuleFile):
    """`meaning.yaml`: the words whose loss or change turns a translation's meaning."""

    version: Version = 1
    negation: Many[Placed] = Field(default=[])
    not_negation: Many[Placed] = Field(default=[])
    alternatives: Many[Placed] = Field(default=[])
    units: Rivals = Field(default={})
    currencies: Rivals = Field(default={})
    weekdays: Rivals = Field(default={})
    days: Rivals = Field(default={})
    opposites: Many[Rivals] = Field(default=[])
    unrelated_words: Many[Placed] = Field(default=[])
    familiar_address: Many[Placed] = Field(default=[])
    examples: dict[Placed, Many[str]] = Field(default={})

    def groups(self) -> Iterator[tuple[str, Rivals]]:
        """Each set of rival concepts, with its section."""
        for section in ("units", "currencies", "weekdays", "days"):
            yield section, getattr(self, section)
        yield from (("opposites", rivals) for rivals in self.opposites)

    def lint(self) -> Iterator[Remark]:
        lists = [self.negation, *(words for _, rivals in self.groups() for words in rivals.values())]
        for words in lists:
            counts = Counter(word.strip("()") for word in words)
            repeated = {word.strip("()"): word for word in words if counts[word.strip("()")] > 1}
            yield from (Remark(f"'{word}' is listed twice", word.place) for word in repeated.values())

    def run_examples(self, language: Language) -> Iterator[Remark | None]:
        """Each sentence must have just the concepts listed, leaving aside patterns in brackets."""
        lexicon = ConceptLexicon(language)
        for sentence, expected in self.examples.items():
            text = language.analyze(sentence)
            mentions = *lexicon.concepts(text), *lexicon.negations(text), *lexicon.familiar_forms(text)
            found = (one.label.name for one in mentions if one.sure)
            got, wanted = (
                ", ".join(sorted(set(names) - {NOTHING})) or NOTHING for names in (found, expected)
            )
            yield None if got == wanted else Remark(f"{sentence} has {got}, not {wanted}", sentence.place)

    def alter(self, language: Language, texts: Sequence[str]) -> Iterator[dict[str, str]]:
        """Removes a negation, and gives a concept of each section the place of one of its rivals."""
        lexicon = ConceptLexicon(language)
        for text in map(language.analyze, texts):
            removable = language.manifest.negations
            changes = [(one, "") for one in lexicon.negations(text) if text.words[one.first] in removable]
            for one in lexicon.concepts(text):
                # Away from a figure, "day" or "people" is an ordinary word.
                beside = "".join(text.words[max(one.first - 1, 0) : one.last + 2])
                counted = one.label.section not in ("units", "currencies") or any(map(str.isdigit, beside))
                if counted and (word := lexicon.rival_word(one.label)):
                    changes.append((one, word))
            yield {one.label.section: _replaced(text, one, word) for one, word in changes if one.sure}


def _replaced(text: Analysis, mention: ConceptMention, word: str) -> str:
    return text.text[: text.spans[mention.first][0]] + word + text.text[text.spans[mention.last][1] :]


class ConceptLexicon:
    """Finds the concepts of one language. `translations` lead from it, and tell which words exist."""

    def __init__(self, language: Language, translations: TranslationTable | None = None) -> None:
        self._language, self._translations = language, translations
        names = (name for file in (MEANING, NUMBERS) for name in (file, LEARNED.format(name=file)))
        files = [item for name in filter(language.has_file, names) for item in (name, language.path(name))]
        inputs = ["Concepts.v1", language.stem_fingerprint, *files]
        compiled = derived_arrays(f"{language.code}.concepts", inputs, partial(_compile, language)).about
        self.rivals: dict[Concept, set[Concept]] = defaultdict(set)
        for section, members in compiled["groups"]:
            group = {Concept(section, name) for name in members}
            for concept in group:
                self.rivals[concept] |= group - {concept}
        listed = []
        self._words: dict[Concept, str] = {}
        for name, label, word, phrases in compiled["lists"]:
            concept = Concept(*label)
            listed += [(name, concept, Phrase(*phrase)) for phrase in phrases]
            if word:
                self._words.setdefault(concept, word)
        self._finder = PhraseFinder(language, listed, self.is_known, self._may_share_a_word)
        self.possible = self._finder.possible_labels
        self.knows_negation = any(concept == NEGATIVE for _, concept, _ in listed)

    def is_known(self, word: str) -> bool:
        """Whether a normalised word exists."""
        if self._translations is None:
            return False
        return self._translations.count(self._language.parse(word).stem) >= _LEAST_COUNT_OF_A_KNOWN_WORD

    def concepts(self, text: Analysis) -> list[ConceptMention]:
        return [found for found in self._finder.find(text, _CONCEPTS) if found.label.name != NOTHING]

    def rival_word(self, concept: Concept) -> str | None:
        """A word that states one of a concept's rivals."""
        rivals = sorted(self.rivals[concept] & self._words.keys())
        return self._words[rivals[0]].removeprefix("=") if rivals else None

    def negations(self, text: Analysis) -> list[ConceptMention]:
        return [found for found in self._finder.find(text, NEGATION) if found.label.name != NOTHING]

    def familiar_forms(self, text: Analysis) -> list[ConceptMention]:
        return self._finder.find(text, FAMILIAR)

    def alternatives(self, text: Analysis) -> list[ConceptMention]:
        return self._finder.find(text, _ALTERNATIVES)

    @staticmethod
    def _may_share_a_word(head: Concept, ending: Concept) -> bool:
        """A postposition such as "after" may be joined to a day or a unit."""
        return ending.section == "opposites" and head.section not in (NOTHING, "opposites")


@lru_cache(_MATCHERS_REMEMBERED)
def lexicons_of(matcher: Matcher) -> tuple[ConceptLexicon, ConceptLexicon]:
    """Those of the source's language and of the target's."""
    lexicon = matcher.lexicon
    return (
        ConceptLexicon(matcher.source.language, lexicon.forward if lexicon else None),
        ConceptLexicon(matcher.target.language, lexicon.backward if lexicon else None),
    )


def _compile(language: Language) -> StoredArrays:
    """The groups of rivals, and for each concept of each list one plain word and all its phrases."""
    rules = language.read(MEANING, MeaningRules)
    months = {f"month {value}": words for value, words in language.read(NUMBERS, NumberRules).months.items()}
    groups: list[tuple[str, Mapping[Any, Sequence[str]]]] = [*rules.groups(), ("months", months)]
    nothing = Concept(NOTHING, NOTHING)
    lists: list[tuple[str, Concept, Sequence[str]]] = [(_CONCEPTS, nothing, rules.unrelated_words)]
    for section, rivals in groups:
        lists += [(_CONCEPTS, Concept(section, name), words) for name, words in rivals.items()]
    lists += [
        (NEGATION, NEGATIVE, rules.negation),
        (NEGATION, nothing, rules.not_negation),
        (FAMILIAR, Concept(FAMILIAR, FAMILIAR), rules.familiar_address),
        (_ALTERNATIVES, nothing, rules.alternatives),
    ]
    phrases = iter(read_phrases(language, (word for _, _, words in lists for word in words)))
    compiled = [
        (name, concept, next(filter(_WORD.fullmatch, words), ""), list(islice(phrases, len(words))))
        for name, concept, words in lists
    ]
    named = [(section, list(rivals)) for section, rivals in groups]
    return StoredArrays({}, {"groups": named, "lists": compiled})
