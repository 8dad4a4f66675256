"""What one token may mean as a number, whether it is written in digits or in words."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

import regex

from parakh.plugin import Language
from parakh_plugins.matching.rules import NUMBERS, NumberRules

Number = int | Fraction
Role = Literal["number", "multiplier", "modifier", "month"]

_LONGEST = 100
_DIGITS = regex.compile(r"([0-9]++(?:[.,:][0-9]++)*+)?([¼-¾⅐-⅞])?-?(\D*)")
_GROUPED = regex.compile(r"[0-9]+(?:(?:,[0-9]{2,3})*,[0-9]{3})?(?:\.[0-9]+)?")
# The Arabic script's decimal sign looks like a comma, and is often typed for one.
_THOUSANDS_BY_DECIMAL_SIGN = re.compile(r"\d{1,3}\u066b\d{3}(?![\d\u066b])")
_CLOCK = regex.compile(r"([01]?[0-9]|2[0-4])[:.]([0-5][0-9])(?::00)?")
_GROUP = regex.compile(r"[0-9]+")
_FIGURE = re.compile(r"[0-9]|^[¼-¾⅐-⅞]")
# Without a point or a comma, the digits may be part of a name, as in H1N1.
_AFTER_LETTERS = regex.compile(r"\D++([0-9]++(?:[.,][0-9]++)++\D*)")
_SHORTENED_YEARS = regex.compile(r"\D*+([12][0-9]{3})[-/]([0-9]{1,2})\D*")


class Numeral(NamedTuple):
    value: Number
    role: Role = "number"
    digits: bool = False
    sure: bool = True
    """False where the token may be no number at all, or only part of a name such as H1N1."""
    others: frozenset[Number] = frozenset()
    """What else it may stand for: 15:00 for 3, the 1990s for 90."""
    parts: frozenset[Number] = frozenset()
    """The numbers that it holds, if it may be several: 12.05.2020."""
    partial: bool = False
    """Whether only its beginning is known, as in a compound of twenty and five."""


class Numerals:
    """The numbers of one language."""

    def __init__(self, language: Language) -> None:
        rules = language.read(NUMBERS, NumberRules)
        self._language = language
        normaliser = language.normaliser
        ambiguous = set(map(normaliser.word, rules.ambiguous))
        self.joiners = frozenset(map(normaliser.word, rules.joiners))
        self.minus = rules.minus
        self._words: dict[str, Numeral] = {}
        self._beginnings: dict[str, Numeral] = {}
        tables: dict[Role, dict[Fraction, list[str]]] = {
            "month": rules.months,
            "modifier": rules.modifiers,
            "number": rules.numbers,
            "multiplier": rules.multipliers,
        }
        uninflected = set()
        for role, table in tables.items():
            for value, words in table.items():
                uninflected |= {normaliser.word(written[1:]) for written in words if written.startswith("=")}
                for word in (normaliser.word(written.removeprefix("=")) for written in words):
                    sure = role != "month" and word not in ambiguous
                    known = self._beginnings if word.endswith("-") else self._words
                    known[word.rstrip("-")] = Numeral(_plain(value), role, sure=sure)
        endings = [normaliser.letters(ending.lstrip("-")) for ending in reversed(rules.endings)]
        self._ended = {word + ending: numeral for ending in endings for word, numeral in self._words.items()}
        inflected = [word for word in self._words if word not in uninflected]
        parses = zip(inflected, language.parse_many(inflected), strict=True)
        self._stems = {parse.stem: self._words[word] for word, parse in parses}
        # One that is also an ordinary word, or a single letter, would end too many words by chance.
        multipliers = (
            word for word, numeral in self._words.items() if numeral.role == "multiplier" and numeral.sure
        )
        self._multipliers = tuple(multipliers)
        # Nearly every word is ruled out by its first and last few letters.
        self._edge = min(map(len, filter(None, (*self._beginnings, *self._multipliers))), default=1)
        self._heads = {word[: self._edge] for word in self._beginnings}
        self._tails = {word[-self._edge :] for word in self._multipliers}
        self.spelled = {*rules.numbers, *rules.multipliers}
        """The values for which the pack lists a word."""

    def read(self, word: str, form: str = "") -> Numeral | None:
        """The number that a normalised token stands for. `form` is the token as it was written."""
        word = word[:_LONGEST]
        if not _FIGURE.search(word):
            return self._spelled(word)
        written = _DIGITS.fullmatch(word)
        if written and (written[1] or written[2]):
            numeral = self._written(*written.groups(""))
            if _THOUSANDS_BY_DECIMAL_SIGN.match(form) and numeral.value >= 1:
                return numeral._replace(others=numeral.others | {_plain(Fraction(numeral.value * 1000))})
            return numeral
        groups = [int(group) for group in _GROUP.findall(word)]
        return Numeral(groups[0], digits=True, sure=False, parts=frozenset(groups)) if groups else None

    def in_full(self, numeral: Numeral, place: int, words: Sequence[str]) -> Numeral:
        """The numeral at a place, if its value depends on what it is written against: Rs89.81, 2015-16ல்."""
        if not numeral.digits:
            return numeral
        if amount := _AFTER_LETTERS.fullmatch(words[place]):
            return self.read(amount[1]) or numeral
        if years := _SHORTENED_YEARS.fullmatch("".join(words[max(0, place - 2) : place + 1])):
            first, last = years.groups()
            return numeral._replace(others=numeral.others | {int(first[: -len(last)] + last)})
        return numeral

    def _written(self, digits: str, fraction: str, ending: str) -> Numeral:
        numeral = _read_digits(digits or "0")
        value, others = numeral.value, set(numeral.others)
        if fraction:
            value += Fraction(unicodedata.numeric(fraction)).limit_denominator(10)
        if ending:
            others |= _periods(value)
            attached = self._spelled(ending)
            if attached and attached.role == "multiplier":
                others.add(value * attached.value)
        return numeral._replace(value=value, others=frozenset(others))

    def _spelled(self, word: str) -> Numeral | None:
        if found := self._words.get(word):
            return found
        if found := self._ended.get(word) or self._stems.get(self._language.parse(word).stem):
            return found._replace(sure=False)
        if word[-self._edge :] in self._tails and (product := self._product(word)):
            return product
        if word[: self._edge] in self._heads:
            for size in range(len(word), 0, -1):
                if found := self._beginnings.get(word[:size]):
                    return found._replace(sure=False, partial=True)
        return None

    def _product(self, word: str) -> Numeral | None:
        """A number and its multiplier that are written as one word."""
        for ending in filter(word.endswith, self._multipliers):
            count = self._words.get(word.removesuffix(ending).rstrip("'’"))
            size = self._words[ending].value
            if count and count.role in ("number", "modifier"):
                return Numeral(_plain(Fraction(count.value + (count.role == "modifier")) * size))
        return None


def read_joined(text: str) -> Numeral | None:
    """The number that neighbouring tokens make when the space between them is closed."""
    written = _DIGITS.fullmatch(text[:_LONGEST])
    return _read_digits(written[1]) if written and written[1] else None


def _read_digits(digits: str) -> Numeral:
    """A number in digits, with any grouping, or a time or date that is written like one."""
    if digits.isdecimal():
        return Numeral(int(digits), digits=True)
    groups = [int(group) for group in _GROUP.findall(digits)]
    others: set[Number] = set()
    if clock := _CLOCK.fullmatch(digits):
        hour, minutes = int(clock[1]), Fraction(int(clock[2]), 60)
        others = {hour + minutes, (hour % 12 or 12) + minutes}
    if _GROUPED.fullmatch(digits):
        return Numeral(_plain(Fraction(digits.replace(",", ""))), digits=True, others=frozenset(others))
    # A decimal comma, or points between thousands.
    decimal = len(groups) == 2 and "," in digits
    value = Fraction(digits.replace(",", ".")) if decimal else int("".join(_GROUP.findall(digits)))
    return Numeral(value, digits=True, others=frozenset(others), parts=frozenset(groups))


def _periods(value: Number) -> set[Number]:
    """Other names for the decade or century that a number with an ending may be: 1990s, 90s, 1800s."""
    if value % 10 or not (value < 100 or 1000 <= value < 2100):
        return set()
    if value < 100:
        return {1900 + value, 2000 + value}
    return {value % 100 or value // 100 + 1}


def _plain(value: Fraction) -> Number:
    """Whole numbers as `int`, which is much quicker to hash."""
    return value.numerator if value.denominator == 1 else value
