"""Puts a text's numerals together: two hundred and five, साढ़े तीन लाख, 2-3 million, 1/2."""

from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from parakh.plugin import Analysis
from parakh_plugins.matching.numerals import Number, Numeral, read_joined

_MOST_NUMERALS = 16
_RUNS_REMEMBERED = 1024


@dataclass(slots=True)
class Quantity:
    """A number written in the tokens from `first` to `last` inclusive, such as `two hundred and five`."""

    first: int
    last: int
    numerals: Sequence[Numeral]
    value: Number
    """Its likeliest value: 205."""
    values: set[Number]
    """Every value that it may have, as `3 to 4 million` makes 3 mean 3,000,000 too."""
    parts: Set[Number]
    """The numbers that it may be split into: 200 and 5."""

    @property
    def digits(self) -> bool:
        return any(numeral.digits for numeral in self.numerals)

    @property
    def sure(self) -> bool:
        return any(numeral.sure for numeral in self.numerals)

    def is_among(self, values: Set[Number]) -> bool:
        return not self.values.isdisjoint(values) or (bool(self.parts) and self.parts <= values)


def find_quantities(
    numerals: Sequence[tuple[int, Numeral]], text: Analysis, joiners: Collection[str]
) -> list[Quantity]:
    """Join neighbouring numerals, each given with its token's index, into quantities."""
    runs: list[list[tuple[int, Numeral]]] = []
    for place, numeral in numerals:
        if runs and len(runs[-1]) < _MOST_NUMERALS:
            last_place, last = runs[-1][-1]
            between = text.forms[last_place + 1 : place]
            words = map(text.language.normaliser.word, between)
            if _continues(last, numeral, between) and all(word in joiners or word == "-" for word in words):
                runs[-1].append((place, numeral))
                continue
        runs.append([(place, numeral)])
    quantities = list(map(_quantity, runs))
    for left, right in pairwise(quantities):
        if right.first - left.last <= 2:
            _read_together(left, right, text.words)
    return quantities


def values_of(quantities: Sequence[Quantity]) -> set[Number]:
    return {value for quantity in quantities for value in (*quantity.values, *quantity.parts)}


def _continues(last: Numeral, numeral: Numeral, between: Sequence[str]) -> bool:
    if "month" in (last.role, numeral.role) or (between and numeral.digits):
        return False
    if numeral.role == "multiplier" or last.role == "modifier":
        return True
    if numeral.role == "modifier" and last.role == "number" and between:  # A range: तीन-साढ़े तीन.
        return False
    if last.role == "multiplier":
        return numeral.value < last.value
    round_to = 10 ** len(str(int(numeral.value))) if numeral.value >= 1 else 1
    return not numeral.digits and (not last.digits or round_to == 1) and last.value % round_to == 0


def _quantity(run: Sequence[tuple[int, Numeral]]) -> Quantity:
    numerals = tuple([numeral for _, numeral in run])
    value, values, parts = _amounts(numerals)
    return Quantity(run[0][0], run[-1][0], numerals, value, set(values), parts)


@lru_cache(_RUNS_REMEMBERED)
def _amounts(numerals: tuple[Numeral, ...]) -> tuple[Number, Set[Number], Set[Number]]:
    """A quantity's `value`, `values` and `parts`."""
    head, terms = numerals[0], _terms(numerals)
    values, parts = {sum(terms)}, set(terms) if len(terms) > 1 else set()
    if len(numerals) == 1 or not all(numeral.sure for numeral in numerals[1:]):
        values |= {head.value, *head.others}
        parts |= head.parts
    elif head.digits:  # A multiplier may be joined to the digits, and followed by another.
        values |= {sum(_terms([head._replace(value=other), *numerals[1:]])) for other in head.others}
    if not head.sure and len(numerals) > 1:
        values.add(sum(_terms(numerals[1:])))
    if not numerals[-1].sure and numerals[-1].role == "number" and len(numerals) > 1:
        values.add(sum(_terms(numerals[:-1])))
    return sum(terms), values, parts


def _terms(numerals: Sequence[Numeral]) -> list[Number]:
    """The amounts that add up to the number: 200 and 5."""
    terms: list[Number] = []
    extra: Number = 0
    for numeral in numerals:
        if numeral.role == "modifier":
            extra = numeral.value
            continue
        if numeral.role == "multiplier":
            count: Number = 0
            while terms and terms[-1] < numeral.value:
                count += terms.pop()
            terms.append(((count or 1) + extra) * numeral.value)
        else:
            terms.append(numeral.value + extra)
        extra = 0
    return terms or [1 + extra]


def _read_together(left: Quantity, right: Quantity, words: Sequence[str]) -> None:
    """Add the values that two neighbouring numbers may have as a range, a fraction or one split number."""
    for numeral in right.numerals:  # 2 to 3 million
        if numeral.role == "multiplier" and left.numerals[-1].role == "number":
            left.values.add(left.value * numeral.value)
    if not (words[left.last][-1].isdecimal() and words[right.first][0].isdecimal()):
        return
    between = "".join(words[left.last + 1 : right.first])
    if between in ("-", "/") and len(words[right.first]) == 2:  # 2019-20
        right.values |= {1900 + right.value, 2000 + right.value}
    shared: set[Number] = set()
    if between in ("/", "⁄") and right.value:
        shared = {Fraction(left.value, right.value)}
    elif between in ("", ",", ".", ":"):  # 100 000, and 3. 5
        whole = read_joined(words[left.last] + between + words[right.first])
        shared = {whole.value, *whole.others} if whole else set()
    left.values |= shared
    right.values |= shared
