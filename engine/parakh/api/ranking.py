"""Ranks engines: which engine is best, how sure that is, and which output is best for each sentence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from typing import Any

from parakh.api.arguments import normalise_systems
from parakh.api.consistency import Variation, find_variations
from parakh.api.error_rates import ErrorKind, error_rates, total_rate
from parakh.api.options import RankOptions, SampleOptions
from parakh.api.ratings import RatedOutputs, Ratings, RatingSummary, Sheet, pairs_to_rate
from parakh.api.standings import Group, ScoreMatrix, chrf_of_engines, group_segments, merit, sole_winner
from parakh.config.settings import validate
from parakh.packs.language import right_to_left
from parakh.pipeline.flow import judge_together
from parakh.pipeline.item import Item
from parakh.pipeline.judgement import Judgement
from parakh.pipeline.runner import Pipeline
from parakh.pipeline.system_outputs import SystemOutputs, has_consensus, near_copies
from parakh.stats.overruling import overrule
from parakh.stats.pairwise import PairwiseTest
from parakh.stats.ranking import System
from parakh.support.errors import ParakhError
from parakh.support.memo import lazy


@dataclass(frozen=True)
class Output:
    """One engine's translation of one segment, and its place among its rivals."""

    system: str
    source: str
    translation: str
    judgement: Judgement
    rank: int
    row: int
    """Its position in the input, counted from 0."""
    unescaped: str
    """The translation with HTML entities decoded, if its engine always writes them."""

    @property
    def score(self) -> float:
        return self.judgement.score


@dataclass(frozen=True)
class RankedSegment:
    """A source and its outputs, best first.

    Those with a major or critical flag come last. Of equal outputs, the better engine's comes first.
    """

    source: str
    outputs: list[Output]


@dataclass(frozen=True)
class Ranking:
    """The engines, best first, with every pair's comparison and every segment's outputs."""

    systems: tuple[System, ...]
    comparisons: tuple[PairwiseTest, ...] = field(repr=False)
    segments: list[RankedSegment] = field(repr=False)
    items: Sequence[Item] = field(repr=False)
    """The outputs as they were given. `Output.row` is a position here."""
    near_copies: list[list[str]]
    documents: int | None
    source_lang: str
    lang: str
    signature: str
    notes: list[str]
    errors: dict[str, list[ErrorKind]] = field(repr=False)
    """Each engine's major and critical errors, by kind."""
    variations: dict[str, list[Variation]] = field(repr=False)
    """The sources that an engine translates in several ways and, with `explain`, the names and terms."""
    _rated: RatedOutputs = field(repr=False, compare=False)
    calibrated: bool = False
    """Whether scores were fitted to people's ratings in this pair of languages."""
    chrf: dict[str, float] = field(default_factory=dict)
    """Each engine's corpus chrF, if there are references."""
    groups: list[Group] = field(default_factory=list, repr=False)
    """The ranking within each domain, file or the like, if that was asked for."""
    right_to_left: list[str] = field(default_factory=list, repr=False)
    """The codes of the languages whose script runs from right to left."""

    @property
    def winner(self) -> str | None:
        """The best engine, or None if the first place is shared."""
        return sole_winner(self.systems)

    @property
    def best(self) -> list[Output]:
        """The best output of each segment."""
        return [segment.outputs[0] for segment in self.segments]

    @property
    def ratings(self) -> RatingSummary | None:
        """What people's ratings held, if any were given. Each pair's tally is in `comparisons`."""
        return self._rated.summary

    def sample(self, size: int = 120, *, between: Sequence[str] = (), seed: int = 0) -> Sheet:
        """Draw a blind sheet for the pairs that are still open, without the items already rated.

        Args:
            size: How many items to draw.
            between: Compare only these engines, whether or not their pairs are decided.
            seed: The same seed gives the same sheet.
        """
        options = validate(SampleOptions, {"size": size, "between": between, "seed": seed})
        pairs = pairs_to_rate([system.name for system in self.systems], self.comparisons, options.between)
        return self._rated.draw(pairs, options.size, options.seed)

    @lazy
    def beats(self) -> dict[str, list[str]]:
        """For each engine, those that it beats in a pairwise test. A third engine may tie it with some."""
        return {
            system.name: [
                pair.worse for pair in self.comparisons if pair.decided and pair.better == system.name
            ]
            for system in self.systems
        }

    @lazy
    def flags(self) -> dict[str, Counter[str]]:
        """For each engine, how many of its outputs have each flag."""
        counts: dict[str, Counter[str]] = {system.name: Counter() for system in self.systems}
        for output in (output for segment in self.segments for output in segment.outputs):
            counts[output.system].update(output.judgement.flag_names)
        return counts

    def to_dict(self) -> dict[str, Any]:
        """What `parakh rank --json` prints."""
        return {
            "systems": [
                asdict(system)
                | {"rank_range": list(system.rank_range)}
                | {"beats": self.beats[system.name], "flags": dict(self.flags[system.name])}
                | {"chrf": self.chrf.get(system.name)}
                | {"errors_per_1000_words": total_rate(self.errors[system.name])}
                | {"errors": list(map(asdict, self.errors[system.name]))}
                | {"variations": list(map(asdict, self.variations.get(system.name, ())))}
                for system in self.systems
            ],
            "winner": self.winner,
            "comparisons": [asdict(comparison) for comparison in self.comparisons],
            "groups": [group.to_dict() for group in self.groups],
            "ratings": self.ratings and asdict(self.ratings),
            "near_copies": self.near_copies,
            "segments": len(self.segments),
            "documents": self.documents,
            "source_lang": self.source_lang,
            "lang": self.lang,
            "calibrated": self.calibrated,
            "notes": self.notes,
            "signature": self.signature,
        }


