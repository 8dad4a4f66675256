"""Turns lessons into examples, and fits each learned column to those that concern it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from parakh import progress
from parakh.scoring import Floats, pairs
from parakh.training.lessons import Lesson, Training
from parakh_plugins.meaning.alignment import Values
from parakh_plugins.meaning.features import Describer, blocks
from parakh_plugins.meaning.heads import Head, pair_name
from parakh_plugins.meaning.regression import Examples, fit_head
from parakh_plugins.meaning.tensors import read_tensors, write_tensors

_PAIRS_AT_ONCE = 512
_OWN_SPREAD = 0.7
"""How far one pair of languages strays from the rest, against the spread of the shared weights."""
_FREEDOMS = (1.0, 0.3, 3.0)
"""The multiples of that spread which are tried, when learning goes on from earlier weights."""
# A post-edit or an injected error teaches less of what people mind in real output than a rating does.
_PREFERENCE_WEIGHT = 0.1


def train(
    training: Training, heads: Mapping[str, Head], describer: Callable[[Lesson], Describer]
) -> dict[str, Head]:
    """Each head that these lessons can teach, with the other `heads` as they were."""

    def gather(lessons: Sequence[Lesson], name: str) -> dict[str, list[Examples]]:
        found: dict[str, list[Examples]] = {}
        for number, lesson in enumerate(lessons):
            rows = _rows(lesson, describer, training.checkpoints / f"{name}{number}.safetensors")
            for column, examples in _examples(lesson, rows):
                found.setdefault(column, []).append(examples)
        return found

    taught, dev = gather(training.lessons, "train"), gather(training.dev if heads else (), "dev")
    fitted = {
        column: _fit(examples, dev.get(column, []), heads.get(column), _spreads(column))
        for column, examples in progress.track(taught.items(), "Fitting the model of meaning")
    }
    return {**heads, **fitted}


def _rows(lesson: Lesson, describer: Callable[[Lesson], Describer], checkpoint: Path) -> Values:
    if not checkpoint.exists():
        describe, all_pairs = describer(lesson).describe, list(pairs(lesson.segments))
        starts = progress.track(range(0, len(all_pairs), _PAIRS_AT_ONCE), f"Matching {lesson.name}")
        rows = np.concatenate([describe(all_pairs[start : start + _PAIRS_AT_ONCE]) for start in starts])
        write_tensors(checkpoint, {"rows": rows})
    with read_tensors(checkpoint, "delete it, and train again") as tensors:
        return tensors["rows"]


def _examples(lesson: Lesson, rows: Values) -> Iterator[tuple[str, Examples]]:
    pair = pair_name(lesson.source, lesson.target)
    if lesson.kind == "ratings":
        rated = Examples(pair, rows, lesson.standard, lesson.weight)
        yield from (("rating", rated), ("preference", rated))
        yield "difficulty", replace(rated, ratings=-lesson.standard)
    if len(lesson.preferred):
        better, worse = lesson.preferred.T
        # Many rivals make many pairs, but say no more than one pair for each of them would.
        weight = lesson.weight * _PREFERENCE_WEIGHT * min(1, len(rows) / len(better))
        yield "preference", Examples(pair, rows[better] - rows[worse], None, weight)


def _spreads(column: str) -> Floats:
    spreads = [block.spread * (block.of_source or column != "difficulty") for block in blocks()]
    return np.repeat(spreads, [block.size for block in blocks()])


def _fit(examples: Sequence[Examples], dev: Sequence[Examples], start: Head | None, spreads: Floats) -> Head:
    """Given a start, only the pairs of languages in the examples change, and `dev` chooses how far."""
    none = np.zeros_like(spreads)
    if start is None:
        return fit_head(examples, Head(none), spreads, spreads * _OWN_SPREAD)
    tried = (fit_head(examples, start, none, spreads * _OWN_SPREAD * freedom) for freedom in _FREEDOMS)
    return min(tried, key=lambda head: sum(some.loss(head) for some in dev))
