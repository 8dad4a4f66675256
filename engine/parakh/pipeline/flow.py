"""Feeds texts to a pipeline in batches, analysing each distinct text of a batch once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, repeat
from typing import NamedTuple

from parakh import progress
from parakh.batches import batches
from parakh.errors import ParakhError
from parakh.pipeline.contest import Contest
from parakh.pipeline.judgement import PLAIN, Detail, Judgement
from parakh.pipeline.runner import Pipeline
from parakh.pipeline.workers import spread
from parakh.scoring import Cells, Segment


class _Texts(NamedTuple):
    """A segment before analysis, in a form that is cheap to send to another process."""

    source: str
    outputs: Sequence[str]
    families: Sequence[int] = ()
    cells: Sequence[Cells] = ()


def judge_alone(
    pipeline: Pipeline,
    pairs: Iterable[tuple[str, str]],
    *,
    detail: Detail = PLAIN,
    workers: int = 1,
    total: int | None = None,
    cells: Iterable[Cells] = repeat(()),
) -> Iterator[Judgement]:
    """Stream a judgement of each source and translation, blind to every other row."""
    if pipeline.needs_rivals():
        message = f"the pipeline '{pipeline.spec.name}' only compares outputs with each other"
        raise ParakhError(f"{message}; use it to rank three or more engines, or choose another")
    rows = (_Texts(source, [output], (), [own]) for (source, output), own in zip(pairs, cells, strict=False))
    return _judge(pipeline, rows, detail, workers, total)


def judge_together(
    pipeline: Pipeline, contest: Contest, *, detail: Detail = PLAIN, workers: int = 1
) -> list[Judgement]:
    """A judgement of each item of a contest, in the items' order, with its rivals in view."""
    if pipeline.needs_rivals() and not contest.is_among_many:
        message = f"the pipeline '{pipeline.spec.name}' needs three or more engines that are not near-copies"
        raise ParakhError(f"{message}; add engines, or choose another pipeline")
    items = contest.items
    segments = (
        _Texts(
            items[rows[0]].source,
            [items[row].translation for row in rows],
            [contest.families[items[row].system] for row in rows],
            [items[row].cells for row in rows],
        )
        for rows in contest.segments
    )
    judgements = _judge(pipeline, segments, detail, workers, len(items))
    by_row = dict(zip(chain.from_iterable(contest.segments), judgements, strict=True))
    return [by_row[row] for row in range(len(items))]


def _judge(
    pipeline: Pipeline, segments: Iterable[_Texts], detail: Detail, workers: int, total: int | None
) -> Iterator[Judgement]:
    if any(scorer.threaded for scorer in pipeline.scorers.values()):
        workers = 1
    scale = max(scorer.batch_scale for scorer in pipeline.scorers.values())
    sized = batches(segments, lambda texts: len(texts.source) + sum(map(len, texts.outputs)), scale)
    with progress.task("Scoring", total) as advance:
        for judgements in spread(partial(_judge_batch, pipeline, detail), sized, workers):
            yield from judgements
            advance(len(judgements))


def _judge_batch(pipeline: Pipeline, detail: Detail, batch: Sequence[_Texts]) -> list[Judgement]:
    as_source, as_output = cache(pipeline.source.analyze), cache(pipeline.target.analyze)
    segments = [
        Segment(as_source(source), list(map(as_output, outputs)), families, cells=cells)
        for source, outputs, families, cells in batch
    ]
    return pipeline.judge(segments, detail)
