"""Groups translations into segments of rival outputs, and finds the engines that copy each other."""

import heapq
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from parakh.errors import ParakhError, Place
from parakh.packs.language import Language
from parakh.scoring import Cells
from parakh.text.clean import clean
from parakh.text.overlap import character_grams, overlap

MAX_ENGINES = 200
NEAR_COPY_OVERLAP = 0.85
FEWEST_VOTERS = 3
"""Two outputs agree with each other equally, which says nothing about either."""
_SEGMENTS_COMPARED = 200
_SAME_SOURCE_OVERLAP = 0.5


class Item(NamedTuple):
    """One translation, and what is known of it."""

    source: str
    translation: str
    system: str = ""
    segment: str = ""
    document: str = ""
    place: Place | None = None
    cells: Cells = ()


class Contest:
    """Items with the same `segment`, or failing that the same source, are rivals.

    A second output of one engine for a segment, as when a sentence recurs, starts another segment.
    """

    def __init__(self, items: Sequence[Item], source: Language, target: Language) -> None:
        self.items = items
        self.engines = sorted({item.system for item in items})
        check_engine_count(len(self.engines))
        groups: dict[tuple[str, int], list[int]] = defaultdict(list)
        repeats: Counter[tuple[str, str]] = Counter()
        for number, item in enumerate(items):
            key = segment_key(item)
            groups[key, repeats[key, item.system]].append(number)
            repeats[key, item.system] += 1
        self.segments = list(groups.values())
        """Each segment's items, by their position."""
        for segment in self.segments:
            check_sources([items[number] for number in segment], source)
        self.families = self._find_families(target)
        """For each engine, a number that it shares with its near-copies."""

    @property
    def near_copies(self) -> list[list[str]]:
        """Each group of engines whose outputs are nearly the same."""
        members = defaultdict(list)
        for engine, family in self.families.items():
            members[family].append(engine)
        return [group for group in members.values() if len(group) > 1]

    @property
    def is_among_many(self) -> bool:
        """Whether there are enough distinct engines for a consensus."""
        return len(set(self.families.values())) >= FEWEST_VOTERS

    def clusters(self) -> list[str] | None:
        """For each segment, the group that counts as one piece of evidence: its document, or its repeats."""
        firsts = [self.items[rows[0]] for rows in self.segments]
        documents = len({item.document for item in firsts}) > 1
        labels = [
            (documents and item.document) or item.source.strip() or segment_key(item) for item in firsts
        ]
        return labels if len(set(labels)) < len(labels) else None

    def _find_families(self, target: Language) -> dict[str, int]:
        overlaps = defaultdict(list)
        # Sampled by the source's checksum, so that the order of the rows does not matter.
        for segment in heapq.nsmallest(_SEGMENTS_COMPARED, self.segments, key=self._checksum):
            outputs = {self.items[number].system: self.items[number].translation for number in segment}
            grams = {
                name: character_grams(target.analyze(text).prose)
                for name, text in outputs.items()
                if text.strip()
            }
            for one, other in combinations(sorted(grams), 2):
                overlaps[one, other].append(
                    (overlap(grams[one], grams[other]), len(grams[one]) + len(grams[other]))
                )
        families = {engine: number for number, engine in enumerate(self.engines)}
        for (one, other), found in sorted(overlaps.items()):
            # Weighted by length, since any two engines agree on "Yes".
            if fmean(*zip(*found, strict=True)) >= NEAR_COPY_OVERLAP:
                joined, kept = families[other], families[one]
                families = {
                    engine: kept if family == joined else family for engine, family in families.items()
                }
        return families

    def _checksum(self, segment: list[int]) -> int:
        return zlib.crc32(clean(self.items[segment[0]].source).encode())


def check_engine_count(count: int) -> None:
    if count > MAX_ENGINES:
        message = f"there are {count:,} engines, past the limit of {MAX_ENGINES}"
        raise ParakhError(f"{message}; rank fewer at once, or check that the system column names engines")


def segment_key(item: Item) -> str:
    """What an item shares with its rivals."""
    name = f"id {item.segment}" if item.segment else f"text {' '.join(clean(item.source).split())}"
    return f"{item.document}\n{name}"


def check_sources(rivals: Sequence[Item], language: Language) -> None:
    """Refuse rivals that share a segment's name but translate different sentences."""
    first = rivals[0]
    for item in (item for item in rivals if item.source != first.source):
        one, other = (character_grams(language.analyze(text).prose) for text in (first.source, item.source))
        if overlap(one, other) < _SAME_SOURCE_OVERLAP:
            elsewhere = f"on line {first.place.line}" if first.place else "in an earlier row"
            cure = "give each source its own segment, or name the column of documents with --document-column"
            raise ParakhError(f"segment '{item.segment}' has another source {elsewhere}; {cure}", item.place)
