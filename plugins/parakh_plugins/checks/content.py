"""`omission` and `unrelated`: too little of the source is in the translation."""

import math
from collections.abc import Iterator, Sequence

import regex

from parakh.scoring import Flag
from parakh_plugins.checks.pair import Pair
from parakh_plugins.coverage.copies import words_to_translate
from parakh_plugins.coverage.matcher import Credit, Side

# How often a word of a real translation finds a counterpart, if the lexicon has never seen it and if
# it knows it well; and how often any one word of an unrelated text passes for a counterpart.
_FOUND_IF_UNKNOWN = 0.25
_FOUND_IF_KNOWN = 0.62
_FOUND_BY_CHANCE = 0.004
_UNRELATED_ODDS = 4.0
# In deviations from the usual length.
_SHORT = 3.3
_SHORTFALL_OF_UNMATCHED_SOURCE = 6.0
_FEW_WORDS = 5
# A terse translator is terse throughout, so even a long text may be well short of the usual length.
_LEAST_SPREAD = 0.11
_LONGEST_SHORT = math.log(0.8)
# Not every mark: & and % can stand for a word.
_ONLY_STOPS = regex.compile(r"[\s\p{Terminal_Punctuation}\p{Quotation_Mark}\p{Pd}…|\ufffd]++")


def unrelated(pair: Pair) -> Iterator[Flag]:
    source, output = pair.match.source, pair.match.output
    # Two or three synonyms are enough to leave a short text with no counterparts.
    if not (pair.matcher.lexicon and output.credits) or len(source.credits) < _FEW_WORDS:
        return
    if _odds_of_unrelated(source, output) + _odds_of_unrelated(output, source) > _UNRELATED_ODDS:
        yield pair.flag("unrelated", pair.output.places, "hardly a word has a counterpart in the source")


def omission(pair: Pair) -> Iterator[Flag]:
    match = pair.match
    # Length says little of a short source, but nothing at all is too little for any.
    if _ONLY_STOPS.fullmatch(pair.output_text.cleaned) and words_to_translate(
        pair.source_text, pair.source, pair.matcher
    ):
        yield pair.flag("omission", pair.source.places, "the translation has no words", "source")
        return
    if match.length.log_ratio > _LONGEST_SHORT:
        return
    shortfall = -match.length.log_ratio / max(match.length.spread, _LEAST_SPREAD)
    if pair.matcher.lexicon and match.source.credits and match.output.credits:
        # A terse translation matches as well as its source does. One with a part missing matches better.
        words = len(match.source.credits)
        gap = (match.output.share - match.source.share) * words / (words + _FEW_WORDS)
        shortfall += _SHORTFALL_OF_UNMATCHED_SOURCE * gap
    if shortfall > _SHORT:
        places = _least_covered(match.source.credits) or pair.source.places
        detail = f"the translation has {math.exp(match.length.log_ratio):.0%} of the usual length"
        yield pair.flag("omission", places, detail, "source")


def _odds_of_unrelated(side: Side, other: Side) -> float:
    """In logs. An unknown word is little evidence, so a weak lexicon needs more of them."""
    chance = 1 - (1 - _FOUND_BY_CHANCE) ** (other.in_reach + _FEW_WORDS)
    odds = 0.0
    for _, found, familiarity in side.credits:
        usual = chance + (1 - chance) * (
            _FOUND_IF_UNKNOWN + (_FOUND_IF_KNOWN - _FOUND_IF_UNKNOWN) * familiarity
        )
        odds += found * math.log(chance / usual) + (1 - found) * math.log((1 - chance) / (1 - usual))
    return odds


def _least_covered(words: Sequence[Credit]) -> list[int]:
    """The ends of the stretch in which the words without a counterpart most outnumber those with one."""
    best, ends, first, total = 0.0, [], 0, 0.0
    for place, found, _ in words:
        if total <= 0:
            first, total = place, 0.0
        total += 0.5 - found
        if total > best:
            best, ends = total, [first, place]
    return ends
