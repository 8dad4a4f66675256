"""Feeds texts to a pipeline in batches, analysing each distinct text of a batch once."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TypeVar

from parakh import progress
from parakh.errors import ParakhError
from parakh.pipeline.contest import Contest
from parakh.pipeline.runner import Judgement, Pipeline
from parakh.scoring import Segment

BATCH_CHARACTERS = 100_000
_ROW_OVERHEAD = 100
_Row = TypeVar("_Row")


def judge_alone(
    pipeline: Pipeline, pairs: Iterable[tuple[str, str]], *, features: bool = False, total: int | None = None
) -> Iterator[Judgement]:
    """Stream a judgement of each source and translation, blind to every other row."""
    if pipeline.needs_rivals():
        message = f"the pipeline '{pipeline.spec.name}' only compares outputs with each other"
        raise ParakhError(f"{message}; use it to rank three or more engines, or choose another")
    with progress.task("Scoring", total) as advance:
        for batch in _batches(pairs, lambda pair: len(pair[0]) + len(pair[1])):
            as_source, as_output = cache(pipeline.source.analyze), cache(pipeline.target.analyze)
            segments = [Segment(as_source(source), [as_output(output)]) for source, output in batch]
            yield from pipeline.judge(segments, features=features)
            advance(len(batch))


def judge_together(pipeline: Pipeline, contest: Contest, *, features: bool = False) -> list[Judgement]:
    """A judgement of each item of a contest, in the items' order, with its rivals in view."""
    if pipeline.needs_rivals() and len(set(contest.families.values())) < 3:
        message = f"the pipeline '{pipeline.spec.name}' needs three or more engines that are not near-copies"
        raise ParakhError(f"{message}; add engines, or choose another pipeline")
    items = contest.items
    judged: dict[int, Judgement] = {}
    with progress.task("Scoring", len(items)) as advance:
        for batch in _batches(
            contest.segments, lambda rows: sum(len(items[row].translation) for row in rows)
        ):
            as_source, as_output = cache(pipeline.source.analyze), cache(pipeline.target.analyze)
            segments = [
                Segment(
                    as_source(items[rows[0]].source),
                    [as_output(items[row].translation) for row in rows],
                    [contest.families[items[row].system] for row in rows],
                )
                for rows in batch
            ]
            numbers = [row for rows in batch for row in rows]
            judged.update(zip(numbers, pipeline.judge(segments, features=features), strict=True))
            advance(len(numbers))
    return [judged[number] for number in range(len(items))]


def _batches(rows: Iterable[_Row], characters: Callable[[_Row], int]) -> Iterator[list[_Row]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += characters(row) + _ROW_OVERHEAD
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
