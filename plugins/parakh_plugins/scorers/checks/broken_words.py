"""`broken_word`: a space inside a word, at a vowel sign or a virama, as a bad tokeniser leaves it."""

import unicodedata
from collections.abc import Iterator

import numpy as np
import regex

from parakh.plugin import Flag
from parakh.plugin.arrays import Bools, Tokens, WordTable
from parakh_plugins.matching.check import Check, MatchedPair
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.words import WordScanner

# No word starts with one of these. A stray dot, such as an anusvara, is only a slip of typing.
_DEPENDENT = regex.compile(
    r"[\p{Indic_Syllabic_Category=Vowel_Dependent}\p{Canonical_Combining_Class=Virama}]"
)
_VIRAMA = 9
_KNOWN = 0.5
_LEAST_COUNT = 3


def _ends_in_virama(form: str) -> bool:
    return unicodedata.combining(form[-1]) == _VIRAMA


def _is_virama_internal(scanner: WordScanner) -> bool:
    """Where even function words end in a virama, a space after one may part the words of a compound."""
    return not any(map(_ends_in_virama, scanner.recogniser.common))


def _edges(tokens: Tokens) -> Bools:
    """For each word, whether it starts with a dependent sign, and whether it ends in a virama."""
    forms = tokens.forms
    firsts, lasts = [form[0] for form in forms], [form[-1] for form in forms]
    dependent, viramas = set(filter(_DEPENDENT.match, set(firsts))), set(filter(_ends_in_virama, set(lasts)))
    return np.array([[one in dependent for one in firsts], [one in viramas for one in lasts]], bool).T


_EDGES = WordTable(_edges)


def _may_be_broken(matches: Matches) -> Bools:
    output, scanned = matches.output, matches.output.scanned
    dependent, ends_in_virama = _EDGES(scanned.words).T
    unmatched = (output.credit == 0) & output.content
    ends_in_virama = ends_in_virama & _is_virama_internal(matches.matcher.target)
    halves = (ends_in_virama & unmatched)[:-1] & (unmatched & (output.familiarity < _KNOWN))[1:]
    return scanned.totals(dependent) + scanned.totals(np.append(halves, False)[: len(dependent)]) > 0


def _broken_words(pair: MatchedPair) -> Iterator[Flag]:
    if any(_DEPENDENT.match(word.form) for word in pair.source.words):
        return  # The text is about the signs themselves.
    text, end = pair.output_text, -1
    for place in pair.output.places:
        form, before = text.forms[place], text.forms[place - 1] if place else ""
        if place <= end or not text.language.script_letter.match(before):
            continue
        if _DEPENDENT.match(form):
            # A virama that stands alone has parted two pieces.
            end = place + (_ends_in_virama(form) and place + 1 in pair.output.places)
            yield pair.flag("broken_word", (place - 1, end), "{} is one word, broken by a space")
        elif _ends_in_virama(before) and _is_known_only_whole(before, form, pair):
            yield pair.flag("broken_word", (place - 1, place), "{} is one word, broken by a space")


def _is_known_only_whole(first: str, second: str, pair: MatchedPair) -> bool:
    if not ((lexicon := pair.matcher.lexicon) and _is_virama_internal(pair.matcher.target)):
        return False
    stems = (pair.output_text.language.analyze(form).stems[0] for form in (second, first + second))
    piece, whole = map(lexicon.backward.count, stems)
    return piece < _LEAST_COUNT <= whole


BROKEN_WORDS = Check("broken_word", _may_be_broken, _broken_words, "linguistic-conventions/spelling", "major")
