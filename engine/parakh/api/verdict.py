"""A ranking in words."""

from itertools import pairwise

from parakh.api.ranking import Ranking
from parakh.stats.duels import Comparison

_REASONS = {
    "too_few_segments": "they share too few segments",
    "too_few_documents": "they share too few documents",
    "identical": "they score the same on every segment",
    "not_significant": "the gap could be chance",
    "gap_too_small": "the gap is too small for people to be likely to agree",
}


def verdict(ranking: Ranking) -> str:
    """One sentence: the winner, or the engines that could be."""
    if ranking.winner:
        return f"{ranking.winner} is the best of {len(ranking.systems)} engines."
    first = [system.name for system in ranking.systems if system.rank == 1]
    unbeaten = [name for name in first if not any(name in beaten for beaten in ranking.beats.values())]
    *others, last = unbeaten if len(unbeaten) > 1 else first
    return f"Too close to call between {', '.join(others)} and {last}."


def neighbours(ranking: Ranking) -> list[Comparison]:
    """The comparison of each engine with the next one down."""
    by_pair = {frozenset((pair.better, pair.worse)): pair for pair in ranking.comparisons}
    return [by_pair[frozenset(names)] for names in pairwise(system.name for system in ranking.systems)]


def describe(pair: Comparison, *, advise: bool = True) -> str:
    """Whether one engine beats another and, if that is open, why and what would settle it."""
    figures = "no shared segments" if pair.gap is None else f"gap {pair.gap:.1f}"
    if pair.p_value is not None:
        figures += f", {format_p(pair.p_value)}"
    if pair.decided or pair.reason is None:
        return f"{pair.better} beats {pair.worse} ({figures})."
    cure = f" About {pair.segments_needed:,} segments should settle it." if pair.segments_needed else ""
    if not cure and advise and pair.reason != "identical":
        cure = " At so small a gap, only people's ratings can settle it."
    return f"{pair.better} and {pair.worse} are level ({figures}): {_REASONS[pair.reason]}.{cure}"


def format_p(p_value: float) -> str:
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
