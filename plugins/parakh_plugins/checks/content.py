"""`omission` and `unrelated`: too little of the source is in the translation."""

import math
from collections.abc import Iterator, Sequence

from parakh.scoring import Flag
from parakh_plugins.checks.pair import Pair
from parakh_plugins.coverage.matcher import Credit

# How often a word of a real translation finds a counterpart, if the lexicon has never seen it and if
# it knows it well; and how often a word of an unrelated text does.
_FOUND_IF_UNKNOWN = 0.45
_FOUND_IF_KNOWN = 0.75
_FOUND_BY_CHANCE = 0.08
_UNRELATED_ODDS = 6.0
_SHORT = -3.0
_LONGEST_SHORT = math.log(0.75)


def unrelated(pair: Pair) -> Iterator[Flag]:
    match = pair.match
    if pair.matcher.lexicon and match.output.credits:
        if _odds_of_unrelated([*match.source.credits, *match.output.credits]) > _UNRELATED_ODDS:
            yield pair.flag("unrelated", pair.output.places, "hardly a word has a counterpart in the source")


def omission(pair: Pair) -> Iterator[Flag]:
    length = pair.match.length
    if length.log_ratio < _LONGEST_SHORT and length.deviation < _SHORT:
        places = _least_covered(pair.match.source.credits) or pair.source.places
        detail = f"the translation has {math.exp(length.log_ratio):.0%} of the usual length"
        yield pair.flag("omission", places, detail, "source")


def _odds_of_unrelated(credits: Sequence[Credit]) -> float:
    """The log odds that the texts are unrelated. An unknown word is little evidence, so a weak lexicon says less."""
    odds = 0.0
    for _, found, familiarity in credits:
        usual = _FOUND_IF_UNKNOWN + (_FOUND_IF_KNOWN - _FOUND_IF_UNKNOWN) * familiarity
        odds += found * math.log(_FOUND_BY_CHANCE / usual)
        odds += (1 - found) * math.log((1 - _FOUND_BY_CHANCE) / (1 - usual))
    return odds


def _least_covered(credits: Sequence[Credit]) -> list[int]:
    """The ends of the stretch in which the words without a counterpart most outnumber those with one."""
    best, ends, first, total = 0.0, [], 0, 0.0
    for place, found, _ in credits:
        if total <= 0:
            first, total = place, 0.0
        total += 0.5 - found
        if total > best:
            best, ends = total, [first, place]
    return ends