def rank_items(
    items: Sequence[Item],
    pipeline: Pipeline,
    options: RankOptions,
    labels: Sequence[str],
    references: Sequence[str],
    ratings: Ratings | None = None,
) -> Ranking:
    """Rank the items' engines. `labels` (of groups) and `references` are one for each item, or empty."""
    notes = list(pipeline.notes)
    items = normalise_systems(items, notes)
    rivals = SystemOutputs(items, pipeline.source, pipeline.target)
    if len(rivals.engines) < 2:
        raise ParakhError("ranking needs two or more engines; to judge one by itself, use `score`")
    groups, rated = group_segments(rivals, labels), RatedOutputs(rivals, ratings)
    aligned, terms = not options.allow_misaligned, options.detail.explain
    judgements, families, _, uses = judge_together(
        pipeline, rivals, detail=options.detail, workers=options.workers, aligned=aligned, terms=terms
    )
    has_vote = has_consensus(families) and pipeline.compares_outputs
    min_gap = max(pipeline.spec.min_gap, pipeline.spec.min_gap_among_many if has_vote else 0)
    # Consensus lifts near-copies alike, so it does not widen the gap between them.
    twins = (pair for family in near_copies(rivals.families) for pair in combinations(family, 2))
    pair_gaps = dict.fromkeys(map(frozenset, twins), pipeline.spec.min_gap)
    matrix = ScoreMatrix(rivals, judgements, min_gap, pair_gaps, options.seed)
    standings = matrix.overall()
    if preferences := rated.preferences():
        standings = overrule(standings, preferences)
    variations = find_variations(items, uses)
    order = {system.name: place for place, system in enumerate(standings.systems)}
    return Ranking(
        systems=standings.systems,
        comparisons=standings.comparisons,
        segments=[_rank_segment(rows, rivals, judgements, order) for rows in rivals.segments],
        items=items,
        near_copies=near_copies(families),
        documents=len({item.document for item in rivals.items} - {""}) or None,
        source_lang=pipeline.source.code,
        lang=pipeline.target.code,
        right_to_left=right_to_left(pipeline.source, pipeline.target),
        signature=pipeline.signature(rivals=True, seed=options.seed),
        notes=notes,
        errors=error_rates(items, judgements),
        variations={name: variations[name] for name in order if name in variations},
        _rated=rated,
        calibrated=pipeline.calibrated,
        chrf=chrf_of_engines(rivals, references),
        groups=matrix.groups(groups),
    )


def _rank_segment(
    rows: list[int], rivals: SystemOutputs, judgements: list[Judgement], engine_order: Mapping[str, int]
) -> RankedSegment:
    items = rivals.items
    rows = sorted(rows, key=lambda row: (-merit(judgements[row]), engine_order[items[row].system]))
    merits = [merit(judgements[row]) for row in rows]
    source = items[rows[0]].source
    outputs = [
        Output(
            items[row].system,
            source,
            items[row].translation,
            judgements[row],
            merits.index(own) + 1,
            row,
            items[row].unescaped,
        )
        for row, own in zip(rows, merits, strict=True)
    ]
    return RankedSegment(source, outputs)
