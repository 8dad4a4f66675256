"""`numbers`: a number that is changed or made up, which is critical, or dropped, which is major."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from parakh.plugin import Flag, lazy
from parakh_plugins.matching.check import Check, MatchedPair, SideName, doubtful
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.numerals import Numerals
from parakh_plugins.matching.quantities import Quantity, find_quantities, values_of
from parakh_plugins.matching.texts import ScannedText
from parakh_plugins.scorers.checks import conversions, counts, units
from parakh_plugins.scorers.checks.concept_text import ConceptText
from parakh_plugins.scorers.checks.percentages import sign_first_numbers

# Up to here, and for round numbers, a translator may well write words for digits.
_LARGEST_SPELLED = 100
_ROUND_DIGITS = 2
_ROMAN = re.compile(r"(?:[IVXL]{2,7}|[VX])(?:th)?")
_NEIGHBOURS = 8
# Raters take about a tenth off for a dropped number.
_SHARE_IF_DROPPED = 0.3


class _Side:
    """The numbers of a source or of its translation."""

    def __init__(self, pair: MatchedPair, numerals: Numerals, side: SideName) -> None:
        self.text, self.numerals, self._pair, self._side = pair.text(side), numerals, pair, side
        self.quantities = _in_full(pair.source if side == "source" else pair.output, numerals)

    def units(self, quantity: Quantity) -> set[str]:
        return {one.label.name for one in units.units_of(quantity, self._concepts)}

    @lazy
    def amounts(self) -> set[tuple[float, str]]:
        """Each value with its unit. A unit without a number counts as one: a week."""
        found = {(float(one.value), unit) for one in self.quantities for unit in self.units(one)}
        named = {one.label.name for one in self._concepts.concepts if one.label.section == "units"}
        return found | {(1.0, unit) for unit in named - {unit for _, unit in found}}

    @lazy
    def _concepts(self) -> ConceptText:
        return units.read_units(self._pair, self._side)


def _have_numbers(matches: Matches) -> list[bool]:
    both = zip(matches.source.scanned.quantities, matches.output.scanned.quantities, strict=True)
    return [bool(own or other) and _may_differ(own, other) for own, other in both]


def _may_differ(source: Sequence[Quantity], output: Sequence[Quantity]) -> bool:
    if not (any(map(_is_firm, source)) or any(one.digits or source for one in output)):
        return False
    given, found = values_of(source), values_of(output)
    is_matched = all(one.is_among(found) for one in source) and all(one.is_among(given) for one in output)
    # Only digits that follow letters, as in Rs89.81, can turn out to have another value.
    numerals = (numeral for one in (*source, *output) for numeral in one.numerals)
    return not is_matched or any(numeral.digits and not numeral.sure for numeral in numerals)


def _numbers(pair: MatchedPair) -> Iterator[Flag]:
    source = _Side(pair, pair.matcher.source.numerals, "source")
    output = _Side(pair, pair.matcher.target.numerals, "translation")
    lost, new = _unmatched(source, output), _unmatched(output, source)
    if not (lost or new):
        return
    percentages = sign_first_numbers(pair)
    lost = [one for one in lost if source.text.forms[one.first] not in percentages]
    new = [one for one in new if output.text.forms[one.first] not in percentages]
    if counted := list(_recounted(lost, source, new, output)):
        yield from (counts.replaced(old, changed, pair) for old, changed in counted)
        lost, new = _rest(lost, counted), _rest(new, counted)
    replaced = list(filter(_is_firm, lost))
    if any(quantity.digits for quantity in new):
        replaced += _outnumbered(source.quantities, output.quantities, replaced)
    changes = list(zip(replaced, filter(_is_firm, new), strict=False))
    changes += _changed_words(_rest(lost, changes), _rest(new, changes), pair)
    for old, changed in changes:
        if _is_shortened_year(old, source, changed, output) or _is_shortened_year(
            changed, output, old, source
        ):
            continue
        flag = counts.replaced(old, changed, pair)
        # The digits of a name such as COVID-19 are seldom what another number has replaced.
        sure = _is_in_name(old) == _is_in_name(changed) and not _has_point_for_comma(
            old, source, changed, output
        )
        yield flag if sure else doubtful(flag)
    for old in _rest(lost, changes):
        if _needs_counterpart(old, output):
            flag = pair.flag("numbers", (old.first, old.last), "{} is missing", "source")
            flag = replace(flag, category="accuracy/omission", level="major", severity=_SHARE_IF_DROPPED)
            yield flag if _is_weighty(old, source) else doubtful(flag)
    for added in _rest(new, changes):
        if _needs_counterpart(added, source) and not _is_made_plain(added, source, pair):
            flag = pair.flag("numbers", (added.first, added.last), "{} is not in the source")
            flag = replace(flag, category="accuracy/addition")
            yield flag if _is_weighty(added, output) else doubtful(flag)


def _recounted(
    lost: Sequence[Quantity], source: _Side, new: Sequence[Quantity], output: _Side
) -> Iterator[tuple[Quantity, Quantity]]:
    """Words that may be no numbers are numbers before one unit: one tablet, and two tablets."""
    left = [one for one in new if _is_plain_word(one)]
    for old in filter(_is_plain_word, lost):
        for one in left[:_NEIGHBOURS]:
            if (source.units(old) & output.units(one)) - {"person"}:
                left.remove(one)
                yield old, one
                break


def _is_plain_word(quantity: Quantity) -> bool:
    head = quantity.numerals[0]
    return not (quantity.digits or head.partial) and head.role == "number" and len(quantity.numerals) == 1


def _rest(quantities: Sequence[Quantity], changes: Sequence[tuple[Quantity, Quantity]]) -> list[Quantity]:
    paired = {id(quantity) for change in changes for quantity in change}
    return [quantity for quantity in quantities if id(quantity) not in paired]


def _changed_words(
    lost: Sequence[Quantity], new: Sequence[Quantity], pair: MatchedPair
) -> Iterator[tuple[Quantity, Quantity]]:
    """A word that may be no number at all is taken for one if it counts what the other number does."""
    left = list(filter(_may_count, new))
    for old in filter(_may_count, lost):
        for one in left[:_NEIGHBOURS]:
            if (old.sure or one.sure) and counts.count_the_same(old, one, pair):
                left.remove(one)
                yield old, one
                break


def _may_count(quantity: Quantity) -> bool:
    """Not 1, which is often an article, nor a word that is known only by its beginning."""
    head = quantity.numerals[0]
    return head.role == "number" and not head.partial and quantity.value > 1 and not _is_in_name(quantity)


def _is_shortened_year(short: Quantity, own: _Side, full: Quantity, other: _Side) -> bool:
    """As '77 is for 1977."""
    counted = (own.units(short) | other.units(full)) - {"year"}
    year = full.value - short.value in (1900, 2000) and short.value < 100 and not counted
    return year and own.text.words[short.first - 1] in ("'", "’", "‘")


