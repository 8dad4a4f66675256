"""Tells how well each content word of a source and of its translation is accounted for by the other."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from parakh.analysis import Analysis
from parakh.errors import MissingPartError
from parakh.packs.language import Language
from parakh.ragged import bounds_of, owners_of, ranges
from parakh.scoring import Scorer
from parakh.stats.arrays import Bools, Floats, Ints
from parakh.workspace import Workspace
from parakh_plugins.bilingual.lexicon import BilingualLexicon, load_lexicon
from parakh_plugins.coverage.keys import among, within
from parakh_plugins.coverage.length import Length, Yardstick
from parakh_plugins.coverage.quantities import values_of
from parakh_plugins.coverage.reading import Readings
from parakh_plugins.coverage.sounds import Sounds
from parakh_plugins.coverage.terms import TermMaker, Terms
from parakh_plugins.coverage.words import Reader, Word

_PAIRS_REMEMBERED = 16
# In a paragraph, a counterpart is sought only this many words around its likely place. Otherwise the
# longer a text, the more of its words would be matched by chance.
_REACH = 24
_UNKNOWN_WEIGHT = 0.5

Pair = tuple[Analysis, Analysis]


@dataclass(frozen=True)
class Side:
    """The sources of a batch, or its outputs."""

    readings: Readings
    credit: Floats
    """How well each word is accounted for, from 0 to 1. A common word seeks nothing, and has 0."""
    familiarity: Floats

    @cached_property
    def content(self) -> Bools:
        return ~self.readings.facts.common

    @cached_property
    def content_words(self) -> Floats:
        """How many each text has."""
        return self.readings.totals(self.content)

    @property
    def in_reach(self) -> Ints:
        """Among how many of each text's words a word of the other text seeks its counterpart."""
        return np.minimum(self.readings.sizes, 3 * _REACH)

    @cached_property
    def share(self) -> Floats:
        """The share of each text that is accounted for. A word that the lexicon hardly knows counts less."""
        weights = (_UNKNOWN_WEIGHT + (1 - _UNKNOWN_WEIGHT) * self.familiarity) * self.content
        total = self.readings.totals(weights)
        return self.readings.totals(weights * self.credit) / np.where(total, total, np.nan)

    def credits(self, row: int) -> list[tuple[int, float]]:
        """Each content word of one text, as its place among the tokens and its credit."""
        part = self.readings.part(row)
        content = part.start + np.flatnonzero(self.content[part])
        return list(zip(self.readings.places[content].tolist(), self.credit[content].tolist(), strict=True))


@dataclass(frozen=True)
class Matches:
    """A batch of pairs, a row each."""

    pairs: list[Pair]
    source: Side
    output: Side
    length: Length
    copied: Bools
    """For each word of the outputs, whether its source has it too."""

    @cached_property
    def unchanged(self) -> list[int]:
        """The rows whose output is the source again."""
        pairs = enumerate(self.pairs)
        return [row for row, (source, output) in pairs if source.cleaned.split() == output.cleaned.split()]


