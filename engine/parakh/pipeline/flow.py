"""Feeds texts to a pipeline in batches, analysing each distinct text of a batch once."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain, islice, tee
from typing import NamedTuple, TypeVar

import numpy as np

from parakh.packs.analysis import split_together
from parakh.pipeline.findings import Findings
from parakh.pipeline.herds import merge_herd
from parakh.pipeline.item import Item
from parakh.pipeline.judgement import PLAIN, Detail, Judgement, judge_mismatch
from parakh.pipeline.misalignment import check_alignment
from parakh.pipeline.runner import Pipeline, scorable
from parakh.pipeline.system_outputs import SystemOutputs, has_consensus
from parakh.pipeline.terms import TermUse, term_uses
from parakh.pipeline.workers import map_batches
from parakh.plugin import Segment
from parakh.stats.arrays import Floats
from parakh.support import progress
from parakh.support.batches import batches, even_batches
from parakh.support.errors import ParakhError

Rivals = Sequence[Item]
"""A segment before analysis."""
_SCALE = 2
"""Larger batches would be a little quicker, but a worker keeps all the new words of one."""
_Work = TypeVar("_Work")
_Result = TypeVar("_Result")


class Judged(NamedTuple):
    """A judgement of each item, and the families in which the engines voted."""

    judgements: list[Judgement]
    families: Mapping[str, int]
    alone: list[Judgement]
    """The judgements before any rival was in view."""
    terms: list[list[TermUse]]
    """Each item's renderings of names and terms, if they were asked for."""


class _Measured(NamedTuple):
    """A batch, with what was found of each output alone."""

    judgements: list[Judgement]
    findings: Findings
    terms: list[list[TermUse]]


def judge_alone(
    pipeline: Pipeline,
    items: Iterable[Item],
    *,
    detail: Detail = PLAIN,
    workers: int = 1,
    total: int | None = None,
    aligned: bool = False,
    judgements: Sequence[Judgement] | None = None,
) -> Iterator[tuple[Item, Judgement]]:
    """Stream each item with its judgement, blind to every other row. `aligned` refuses lines that slip.

    `judgements` are the items' own, if a batch that they shared with others has made them already.
    """
    if pipeline.needs_rivals():
        message = f"the pipeline '{pipeline.spec.name}' only compares outputs with each other"
        raise ParakhError(f"{message}; use it to rank three or more engines, or choose another")
    pipeline = pipeline.for_run()

    def checked(rows: Iterable[Item], found: Iterable[Judgement]) -> Iterator[tuple[Item, Judgement]]:
        judged = zip(rows, found, strict=True)
        return check_alignment(judged, partial(_rescore, pipeline)) if aligned else judged

    if judgements is not None:
        return checked(items, judgements)
    items, ahead = tee(items)
    batched = _batches(pipeline, ([item._replace(place=None)] for item in ahead), workers)
    if not pipeline.costly:
        work = partial(_judge_cheaply, pipeline, detail)
        found: Iterator[list[Judgement]] = _run(pipeline, work, batched, workers, total, len)
        return checked(items, chain.from_iterable(found))

    # Lines that slip are refused before a costly scorer is paid to see them.
    items, to_check = tee(items)
    screened, screened_ahead = tee((batch, _screen(pipeline, detail, batch)) for batch in batched)
    passed = checked(to_check, chain.from_iterable(measured.judgements for _, measured in screened_ahead))

    def consult(work: tuple[Sequence[Rivals], _Measured]) -> list[Judgement]:
        deque(islice(passed, len(work[0])), maxlen=0)
        return _consult(pipeline, detail, work).judgements

    found = _run(pipeline, consult, screened, 1, total, len)
    return zip(items, chain.from_iterable(found), strict=True)


def judge_together(
    pipeline: Pipeline,
    outputs: SystemOutputs,
    *,
    detail: Detail = PLAIN,
    workers: int = 1,
    aligned: bool = False,
    terms: bool = False,
) -> Judged:
    """Judge each item alone, and then with its rivals in view. `aligned` refuses lines that slip."""
    if pipeline.needs_rivals() and not has_consensus(outputs.families):
        message = f"the pipeline '{pipeline.spec.name}' needs three or more engines that are not near-copies"
        raise ParakhError(f"{message}; add engines, or choose another pipeline")
    items, order = outputs.items, list(chain.from_iterable(outputs.segments))
    pipeline = pipeline.for_run()
    rivals = ([items[row]._replace(place=None) for row in rows] for rows in outputs.segments)
    batched = list(_batches(pipeline, rivals, workers))

    def in_order(found: Iterable[list[_Result]]) -> list[_Result]:
        by_row = dict(zip(order, chain.from_iterable(found), strict=True))
        return [by_row[row] for row in range(len(items))]

    def run(work: Callable[[_Work], _Measured], given: Iterable[_Work]) -> list[_Measured]:
        return list(_run(pipeline, work, given, workers, len(items), lambda found: len(found.judgements)))

    measured = run(partial(_screen, pipeline, detail, terms=terms), batched)
    if aligned and not pipeline.needs_rivals():
        screened = zip(items, in_order(one.judgements for one in measured), strict=True)
        deque(check_alignment(screened, partial(_rescore, pipeline)), maxlen=0)
    if pipeline.costly:
        measured = run(partial(_consult, pipeline, detail), zip(batched, measured, strict=True))
    alone = in_order(one.judgements for one in measured)
    uses = in_order(one.terms for one in measured) if terms else []
    families = outputs.families
    while pipeline.compares_outputs:
        work = zip(batched, (one.findings for one in measured), strict=True)
        together = in_order(
            map_batches(
                partial(_compare, pipeline, detail, families), work, _usable_workers(pipeline, workers)
            )
        )
        if not (wider := merge_herd(outputs, families, outputs.table(alone), outputs.table(together))):
            return Judged(together, families, alone, uses)
        families = wider
    return Judged(alone, families, alone, uses)


