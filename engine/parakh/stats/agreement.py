"""How well predicted scores follow people, and whether one predictor follows them better than another."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from parakh.stats.arrays import Floats, Ints, first_places, joint_ranks, totals
from parakh.stats.bootstrap import Resampled
from parakh.stats.bounded import correlation_estimate, share_estimate
from parakh.stats.correlation import kendall, pairs_within, pearson, spearman
from parakh.stats.engine_level import EngineTable
from parakh.stats.inference import Estimate, Statistic, correct_for_many
from parakh.stats.ratings import Ratings, gather_ratings
from parakh.stats.student import ALPHA

Measure = Literal["pearson", "spearman", "kendall", "pair_accuracy", "engine_accuracy", "engine_pearson"]
MEASURES: tuple[Measure, ...] = get_args(Measure)

_CORRELATIONS = {"pearson": pearson, "spearman": spearman, "kendall": kendall}


@dataclass(frozen=True)
class Predictor:
    """One pipeline's or column's agreement with people. A measure that does not apply is None."""

    name: str
    pearson: Estimate | None
    spearman: Estimate | None
    kendall: Estimate | None
    pair_accuracy: Estimate | None
    engine_accuracy: Estimate | None
    engine_pearson: Estimate | None


@dataclass(frozen=True)
class Firsts:
    """How often an engine is ranked first. Engines that tie for first split the segment."""

    count: float
    share: Estimate


@dataclass(frozen=True)
class RankedFirst:
    """An engine's first places, out of the segments where it has a rival."""

    engine: str
    segments: int
    people: Firsts
    predictors: dict[str, Firsts]


@dataclass(frozen=True)
class Difference:
    """Two predictors on one measure. `better` has the higher value, significantly or not."""

    measure: Measure
    better: str
    worse: str
    gap: Estimate
    p_value: float | None
    """Corrected for the number of pairs of predictors. None on too little data."""
    significant: bool = False


@dataclass(frozen=True)
class Agreement:
    """The predictors in the order given, with the counts that they all rest on."""

    predictors: tuple[Predictor, ...]
    comparisons: tuple[Difference, ...]
    ranked_first: tuple[RankedFirst, ...]
    """People's favourite first. Empty without segments and engines."""
    rows: int
    left_out: int
    """Rows that lack a label or any prediction."""
    segments: int
    documents: int | None
    engines: int
    pairs: int
    """Pairs of different outputs for one segment that people score apart."""
    engine_pairs: int
    unit: Literal["document", "segment"]
    """What was taken as independent."""


def measure_agreement(
    labels: ArrayLike,
    predictions: Mapping[str, ArrayLike],
    *,
    segments: Iterable[object] | None = None,
    engines: Iterable[object] | None = None,
    documents: Iterable[object] | None = None,
    outputs: Iterable[object] | None = None,
    seed: int = 0,
) -> Agreement:
    """Compares each predictor with the labels. All arguments are per row, and higher is better.

    Rows with equal `outputs` hold the same translation, so pair accuracy does not compare them.
    """
    ratings = gather_ratings(labels, predictions, segments, engines, documents, outputs)
    table = None if ratings.engines is None else EngineTable(ratings, ratings.engines, seed)
    found = {name: dict(_measure(ratings, table, values)) for name, values in ratings.predictions.items()}
    return Agreement(
        predictors=tuple(
            Predictor(name, *(_estimate(measure, results.get(measure)) for measure in MEASURES))
            for name, results in found.items()
        ),
        comparisons=tuple(pair for measure in MEASURES for pair in _compare(measure, found, seed)),
        ranked_first=() if table is None else _ranked_first(ratings, table),
        rows=len(ratings.labels),
        left_out=ratings.left_out,
        segments=int(ratings.segments.max()) + 1,
        documents=None if ratings.documents is None else int(ratings.documents.max()) + 1,
        engines=len(ratings.engine_names),
        pairs=round(_rival_pairs(ratings, ratings.labels)[1].sum()),
        engine_pairs=0 if table is None else table.pairs,
        unit="segment" if ratings.documents is None else "document",
    )


