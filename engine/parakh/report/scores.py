"""The report of `score`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from parakh.api.summary import ScoreSummary
from parakh.pipeline.judgement import Judgement
from parakh.report.charts import Histogram
from parakh.report.page import write_page
from parakh.report.segments import numbered, pack_output

_BINS = 50

Scored = tuple[str, str, Judgement]


def write_scores(path: Path, summary: ScoreSummary, rows: Iterable[Scored]) -> None:
    """`rows` has each source, its translation and the judgement, in the order of the input."""
    every = list(rows)
    judged = [row for row in every if not row[2].blank]
    listed = numbered(every, lambda row: -row[2].score)
    segments = [
        [number, source, [pack_output(0, source, translation, judgement)]]
        for number, (source, translation, judgement) in listed
        if not judgement.blank
    ]
    data = {"names": [], "languages": [summary.source_lang, summary.lang], "segments": segments}
    write_page(
        path,
        "scores.html",
        data | _below_each_threshold(judged),
        summary=summary,
        histogram=Histogram.of([row[2].score for row in judged], _BINS) if judged else None,
        left_out=len(listed) < len(every),
    )


def _below_each_threshold(rows: Sequence[Scored]) -> dict[str, list[int]]:
    """The segments and the source characters below each whole score from 0 to 101."""
    first = np.array([int(judgement.score) + 1 for *_, judgement in rows], dtype=int)
    lengths = [len(source) for source, *_ in rows]
    return {
        name: np.bincount(first, weights, 102).cumsum().astype(int).tolist()
        for name, weights in {"segmentsBelow": None, "textBelow": lengths}.items()
    }