def _batches(pipeline: Pipeline, segments: Iterable[Rivals], workers: int) -> Iterator[list[Rivals]]:
    def characters(rivals: Rivals) -> int:
        return len(rivals[0].source) + sum(len(item.translation) for item in rivals)

    scale = max(scorer.batch_scale for scorer in pipeline.scorers.values())
    # A costly scorer's calls go to the worst rows of a batch, which must not vary with the workers.
    if pipeline.costly or _is_threaded(pipeline):
        return batches(segments, characters, scale)
    return even_batches(segments, characters, _SCALE * scale, workers)


def _is_threaded(pipeline: Pipeline) -> bool:
    return any(scorer.threaded for scorer in pipeline.scorers.values())


def _usable_workers(pipeline: Pipeline, workers: int) -> int:
    return 1 if _is_threaded(pipeline) else workers


def _run(
    pipeline: Pipeline,
    work: Callable[[_Work], _Result],
    batched: Iterable[_Work],
    workers: int,
    total: int | None,
    rows_in: Callable[[_Result], int],
) -> Iterator[_Result]:
    with progress.task("Scoring", total) as advance:
        for result in map_batches(work, batched, _usable_workers(pipeline, workers)):
            yield result
            advance(rows_in(result))


def _analyse(
    pipeline: Pipeline, batch: Sequence[Rivals], families: Mapping[str, int] | None = None
) -> list[Segment]:
    as_source, as_output = cache(pipeline.source.analyze), cache(pipeline.target.analyze)
    segments = [
        Segment(
            as_source(rivals[0].source),
            [as_output(item.translation, entities=item.entities) for item in rivals],
            [families[item.system] for item in rivals] if families else (),
            cells=[item.cells for item in rivals],
        )
        for rivals in batch
    ]
    split_together([segment.source for segment in segments], pipeline.source)
    split_together([output for segment in segments for output in segment.outputs], pipeline.target)
    return segments


def _screen(pipeline: Pipeline, detail: Detail, batch: Sequence[Rivals], *, terms: bool = False) -> _Measured:
    segments = _analyse(pipeline, batch)
    scored = scorable(segments, explain=detail.explain)
    findings = pipeline.screen(scored)
    judgements = _with_mismatches(batch, pipeline.judge(segments, findings, detail.features))
    return _Measured(
        judgements, findings, term_uses(pipeline.scorers.values(), segments, scored) if terms else []
    )


def _judge_cheaply(pipeline: Pipeline, detail: Detail, batch: Sequence[Rivals]) -> list[Judgement]:
    return _screen(pipeline, detail, batch).judgements


def _consult(pipeline: Pipeline, detail: Detail, work: tuple[Sequence[Rivals], _Measured]) -> _Measured:
    batch, screened = work
    segments = _analyse(pipeline, batch)
    findings = pipeline.consult(scorable(segments, explain=detail.explain), screened.findings)
    judgements = _with_mismatches(batch, pipeline.judge(segments, findings, detail.features))
    return _Measured(judgements, findings, screened.terms)


def _compare(
    pipeline: Pipeline, detail: Detail, families: Mapping[str, int], work: tuple[Sequence[Rivals], Findings]
) -> list[Judgement]:
    segments = _analyse(pipeline, work[0], families)
    judgements = pipeline.judge(segments, pipeline.compare(segments, work[1]), detail.features)
    return _with_mismatches(work[0], judgements)


def _with_mismatches(batch: Sequence[Rivals], judgements: list[Judgement]) -> list[Judgement]:
    return list(map(judge_mismatch, chain.from_iterable(batch), judgements))


def _rescore(pipeline: Pipeline, items: Sequence[Item]) -> Floats:
    return np.array([judged.score for judged in _judge_cheaply(pipeline, PLAIN, [[item] for item in items])])
