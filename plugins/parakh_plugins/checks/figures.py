"""Reads the figures whose value depends on what they are written against: Rs89.81, 2015-16ல்."""

import regex

from parakh.analysis import Analysis
from parakh_plugins.coverage.numerals import Numeral, Numerals
from parakh_plugins.coverage.quantities import Quantity, find_quantities
from parakh_plugins.coverage.reading import Reading

# Without a point or a comma, the digits may be part of a name, as in H1N1.
_AFTER_LETTERS = regex.compile(r"\D++([0-9]++(?:[.,][0-9]++)++\D*)")
_SHORTENED_YEARS = regex.compile(r"\D*+([12][0-9]{3})[-/]([0-9]{1,2})\D*")


def quantities(text: Analysis, reading: Reading, numerals: Numerals) -> list[Quantity]:
    """The reading's quantities, with such figures at their full value."""
    placed = zip(reading.places, reading.words, strict=True)
    plain = [(place, word.numeral) for place, word in placed if word.numeral]
    full = [(place, _in_full(numeral, place, text.words, numerals)) for place, numeral in plain]
    return reading.quantities if full == plain else find_quantities(full, text.words, numerals.joiners)


def _in_full(numeral: Numeral, place: int, words: list[str], numerals: Numerals) -> Numeral:
    if amount := _AFTER_LETTERS.fullmatch(words[place]):
        return numerals.read(amount[1]) or numeral
    if numeral.digits and (
        years := _SHORTENED_YEARS.fullmatch("".join(words[max(0, place - 2) : place + 1]))
    ):
        first, last = years.groups()
        return numeral._replace(others=numeral.others | {int(first[: -len(last)] + last)})
    return numeral
