"""Tells the words that a translation must change from the names and code that it may copy."""

import re
from itertools import groupby

from parakh.analysis import Analysis
from parakh_plugins.coverage.matcher import Matcher
from parakh_plugins.coverage.reading import Reading, Word

_CODE_SIGN = re.compile(r"\w\((?!\w{1,3}\))|[;{]\s*$|=|(?<!\S)--?[a-z]")
_FAMILIAR = 0.7
_SHORTEST_WORD = 2
_SHORTEST_SENTENCE = 5


def words_to_translate(source: Analysis, reading: Reading, matcher: Matcher) -> set[str]:
    """The source's words, in normal form, that cannot stay as they are. None, if a copy is correct."""
    words = [word for word in reading.words if word.own and not (word.numeral and word.numeral.digits)]
    if _is_code(source, reading):
        return set()
    if any(matcher.target.language.script_letter.match(word.form) for word in words[:1]):
        # Languages of one script share many words, so a short text may well be the same in both.
        shared = matcher.target.recogniser.common
        telling = any(word.common and word.normal not in shared for word in words)
        if not telling and len(words) < _SHORTEST_SENTENCE:
            return set()
    found: set[str] = set()
    for capitalised, group in groupby(words, key=lambda word: word.form != word.form.lower()):
        run = list(group)
        if not capitalised or _is_phrase(run, matcher):
            found.update(word.normal for word in run if len(word.form) >= _SHORTEST_WORD)
    if len(found) < len(words) / 2 and not any(word.common for word in words) and _has_digits(reading):
        return set()  # iPhone 15 mini
    return found if len(found) > 1 or not _has_digits(reading) else set()


def _is_code(source: Analysis, reading: Reading) -> bool:
    if not _CODE_SIGN.search(source.cleaned):
        return False
    symbols = len(source.forms) - len(reading.words)
    common = sum(word.common for word in reading.words)
    return symbols >= len(reading.words) or (not common and 2 * symbols >= len(reading.words))


def _is_phrase(run: list[Word], matcher: Matcher) -> bool:
    """Whether words with capitals are ordinary ones, as in Save Changes, and not a name."""
    if sum(word.common and len(word.form) >= _SHORTEST_WORD for word in run) >= _SHORTEST_WORD:
        return True
    term = matcher.source_terms.term
    return all(word.form.istitle() and term(word).familiarity >= _FAMILIAR for word in run)


def _has_digits(reading: Reading) -> bool:
    return any(quantity.digits for quantity in reading.quantities)