def _has_point_for_comma(old: Quantity, source: _Side, new: Quantity, output: _Side) -> bool:
    """As in 42.000 for 42,000. Only a measure, such as a dose, may really have three decimals."""
    given, found = source.text.words[old.first], output.text.words[new.first]
    measured = any(conversions.are_comparable(unit, unit) for unit in source.units(old))
    return given != found and given.replace(",000", ".000") == found.replace(",000", ".000") and not measured


def _is_in_name(quantity: Quantity) -> bool:
    return quantity.digits and not quantity.sure


def _is_weighty(quantity: Quantity, side: _Side) -> bool:
    """Not so a bare 1, the number of an item in a list, or one digit of a term such as 3D."""
    if side.units(quantity):
        return True
    words = side.text.words
    opens_item = quantity.first <= 1 and words[quantity.last + 1 : quantity.last + 2] in ([")"], ["."])
    in_term = quantity.value < 10 and side.text.forms[quantity.last][-1].isupper()
    return quantity.value > 1 and not opens_item and not in_term


def _is_made_plain(added: Quantity, source: _Side, pair: MatchedPair) -> bool:
    """Whether a new number may explain the source: as a gloss, or for a Roman numeral or a literal."""
    return (
        added.first in pair.enclosed
        or any(map(_ROMAN.fullmatch, source.text.forms))
        or str(added.value) in re.findall("[0-9]+", " ".join(source.text.words))
    )


def _is_firm(quantity: Quantity) -> bool:
    return quantity.sure or quantity.digits


def _in_full(scanned: ScannedText, numerals: Numerals) -> Sequence[Quantity]:
    """The text's quantities, with each figure at its full value."""
    text = scanned.text
    if not any(one.digits for one in scanned.quantities):
        return scanned.quantities
    placed = zip(scanned.places, scanned.words, strict=True)
    plain = [(place, word.numeral) for place, word in placed if word.numeral]
    full = [(place, numerals.in_full(numeral, place, text.words)) for place, numeral in plain]
    return scanned.quantities if full == plain else find_quantities(full, text, numerals.joiners)


def _unmatched(own: _Side, other: _Side) -> list[Quantity]:
    """The numbers that the other text has neither as they are nor in another unit."""
    values = values_of(other.quantities)
    return [one for one in own.quantities if not one.is_among(values) and not _is_converted(one, own, other)]


def _is_converted(quantity: Quantity, own: _Side, other: _Side) -> bool:
    return _is_firm(quantity) and any(
        conversions.are_equal(float(quantity.value), unit, *amount)
        for unit in own.units(quantity)
        for amount in other.amounts
    )


def _outnumbered(
    source: Sequence[Quantity], output: Sequence[Quantity], lost: Sequence[Quantity]
) -> list[Quantity]:
    """The source's digits that the translation has fewer times, or only as a word that may mean otherwise."""
    spare = Counter(value for one in output if _is_firm(one) for value in {*one.values, *one.parts})
    known = {quantity.first for quantity in lost}
    found = []
    for quantity in source:
        if (
            quantity.digits
            and quantity.first not in known
            and len(quantity.values) == 1
            and not quantity.parts
        ):
            spare[quantity.value] -= 1
            if spare[quantity.value] < 0:
                found.append(quantity)
    return found


def _needs_counterpart(quantity: Quantity, other: _Side) -> bool:
    """Whether it is in digits, and the other text cannot have it in words that its pack does not list."""
    digits = _significant(quantity)
    # Of a word that is known only by its beginning, only the first digit is known.
    guesses = {_significant(one)[0] for one in other.quantities if one.numerals[0].partial}
    if not (quantity.sure and quantity.digits) or digits[0] in guesses:
        return False
    spelled = other.numerals.spelled
    usual = quantity.value <= _LARGEST_SPELLED or len(digits) <= _ROUND_DIGITS
    if not usual or quantity.value in spelled or not digits.isdecimal():
        return True
    # A compound such as seventy-five would be known by its parts.
    tens, ones = divmod(int(digits), 10)
    return int(digits) in spelled or {10 * tens, ones} <= spelled


def _significant(quantity: Quantity) -> str:
    return str(quantity.value).rstrip("0") or "0"


NUMBERS = Check("numbers", _have_numbers, _numbers, "accuracy/mistranslation", "critical")