class Matcher:
    """Matches the texts of one language pair. The last batch is kept, for the next scorer."""

    def __init__(self, source: Language, target: Language, lexicon: BilingualLexicon | None) -> None:
        self.lexicon = lexicon
        self.source, self.target = Reader(source), Reader(target)
        alike = [*self.source.rules.alike, *self.target.rules.alike]
        tables = (lexicon.forward, lexicon.backward) if lexicon else None
        self.source_terms = TermMaker(self.source, Sounds(source, self.source.rules, alike), tables)
        self.target_terms = TermMaker(
            self.target, Sounds(target, self.target.rules, alike), tables and tables[::-1]
        )
        self._yardstick = Yardstick(self.source.rules.usual_length, self.target.rules.usual_length)
        self._last: Matches | None = None

    def match(self, pairs: Iterable[Pair]) -> Matches:
        wanted, matches = list(pairs), self._last
        if matches is None or matches.pairs != wanted:
            self._last = matches = self._match(wanted)
        return matches

    def match_in_parts(self, pairs: Sequence[Pair]) -> Iterator[tuple[Matches, dict[int, int]]]:
        """Matches that hold the pairs between them, each with the pair that its useful rows are.

        A batch differs from its prose in few rows, so most of it has usually just been matched.
        """
        last = self._last
        earlier = last.pairs if last else ()
        same = {row: row for row, (old, new) in enumerate(zip(earlier, pairs, strict=False)) if old == new}
        if last and same:
            yield last, same
        if rest := [row for row in range(len(pairs)) if row not in same]:
            yield self.match(pairs[row] for row in rest), dict(enumerate(rest))

    def is_borrowed(self, word: Word) -> bool:
        """Whether a source word is usually only respelled, as names and loans are."""
        stem = self.source.language.parse(word.normal).stem
        likeliest = next(iter(self.lexicon.forward.get(stem, ())), "") if self.lexicon else ""
        return self.target_terms.sounds.skeletons([likeliest]) == self.source_terms.sounds.skeletons(
            [word.normal]
        )

    def _match(self, pairs: list[Pair]) -> Matches:
        source = Readings([source for source, _ in pairs], self.source)
        output = Readings([output for _, output in pairs], self.target)
        copied = among(within(output.rows, output.facts.keys), source.all_keys)
        length = self._yardstick.measure(source, output, copied)
        source_terms, output_terms = (
            self.source_terms.terms(source.words),
            self.target_terms.terms(output.words),
        )
        # Whatever is missing or added shifts the rest.
        slack = 1 - np.exp(-abs(length.log_ratio))
        return Matches(
            pairs,
            _side(source, source_terms, output, output_terms, slack),
            _side(output, output_terms, source, source_terms, slack),
            length,
            copied,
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


def _side(own: Readings, terms: Terms, other: Readings, other_terms: Terms, slack: Floats) -> Side:
    stretches, nearby = _stretches(own, other, slack)
    seeks, seek_bounds = terms.seeks.items, bounds_of(terms.seeks.sizes)
    first, last = bounds_of(other_terms.offers.sizes)[nearby]
    offered = within(owners_of(last - first), other_terms.offers.items[ranges(first, last - first)])
    sought = within(owners_of(np.diff(seek_bounds[stretches])), seeks["key"])
    found = np.flatnonzero(among(sought, offered))
    credit = np.zeros(len(own.rows))
    np.maximum.at(credit, seek_bounds.searchsorted(found, "right") - 1, seeks["credit"][found])
    credit[_in_matched_numbers(own, other) & ~own.facts.common] = 1
    return Side(own, credit, terms.familiarity)


def _stretches(own: Readings, other: Readings, slack: Floats) -> tuple[Ints, Ints]:
    """Cuts the words into stretches. Gives their bounds, and where each one's reach starts and ends."""
    steps = _REACH + (slack * own.sizes).astype(np.intp)
    steps = np.where(own.sizes <= 2 * steps, np.maximum(own.sizes, 1), steps)
    counts = -(-own.sizes // steps)
    rows = owners_of(counts)
    step, size, other_size = steps[rows], own.sizes[rows], other.sizes[rows]
    start, scale = ranges(np.zeros_like(counts), counts) * step, other_size / size
    reach = np.array([(start - step) * scale, np.ceil((start + 2 * step) * scale)]).clip(0, other_size)
    return bounds_of(np.minimum(step, size - start)), other.bounds[rows] + reach.astype(np.intp)


def _in_matched_numbers(own: Readings, other: Readings) -> Bools:
    """Whether each word is part of a number that the other text has too."""
    tokens = np.zeros(own.token_counts.sum(), bool)
    starts = bounds_of(own.token_counts)
    for start, quantities, others in zip(starts.tolist(), own.quantities, other.quantities, strict=False):
        if quantities and others:
            values = values_of(others)
            for quantity in quantities:
                if quantity.is_among(values):
                    tokens[start + quantity.first : start + quantity.last + 1] = True
    found: Bools = tokens[starts[own.rows] + own.places]
    return found
