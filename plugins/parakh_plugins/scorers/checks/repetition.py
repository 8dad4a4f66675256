"""`repetition`: a phrase or a syllable in a loop that the source does not have."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from parakh.plugin import Flag
from parakh.plugin.arrays import Bools, WordTable
from parakh_plugins.matching.check import Check, MatchedPair
from parakh_plugins.matching.keys import arbitrary_keys, within
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.texts import ScannedText
from parakh_plugins.matching.words import WordScanner

# Saying a word twice, or even three times, is good style. Saying a whole clause twice is not.
_FEWEST_COPIES_OF_A_WORD = 4
_FEWEST_COPIES = 3
_SHORTEST_CLAUSE = 5
_LONGEST_SHORT_SOURCE = 4
_PACKS_REMEMBERED = 16
_SYLLABLE_LOOP = re.compile(r"(\D{2,12}?)\1{3}|(\D)\2{7}")
_FEWEST_REPEATED_LETTERS = 6
_DRAWN_OUT = re.compile(r"(\D{1,12}?)\1{2}")
_PLACES_IN_A_TRIPLE = arbitrary_keys("triple", 3)


class Loop(NamedTuple):
    """Words `start:end`, which repeat the `period` words before them."""

    start: int
    end: int
    period: int

    @property
    def copies(self) -> int:
        return 1 + (self.end - self.start) // self.period


def _has_syllable_loop(form: str) -> bool:
    may_loop = len(form) > _FEWEST_REPEATED_LETTERS and len(form) - len(set(form)) >= _FEWEST_REPEATED_LETTERS
    return may_loop and _SYLLABLE_LOOP.search(form) is not None


_LOOPING = WordTable(lambda tokens: np.fromiter(map(_has_syllable_loop, tokens.forms), bool))


def _have_looping_words(matches: Matches) -> Bools:
    output = matches.output.scanned
    return output.totals(_LOOPING(output.words)) > 0


def _syllables(pair: MatchedPair) -> Iterator[Flag]:
    if not any(_DRAWN_OUT.search(word.form) for word in pair.source.words):
        for place, word in zip(pair.output.places, pair.output.words, strict=True):
            if _has_syllable_loop(word.form):
                yield pair.flag("repetition", [place], "a syllable is repeated in a loop")


def _repeat_three_words(matches: Matches) -> Bools:
    """Every suspect loop has the same three words in a row twice."""
    output = matches.output.scanned
    keys, rows, (first, second, third) = output.features.keys, output.rows[2:], _PLACES_IN_A_TRIPLE
    triples = within(rows, keys[:-2] * first + keys[1:-1] * second + keys[2:] * third)
    order = triples.argsort()
    return np.bincount(rows[order[1:][np.diff(triples[order]) == 0]], minlength=len(output.texts)) > 0


def _phrases(pair: MatchedPair) -> Iterator[Flag]:
    loops = [loop for loop in _loops(pair.output) if _is_suspect(loop, pair)]
    if not loops or _has_branches(pair.source):
        return
    in_source = max((loop.copies for loop in _loops(pair.source)), default=1)
    for loop in loops:
        if in_source == 1 or loop.copies > in_source * 1.5:
            places = pair.output.places[loop.start : loop.end]
            yield pair.flag("repetition", places, f"the same words come {loop.copies} times")


def _has_branches(scanned: ScannedText) -> bool:
    """The branches of an ICU message often say the same."""
    return any(literal.kind == "branch" for literal in scanned.literals)


def _outgrow_short_sources(matches: Matches) -> Bools:
    source, output = matches.source.scanned, matches.output.scanned
    return (source.sizes <= _LONGEST_SHORT_SOURCE) & (output.sizes > source.sizes) & (source.sizes > 0)


def _short_loops(pair: MatchedPair) -> Iterator[Flag]:
    """A word or two, unlike a sentence, has no room for repetition as a matter of style."""
    stems = [pair.source_text.stems[place] for place in pair.source.places]
    if len(set(stems)) < len(stems) or _has_branches(pair.source):
        return
    for loop in _loops(pair.output):
        if not _is_suspect(loop, pair) and _is_short_loop(loop, pair):
            places = pair.output.places[loop.start : loop.end]
            yield pair.flag("repetition", places, f"the same words come {loop.copies} times")


def _is_short_loop(loop: Loop, pair: MatchedPair) -> bool:
    text, words = pair.output_text, pair.output.words
    if any(word.numeral and word.numeral.digits for word in words[loop.start : loop.end]):
        return False
    if loop.copies >= _FEWEST_COPIES:
        return True
    first, second = pair.output.places[loop.start - 1 : loop.start + 1]
    is_meant = text.words[first + 1] == "-" or text.stems[second] in _reduplicated(pair.matcher.target)
    return loop.end - loop.start + loop.period == len(words) and not (loop.period == 1 and is_meant)


@lru_cache(_PACKS_REMEMBERED)
def _reduplicated(scanner: WordScanner) -> frozenset[str]:
    return scanner.stems_of(scanner.rules.reduplicated)


def _is_suspect(loop: Loop, pair: MatchedPair) -> bool:
    if loop.copies >= (_FEWEST_COPIES_OF_A_WORD if loop.period == 1 else _FEWEST_COPIES):
        return True
    # Two clauses of the source may have the same translation, but then the length is as usual.
    return loop.copies > 1 and loop.period >= _SHORTEST_CLAUSE and pair.matches.length.z_score[pair.row] > 1


def _loops(scanned: ScannedText) -> Iterator[Loop]:
    words = [word.normal for word in scanned.words]
    if len(set(words)) < len(words):
        # Pairs of words find the loop whose phrase has one word twice.
        found = {*_runs(words, words), *_runs(words, list(zip(words, [*words[1:], ""], strict=True)))}
        end = 0
        for loop in sorted(found, key=lambda loop: (loop.start, -loop.end)):
            if loop.end > end:
                end = loop.end
                yield loop


def _runs(words: Sequence[str], keys: Sequence[object]) -> Iterator[Loop]:
    """Each stretch that goes on repeating from where its first key was last seen. One pass."""
    seen: dict[object, int] = {}
    start = period = 0
    for place, key in enumerate(keys):
        if not period or words[place] != words[place - period]:
            if period and place - start >= period:
                yield Loop(start, place, period)
            start, period = place, place - seen.get(key, place)
        seen[key] = place
    if period and len(words) - start >= period:
        yield Loop(start, len(words), period)


PHRASES = Check("repetition", _repeat_three_words, _phrases, "accuracy/addition", "major")
SHORT_LOOPS = Check("repetition", _outgrow_short_sources, _short_loops, "accuracy/addition", "major")
SYLLABLES = Check("repetition", _have_looping_words, _syllables, "accuracy/addition", "major")
