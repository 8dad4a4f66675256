"""Finds the sources, names and terms that an engine translates in several ways."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from parakh.pipeline.item import Item
from parakh.pipeline.terms import TermUse
from parakh.text.clean import plain
from parakh.text.escaping import unescape

Kind = Literal["source", "term"]
_Uses = Sequence[Sequence[TermUse]]
_SHORTEST_BASE = 3
_LONGEST_CHANGE = 1
"""Before an ending, this many of a word's last letters may change."""


@dataclass(frozen=True)
class Variation:
    """A whole source, or a name or term, and how often one engine gave each rendering of it."""

    kind: Kind
    source: str
    renderings: dict[str, int]


class _Words(NamedTuple):
    text: str
    stems: str


def find_variations(items: Sequence[Item], uses: _Uses) -> dict[str, list[Variation]]:
    """Each uneven engine's variations. `uses` are each item's terms, or empty to leave terms out."""
    found = _varied_sources(items)
    for engine, variations in _varied_terms(items, uses).items() if uses else ():
        whole = {variation.source for variation in found.setdefault(engine, [])}
        found[engine] += [variation for variation in variations if variation.source not in whole]
    return found


def _varied_sources(items: Sequence[Item]) -> dict[str, list[Variation]]:
    """For each engine, the sources that recur and get different translations."""
    found: dict[tuple[str, str], list[str]] = defaultdict(list)
    for item in items:
        found[item.system, item.source.strip()].append(item.translation)
    varied = defaultdict(list)
    for (engine, source), texts in found.items():
        if source and len(texts) > 1 and len(counts := Counter(filter(None, map(plain, texts)))) > 1:
            varied[engine].append(Variation("source", source, dict(counts.most_common())))
    return {engine: _worst_first(variations) for engine, variations in varied.items()}


def _varied_terms(items: Sequence[Item], uses: _Uses) -> dict[str, list[Variation]]:
    """For each engine, the names and terms with several renderings. Inflected forms are one rendering."""
    found: dict[tuple[str, str], list[_Words]] = defaultdict(list)
    terms: dict[str, str] = {}
    for item, its_uses in zip(items, uses, strict=True):
        for source, stems, rendering, rendering_stems, is_term in its_uses:
            found[item.system, stems].append(_Words(unescape(rendering, item.entities), rendering_stems))
            if is_term:
                terms.setdefault(stems, source)
    varied = defaultdict(list)
    for (engine, stems), renderings in found.items():
        if stems in terms and len(counts := _distinct(renderings)) > 1:
            varied[engine].append(Variation("term", terms[stems], counts))
    return {engine: _worst_first(variations) for engine, variations in varied.items()}


def _distinct(renderings: Sequence[_Words]) -> dict[str, int]:
    """Each rendering in its shortest form, with its count. A stemmer may not know a name's endings."""
    bases: dict[str, str] = {}
    counts = Counter[str]()
    for words, count in sorted(Counter(renderings).items(), key=lambda one: len(one[0].text)):
        base = next((stems for stems in bases if _one_word(stems, words.stems)), words.stems)
        counts[bases.setdefault(base, words.text)] += count
    return dict(counts.most_common())


def _one_word(one: str, other: str) -> bool:
    base = max(_SHORTEST_BASE, min(len(one), len(other)) - _LONGEST_CHANGE)
    return one[:base] == other[:base]


def _worst_first(variations: list[Variation]) -> list[Variation]:
    """By how many occurrences would have to change."""
    return sorted(variations, key=lambda one: max(one.renderings.values()) - sum(one.renderings.values()))
