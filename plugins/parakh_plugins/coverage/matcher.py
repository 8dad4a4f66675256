"""Tells how well each content word of a source and of its translation is accounted for by the other."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

from parakh.analysis import Analysis
from parakh.errors import MissingPartError
from parakh.packs.language import Language
from parakh.scoring import Scorer
from parakh.workspace import Workspace
from parakh_plugins.bilingual.lexicon import BilingualLexicon, load_lexicon
from parakh_plugins.coverage.length import Length, Yardstick
from parakh_plugins.coverage.quantities import values_of
from parakh_plugins.coverage.reading import Reader, Reading, Word
from parakh_plugins.coverage.sounds import Sounds
from parakh_plugins.coverage.terms import Term, Terms

_PAIRS_REMEMBERED = 16
# In a paragraph, a counterpart is sought only this many words around its likely place. Otherwise the
# longer a text, the more of its words would be matched by chance.
_REACH = 24
_UNKNOWN_WEIGHT = 0.5

Credit = tuple[int, float, float]
"""A content word's place among the tokens, how well it is accounted for (0 to 1), and its familiarity."""


@dataclass(frozen=True, slots=True)
class Side:
    reading: Reading
    credits: list[Credit]

    @property
    def in_reach(self) -> int:
        """Among how many of these words a word of the other text seeks its counterpart."""
        return min(len(self.reading.words), 3 * _REACH)

    @property
    def share(self) -> float:
        """The share that is accounted for. A word that the lexicon hardly knows counts for less."""
        found = total = 0.0
        for _, credit, familiarity in self.credits:
            weight = _UNKNOWN_WEIGHT + (1 - _UNKNOWN_WEIGHT) * familiarity
            found += weight * credit
            total += weight
        return found / total if total else math.nan


@dataclass(frozen=True, slots=True)
class Match:
    source: Side
    output: Side
    length: Length


class Matcher:
    """Matches the texts of one language pair. A result is kept for as long as its texts are."""

    def __init__(self, source: Language, target: Language, lexicon: BilingualLexicon | None) -> None:
        self.lexicon = lexicon
        self.source, self.target = Reader(source), Reader(target)
        alike = [*self.source.rules.alike, *self.target.rules.alike]
        tables = (lexicon.forward, lexicon.backward) if lexicon else None
        self.source_terms = Terms(source, Sounds(source, self.source.rules, alike), tables)
        self.target_terms = Terms(target, Sounds(target, self.target.rules, alike), tables and tables[::-1])
        self._yardstick = Yardstick(self.source.rules.usual_length, self.target.rules.usual_length)
        self._sources: WeakKeyDictionary[Analysis, Reading] = WeakKeyDictionary()
        self._matches: WeakKeyDictionary[Analysis, dict[str, Match]] = WeakKeyDictionary()

    def match(self, source: Analysis, output: Analysis) -> Match:
        matches = self._matches.setdefault(output, {})
        if source.cleaned not in matches:
            if (reading := self._sources.get(source)) is None:
                reading = self._sources[source] = self.source.read(source)
            matches[source.cleaned] = self._match(reading, self.target.read(output))
        return matches[source.cleaned]

    def is_borrowed(self, word: Word) -> bool:
        """Whether a source word is usually only respelled, as names and loans are."""
        stem = self.source.language.parse(word.normal).stem
        likeliest = next(iter(self.lexicon.forward.get(stem, ())), "") if self.lexicon else ""
        return self.target_terms.sounds.skeleton(likeliest) == self.source_terms.sounds.skeleton(word.normal)

    def _match(self, source: Reading, output: Reading) -> Match:
        length = self._yardstick.measure(source, output)
        source_terms = list(map(self.source_terms.term, source.words))
        output_terms = list(map(self.target_terms.term, output.words))
        # Whatever is missing or added shifts the rest.
        slack = 1 - math.exp(-abs(length.log_ratio))
        return Match(
            Side(source, _credits(source, source_terms, output, output_terms, slack)),
            Side(output, _credits(output, output_terms, source, source_terms, slack)),
            length,
        )


def matcher_for(scorer: Scorer) -> Matcher:
    """The matcher of a scorer's languages, which all scorers share. Its lexicon is declared as used."""
    matcher = _shared(scorer.source, scorer.target, scorer.workspace)
    for language in matcher.lexicon.languages if matcher.lexicon else ():
        scorer.require(language, "bilingual")
    return matcher


def _shared(source: Language, target: Language, workspace: Workspace) -> Matcher:
    try:
        return _matcher(source, target, load_lexicon(source, target, workspace))
    except MissingPartError:
        return _matcher(source, target, None)


_matcher = lru_cache(_PAIRS_REMEMBERED)(Matcher)


def _credits(
    reading: Reading, terms: Sequence[Term], other: Reading, others: Sequence[Term], slack: float
) -> list[Credit]:
    numbers = _matched_numbers(reading, other)
    step = _REACH + int(slack * len(terms))
    if len(terms) <= 2 * step:
        step = len(terms) or 1
    scale = len(others) / (len(terms) or 1)
    found = []
    for start in range(0, len(terms), step):
        nearby = others[max(0, int((start - step) * scale)) : math.ceil((start + 2 * step) * scale)]
        offered = set().union(*[term.offers for term in nearby])
        for place, term in zip(
            reading.places[start : start + step], terms[start : start + step], strict=True
        ):
            if seeks := term.seeks:
                keys = seeks.keys() & offered
                credit = 1.0 if place in numbers else max(map(seeks.__getitem__, keys)) if keys else 0.0
                found.append((place, credit, term.familiarity))
    return found


def _matched_numbers(reading: Reading, other: Reading) -> set[int]:
    """The places of the tokens that spell a number which the other text has too."""
    if not (reading.quantities and other.quantities):
        return set()
    values = values_of(other.quantities)
    matched = (quantity for quantity in reading.quantities if quantity.is_among(values))
    return {place for quantity in matched for place in range(quantity.first, quantity.last + 1)}
