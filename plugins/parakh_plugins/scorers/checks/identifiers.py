"""`numbers` again: an identifier, such as 498A, H1N1 or A-320, whose letters or digits have changed."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from operator import or_
from string import ascii_lowercase
from typing import NamedTuple

from parakh.plugin import Analysis, Flag
from parakh_plugins.matching.check import Check, MatchedPair, quoted
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.phonetic_distance import PhoneticDistance
from parakh_plugins.matching.quantities import Quantity
from parakh_plugins.matching.sounds import Sounds
from parakh_plugins.matching.texts import ScannedText

_IDENTIFIER = re.compile(r"(?=.*[A-Z])(?=.*[0-9])[A-Z]{0,3}(?:-?[0-9]+-?[A-Z]{0,3}){1,4}")
_DIGITS = re.compile(r"-?([0-9]+)-?")
_LONGEST = 16
_LETTER_DISTANCE = 0.11
_MATCHERS_REMEMBERED = 16
_distance = lru_cache(_MATCHERS_REMEMBERED)(PhoneticDistance)

_Spells = Callable[[str, str], bool]


class _Token(NamedTuple):
    """A token with digits. `letters` stand before, between and after its groups of `digits`."""

    place: int
    form: str
    digits: list[str]
    letters: list[str]


def _have_identifiers(matches: Matches) -> list[bool]:
    sources, outputs = (
        map(_has_identifier, side.scanned.texts, side.scanned.quantities)
        for side in (matches.source, matches.output)
    )
    return list(map(or_, sources, outputs))


def _has_identifier(text: Analysis, quantities: Sequence[Quantity]) -> bool:
    return any(_is_identifier(text.forms[quantity.first]) for quantity in quantities)


def _is_identifier(form: str) -> bool:
    return len(form) <= _LONGEST and bool(_IDENTIFIER.fullmatch(form))


def _identifiers(pair: MatchedPair) -> Iterator[Flag]:
    source, output = _tokens(pair.source), _tokens(pair.output)
    sounds = pair.matcher.source_keys.sounds, pair.matcher.target_keys.sounds
    changed = {new.place: old for old, new in _changes(source, output, partial(_spells, *sounds))}
    changed |= {new.place: old for new, old in _changes(output, source, partial(_spells, *sounds[::-1]))}
    for place, old in sorted(changed.items()):
        yield pair.flag("numbers", [place], f"{{}} where the source has {quoted(old.form)}")


def _tokens(scanned: ScannedText) -> list[_Token]:
    placed = zip(scanned.places, scanned.words, strict=True)
    split = [(place, word.form, _DIGITS.split(word.normal)) for place, word in placed if word.numeral]
    return [_Token(place, form, parts[1::2], parts[::2]) for place, form, parts in split if len(parts) > 1]


def _changes(own: list[_Token], others: list[_Token], spells: _Spells) -> Iterator[tuple[_Token, _Token]]:
    """Each identifier in Latin capitals that the other text has only in a changed form, with that form."""
    given = [token.digits for token in own]
    for token in (token for token in own if _is_identifier(token.form)):
        same = [other for other in others if other.digits == token.digits]
        if same and all(any(map(partial(_differs, spells), token.letters, other.letters)) for other in same):
            yield token, same[0]
        elif not same and len(token.digits) > 1:
            # H1N1 and H5N1 share a number, so the check of numbers finds none lost.
            for other in others:
                alike = len(other.digits) == len(token.digits) and set(token.digits) <= set(other.digits)
                if (
                    alike
                    and other.digits not in given
                    and all(map(spells, token.letters[:-1], other.letters))
                ):
                    yield token, other


def _spells(sounds: Sounds, other_sounds: Sounds, letters: str, written: str) -> bool:
    """Whether the other text has these Latin letters, as they are or by their names."""
    if written.isascii():
        return letters == written
    names = sounds.pronounce_letters(letters)
    return _distance(sounds).within(_LETTER_DISTANCE, [names], [other_sounds.pronounce(written)])


def _differs(spells: _Spells, letters: str, written: str) -> bool:
    """Only if `written` spells other letters. It may be an ending, or a letter of another alphabet."""
    places = range(len(letters) if written else 0)
    # The letters of an acronym may be written apart, so that only some of them touch the digits.
    parts = (part for at in places for part in (letters[at:], letters[: at + 1]))
    near = (letters[:at] + new + letters[at + 1 :] for at in places for new in ascii_lowercase)
    return not any(spells(part, written) for part in parts) and any(spells(one, written) for one in near)


IDENTIFIERS = Check("numbers", _have_identifiers, _identifiers, "accuracy/mistranslation", "critical")
