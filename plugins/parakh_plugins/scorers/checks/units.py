"""`units`: a number that has another unit or currency than in the source."""

from collections.abc import Iterator, Sequence

from parakh_plugins.matching.check import MatchedPair, SideName
from parakh_plugins.matching.quantities import Quantity, values_of
from parakh_plugins.scorers.checks import conversions
from parakh_plugins.scorers.checks.concept_text import ConceptText
from parakh_plugins.scorers.checks.concepts import ConceptMention, lexicons_of

SECTIONS = ("units", "currencies")

Swap = tuple[ConceptMention, ConceptMention]
"""A mention in the source, and the one that has taken its place in the translation."""


def is_sure_unit(mention: ConceptMention) -> bool:
    return mention.sure and mention.label.section in SECTIONS


def misbound_units(source: ConceptText, output: ConceptText, pair: MatchedPair) -> Iterator[Swap]:
    """Each unit whose number has only other units in the translation."""
    for quantity in pair.source.quantities:
        if quantity.sure and (own := units_of(quantity, source)) and own[0].sure:
            same = [one for one in pair.output.quantities if not one.values.isdisjoint(quantity.values)]
            labels, found = {one.label for one in own}, [units_of(one, output) for one in same]
            if found and all(
                units and units[0].sure and labels.isdisjoint(one.label for one in units) for units in found
            ):
                yield own[0], found[0][0]


def is_changed(swap: Swap, pair: MatchedPair) -> bool:
    """Whether a unit stands in another's place, and has not been converted as 24 hours are to a day."""
    old, new = (mention.label for mention in swap)
    before, after = map(_beside, swap, (pair.source.quantities, pair.output.quantities))
    if not (before or after):
        # "These days" may well be lost where "people" are added.
        return old.section == "currencies" or conversions.are_comparable(old.name, new.name)
    amounts, others = (values_of(quantities) or {1} for quantities in (before, after))
    if not amounts.isdisjoint(others):
        return True
    # A number in digits that has changed is flagged by `numbers`.
    return (
        not any(one.digits for one in (*before, *after))
        and conversions.are_comparable(old.name, new.name)
        and not any(
            conversions.are_equal(float(amount), old.name, float(other), new.name)
            for amount in amounts
            for other in others
        )
    )


def read_units(pair: MatchedPair, side: SideName) -> ConceptText:
    """A text for `units_of`, outside the checks of meaning."""
    source, target = lexicons_of(pair.matcher)
    matched, lexicon = (pair.matches.source, source) if side == "source" else (pair.matches.output, target)
    return ConceptText(matched.scanned, pair.row, lexicon, side)


def units_of(quantity: Quantity, text: ConceptText) -> list[ConceptMention]:
    """The currency just before a number, or else the units glued to it or just after it."""
    units = [one for one in text.concepts if one.label.section in SECTIONS]
    before = [one for one in units if one.last == quantity.first - 1 and one.label.section == "currencies"]
    hyphen = text.text.words[quantity.last + 1 : quantity.last + 2] == ["-"]
    return before or [one for one in units if quantity.first <= one.first <= quantity.last + 1 + hyphen]


def _beside(unit: ConceptMention, quantities: Sequence[Quantity]) -> list[Quantity]:
    return [one for one in quantities if unit.first - 2 <= one.last and one.first <= unit.last + 1]
