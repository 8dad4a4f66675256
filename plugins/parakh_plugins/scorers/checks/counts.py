"""`numbers` again: two numbers that have swapped the nouns they count."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, takewhile

from parakh.plugin import Flag
from parakh_plugins.matching.check import Check, MatchedPair, quoted
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.numerals import Number
from parakh_plugins.matching.quantities import Quantity
from parakh_plugins.matching.texts import ScannedText
from parakh_plugins.scorers.checks import units

_LONGEST_NOUN_PHRASE = 2
_LEAST_SHARE = 0.05
_NEIGHBOURS = 3
"""A number is hardly ever swapped with one beyond the next few."""


def count_the_same(old: Quantity, new: Quantity, pair: MatchedPair) -> bool:
    """Whether the words after a number of the source are translated after one of the translation."""
    table: Mapping[str, Mapping[str, float]] = pair.matcher.lexicon.forward if pair.matcher.lexicon else {}
    return any(
        stem == other or table.get(stem, {}).get(other, 0) >= _LEAST_SHARE
        for stem in _counted(old, pair.source)
        for other in _counted(new, pair.output)
    )


def replaced(old: Quantity, new: Quantity, pair: MatchedPair) -> Flag:
    """The flag on a number that stands where the source has another."""
    text = pair.source_text
    given = quoted(text.text[text.spans[old.first][0] : text.spans[old.last][1]])
    return pair.flag("numbers", (new.first, new.last), f"{{}} where the source has {given}")


def _counted(quantity: Quantity, scanned: ScannedText) -> list[str]:
    """The stems of the content words straight after a number."""
    at, text = bisect_right(scanned.places, quantity.last), scanned.text
    after = slice(at, at + _LONGEST_NOUN_PHRASE)
    placed = zip(scanned.places[after], scanned.words[after], strict=True)
    nouns = {place: word.stem for place, word in placed if not (word.common or word.numeral)}
    start = quantity.last + 1 + (text.words[quantity.last + 1 : quantity.last + 2] == ["-"])
    return [nouns[place] for place in takewhile(nouns.__contains__, count(start))]


def _share_two_numbers(matches: Matches) -> list[bool]:
    both = zip(matches.source.scanned.quantities, matches.output.scanned.quantities, strict=True)
    return [len(own) > 1 and len(_values(own) & _values(other)) > 1 for own, other in both]


def _values(quantities: Sequence[Quantity]) -> set[Number]:
    return {one.value for one in quantities}


def _swapped(pair: MatchedPair) -> Iterator[Flag]:
    output = _by_value(pair.output.quantities)
    shared = [
        (old, output[value]) for value, old in _by_value(pair.source.quantities).items() if value in output
    ]
    if sum(bool(_counted(old, pair.source) and _counted(new, pair.output)) for old, new in shared) < 2:
        return
    moved = [(old, new) for old, new in shared if not count_the_same(old, new, pair)]
    for at, (old, new) in enumerate(moved):
        for other_old, other_new in moved[at + 1 : at + 1 + _NEIGHBOURS]:
            crossed = count_the_same(old, other_new, pair) and count_the_same(other_old, new, pair)
            if crossed and not _have_wrong_units(pair):
                yield from (replaced(old, other_new, pair), replaced(other_old, new, pair))


def _have_wrong_units(pair: MatchedPair) -> bool:
    """Then the flag `units` reports the swap."""
    texts = units.read_units(pair, "source"), units.read_units(pair, "translation")
    return any(units.misbound_units(*texts, pair))


def _by_value(quantities: Sequence[Quantity]) -> dict[Number, Quantity]:
    """A value that occurs twice is left out, as it may count either noun."""
    times = Counter(quantity.value for quantity in quantities)
    return {one.value: one for one in quantities if times[one.value] == 1 and one.numerals[0].role != "month"}


COUNTS = Check("numbers", _share_two_numbers, _swapped, "accuracy/mistranslation", "critical")