def _measure(
    ratings: Ratings, table: EngineTable | None, values: Floats
) -> Iterator[tuple[str, Statistic | Resampled | None]]:
    if np.ptp(values):
        shares = np.bincount(ratings.segments) / len(values)
        for name, correlate in _CORRELATIONS.items():
            value, influence = correlate(ratings.labels, values)
            yield name, Statistic(value, totals(ratings.segments, influence), shares, ratings.documents)
    right, pairs = _rival_pairs(ratings, values)
    if pairs.any():
        yield "pair_accuracy", Statistic.ratio(right, pairs, ratings.documents)
    if table is not None:
        yield from zip(("engine_accuracy", "engine_pearson"), table.agreement(values), strict=True)


def _rival_pairs(ratings: Ratings, values: Floats) -> tuple[Floats, Floats]:
    """For each segment, the pairs that `values` orders rightly, and all its pairs."""
    right, pairs = pairs_within(ratings.segments, ratings.labels, values)
    if ratings.outputs is not None:
        twins = joint_ranks(ratings.segments, ratings.outputs)
        twins_right, twin_pairs = pairs_within(twins, ratings.labels, values)
        right, pairs = right - twins_right, pairs - twin_pairs
    return totals(ratings.segments, right), totals(ratings.segments, pairs)


def _estimate(measure: Measure, result: Statistic | Resampled | None) -> Estimate | None:
    if isinstance(result, Statistic):
        return correlation_estimate(result) if measure in _CORRELATIONS else share_estimate(result)
    return None if result is None else result.estimate()


def _compare(
    measure: Measure, found: Mapping[str, Mapping[str, Statistic | Resampled | None]], seed: int
) -> Iterator[Difference]:
    results = {name: result for name in sorted(found) if (result := found[name].get(measure))}
    best_first = sorted(results, key=lambda name: -results[name].value)
    differences = [
        Difference(measure, better, worse, *_test_gap(results[better], results[worse], seed))
        for better, worse in itertools.combinations(best_first, 2)
    ]
    p_values = correct_for_many([difference.p_value for difference in differences])
    for difference, p in zip(differences, p_values, strict=True):
        yield replace(difference, p_value=p, significant=p is not None and p < ALPHA)


def _test_gap(
    better: Statistic | Resampled, worse: Statistic | Resampled, seed: int
) -> tuple[Estimate, float | None]:
    if isinstance(better, Statistic) and isinstance(worse, Statistic):
        gap = better.minus(worse)
        return gap.estimate(), gap.p_value(seed)
    assert isinstance(better, Resampled)
    assert isinstance(worse, Resampled)
    resampled = better.minus(worse)
    return resampled.estimate(), resampled.p_value()


def _ranked_first(ratings: Ratings, table: EngineTable) -> tuple[RankedFirst, ...]:
    def places(values: Floats) -> Floats:
        return first_places(table.segments, table.cell_values(values))

    def firsts(won: Floats, segments: Ints) -> Firsts:
        documents = None if ratings.documents is None else ratings.documents[segments]
        return Firsts(float(won.sum()), share_estimate(Statistic.ratio(won, np.ones(len(won)), documents)))

    people = places(ratings.labels)
    predicted = {name: places(values) for name, values in ratings.predictions.items()}
    contested = np.bincount(table.segments)[table.segments] > 1
    rows = []
    for engine, name in enumerate(ratings.engine_names):
        cells = np.flatnonzero(contested & (table.engines == engine))
        if len(cells):
            segments = table.segments[cells]
            by_predictor = {predictor: firsts(won[cells], segments) for predictor, won in predicted.items()}
            rows.append(RankedFirst(name, len(cells), firsts(people[cells], segments), by_predictor))
    return tuple(sorted(rows, key=lambda row: -row.people.share.value))
