"""`numbers` again: a negative number that has lost its minus sign."""

import re
from collections.abc import Iterator

import regex

from parakh.plugin import Analysis, Flag
from parakh_plugins.matching.check import Check, MatchedPair
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.quantities import Quantity
from parakh_plugins.matching.texts import ScannedText
from parakh_plugins.scorers.checks.finder import exact_finder

_MINUS = "−"
# It touches its number, and nothing before it but a bracket or the like.
_SIGN = re.compile(rf"[-–{_MINUS}](?<![^\s(\[=].)[^\w\s-]?\d")
_CURRENCY = regex.compile(r"\p{Sc}")
_JOINED_DASH = re.compile(r"-\d")


def _may_have_signs(matches: Matches) -> list[bool]:
    """Without a pack's words for it, a sign that is spelled out could not be told from one that is lost."""
    sources = matches.source.scanned
    known = bool(matches.matcher.target.numerals.minus)
    paired = zip(sources.texts, sources.quantities, strict=True)
    return [bool(known and quantities and _SIGN.search(text.cleaned)) for text, quantities in paired]


def _lost_signs(pair: MatchedPair) -> Iterator[Flag]:
    output = pair.output_text
    if exact_finder(output.language, tuple(pair.matcher.target.numerals.minus)).find(output):
        return
    signed = {one.value for one in pair.output.quantities if _dash_before(one, output) is not None}
    unsigned = {one.value: one for one in pair.output.quantities if one.value not in signed}
    for negative in _negatives(pair.source):
        if negative.digits and (bare := unsigned.pop(negative.value, None)):
            yield pair.flag("numbers", (bare.first, bare.last), "{} has lost its minus sign")


def _negatives(scanned: ScannedText) -> Iterator[Quantity]:
    """Not the end of a range, as in 1893 -1914, nor of a name, as in FIFA Under -17."""
    text = scanned.text
    starts = {text.original_span(*found.span())[0] for found in _SIGN.finditer(text.cleaned)}
    ends_of_numbers = {quantity.last for quantity in scanned.quantities}
    for quantity in scanned.quantities:
        dash = _dash_before(quantity, text)
        if dash is not None and text.spans[dash][0] in starts:
            after_name = dash > 1 and text.forms[dash - 1][0].isupper()
            if text.forms[dash] == _MINUS or not (dash - 1 in ends_of_numbers or after_name):
                yield quantity


def _dash_before(quantity: Quantity, text: Analysis) -> int | None:
    """The place of the token that holds it. Engines often join it to the word before, or set it apart."""
    place = quantity.first
    if _JOINED_DASH.search(text.words[place]):
        return place
    if place and _CURRENCY.fullmatch(text.words[place - 1]):
        place -= 1
    return place - 1 if place and text.words[place - 1].endswith("-") else None


SIGNS = Check("numbers", _may_have_signs, _lost_signs, "accuracy/mistranslation", "critical")
