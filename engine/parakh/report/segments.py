"""Segments as the page's scripts read them: lists, which are far smaller than objects."""

import heapq
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import regex

from parakh.analysis import Span
from parakh.pipeline.judgement import Judgement

MAX_LISTED = 250_000
"""The most translations in a page's list. It keeps the file to about 100 MB."""

_INSIDE_SYLLABLE = regex.compile(
    r"[\p{M}\u200c\u200d] | (?<= [\p{InSC=Virama}\p{InSC=Invisible_Stacker}] \u200d? ) \p{L}", regex.VERBOSE
)

T = TypeVar("T")
Packed = list[Any]


def whole_syllables(text: str, start: int, end: int) -> Span:
    """The span, widened so that it parts no letter from its marks and breaks no conjunct."""
    if start >= end:
        return start, start
    while start > 0 and _INSIDE_SYLLABLE.match(text, start):
        start -= 1
    while _INSIDE_SYLLABLE.match(text, end):
        end += 1
    return start, end


def pack_output(name: int, source: str, translation: str, judgement: Judgement) -> Packed:
    """`name` is a position in the page's names. Offsets stay in code points."""
    texts = {"source": source, "translation": translation}
    flags = [
        [*whole_syllables(texts[flag.side], flag.start, flag.end), flag.name, flag.side, flag.detail]
        for flag in judgement.flags
    ]
    unmatched = [whole_syllables(source, *span) for span in judgement.unmatched]
    return [name, translation, judgement.score, flags, unmatched]


def numbered(rows: Sequence[T], urgency: Callable[[T], float], translations: int = 1) -> list[tuple[int, T]]:
    """The rows with their numbers, from 1. If they are too many to list, the most urgent ones."""
    every = list(enumerate(rows, 1))
    room = MAX_LISTED // translations
    if len(every) <= room:
        return every
    return sorted(
        heapq.nlargest(room, every, key=lambda entry: urgency(entry[1])), key=lambda entry: entry[0]
    )
