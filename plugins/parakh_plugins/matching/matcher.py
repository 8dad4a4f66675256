"""Tells how well each content word of a source and of its translation is accounted for by the other."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar, cast

import numpy as np

from parakh.plugin import Analysis, Batch, Floats, Language, MissingPartError, Scorer, lazy
from parakh.plugin.arrays import Bools, Ints, output_tokens, source_tokens
from parakh_plugins.bilingual.lexicon import BilingualLexicon, load_lexicon
from parakh_plugins.matching.credit import REACH, find_credit
from parakh_plugins.matching.keys import Keys, among, within
from parakh_plugins.matching.length import Length, LengthModel
from parakh_plugins.matching.match_keys import KeyMaker
from parakh_plugins.matching.texts import ScannedTexts
from parakh_plugins.matching.words import ScannedWord, WordScanner

_PAIRS_REMEMBERED = 16
_UNKNOWN_WEIGHT = 0.5

Pair = tuple[Analysis, Analysis]
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class MatchedSide:
    """The sources of a batch, or its outputs, with how well the other side covers each word."""

    scanned: ScannedTexts
    credit: Floats
    """How well each word is accounted for, from 0 to 1. A function word needs no counterpart, and has 0."""
    familiarity: Floats
    """How well the bilingual lexicon knows each word, from 0 to 1."""
    onsets: Keys
    """As in `MatchKeys`."""

    @lazy
    def content(self) -> Bools:
        return ~self.scanned.features.common

    @lazy
    def content_words(self) -> Floats:
        """The number of content words in each text."""
        return self.scanned.totals(self.content)

    @property
    def in_reach(self) -> Ints:
        """Among how many of each text's words a word of the other text looks for its counterpart."""
        return np.minimum(self.scanned.sizes, 3 * REACH)

    @lazy
    def share(self) -> Floats:
        """The share of each text that is accounted for. A word that the lexicon hardly knows counts less."""
        weights = (_UNKNOWN_WEIGHT + (1 - _UNKNOWN_WEIGHT) * self.familiarity) * self.content
        total = self.scanned.totals(weights)
        return self.scanned.totals(weights * self.credit) / np.where(total, total, np.nan)

    def credits(self, row: int) -> list[tuple[int, float]]:
        """Each content word of one text, as its place among the tokens and its credit."""
        part = self.scanned.part(row)
        content = part.start + np.flatnonzero(self.content[part])
        return list(zip(self.scanned.places[content].tolist(), self.credit[content].tolist(), strict=True))


@dataclass(frozen=True)
class Matches:
    """The word matches of a batch, with a row for each source and translation."""

    matcher: "Matcher"
    pairs: list[Pair]
    source: MatchedSide
    output: MatchedSide
    length: Length
    copied: Bools
    """For each word of the outputs, whether its source has it too."""
    _shared: dict[Callable[["Matches"], Any], Any] = field(default_factory=dict, init=False)

    def shared(self, compute: Callable[["Matches"], _Result]) -> _Result:
        """`compute(self)`, worked out once: what picks a check's suspects may also serve to examine them."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        return cast(_Result, self._shared[compute])

    @lazy
    def unchanged(self) -> list[int]:
        """The rows whose output is the source again."""
        texts = enumerate((source.cleaned.lstrip(), output.cleaned.lstrip()) for source, output in self.pairs)
        return [row for row, (one, other) in texts if one[:1] == other[:1] and one.split() == other.split()]


class Matcher:
    """Aligns words by the bilingual lexicon, by transliteration, by number and by being copied."""

    def __init__(self, source: Language, target: Language, lexicon: BilingualLexicon | None) -> None:
        self.lexicon = lexicon
        self.source, self.target = WordScanner(source), WordScanner(target)
        alike = [*self.source.rules.alike, *self.target.rules.alike]
        tables = (lexicon.forward, lexicon.backward) if lexicon else None
        self.source_keys = KeyMaker(self.source, alike, tables)
        self.target_keys = KeyMaker(self.target, alike, tables and tables[::-1])
        self._length_model = LengthModel(self.source.rules.usual_length, self.target.rules.usual_length)

    def match(self, batch: Batch) -> Matches:
        """The batch's word matches, which are worked out for the first scorer that asks."""
        return batch.shared(self._match)

    def match_in_parts(self, batch: Batch) -> Iterator[tuple[Matches, dict[int, int]]]:
        """Matches that hold the batch between them, each with a map from its rows to the batch's.

        A batch differs from its prose in few rows, and other scorers need the matches of that anyway.
        """
        both = enumerate(zip(batch.pairs, batch.prose.pairs, strict=True))
        same = {row: row for row, (whole, prose) in both if whole == prose}
        if same:
            yield self.match(batch.prose), same
        if rest := [row for row in range(len(batch.pairs)) if row not in same]:
            yield self.match(Batch.of_pairs(batch.pairs[row] for row in rest)), dict(enumerate(rest))

    def is_borrowed(self, word: ScannedWord) -> bool:
        """Whether a source word is usually only respelled, as names and loans are."""
        likeliest = next(iter(self.lexicon.forward.get(word.stem, ())), "") if self.lexicon else ""
        skeleton = self.source_keys.sounds.skeletons([word.normal])
        return self.target_keys.sounds.skeletons([likeliest]) == skeleton

    def _match(self, batch: Batch) -> Matches:
        pairs = batch.pairs
        source = ScannedTexts([source for source, _ in pairs], batch.shared(source_tokens), self.source)
        output = ScannedTexts([output for _, output in pairs], batch.shared(output_tokens), self.target)
        copied = among(within(output.rows, output.features.keys), source.all_keys)
        length = self._length_model.measure(source, output, copied)
        keys, other_keys = self.source_keys.keys(source.words), self.target_keys.keys(output.words)
        # Whatever is missing or added shifts the rest.
        slack = 1 - np.exp(-abs(length.log_ratio))
        credit = find_credit(source, keys, output, other_keys, slack)
        other_credit = find_credit(output, other_keys, source, keys, slack)
        return Matches(
            self,
            pairs,
            MatchedSide(source, credit, keys.familiarity, keys.onsets),
            MatchedSide(output, other_credit, other_keys.familiarity, other_keys.onsets),
            length,
            copied,
        )


def matcher_for(scorer: Scorer) -> Matcher:
    """The matcher of a scorer's languages, which all scorers share. Its lexicon is declared as used."""
    try:
        lexicon = load_lexicon(scorer.source, scorer.target, scorer.workspace)
    except MissingPartError:
        lexicon = None
    for language in lexicon.languages if lexicon else ():
        scorer.require(language, "bilingual")
    return _matcher(scorer.source, scorer.target, lexicon)


_matcher = lru_cache(_PAIRS_REMEMBERED)(Matcher)
