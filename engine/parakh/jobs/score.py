"""Scores a file, row by row, in constant memory."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import tee
from typing import Any, Literal

from pydantic import Field

from parakh.jobs.base import JudgingJob
from parakh.jobs.input import Input
from parakh.jobs.output import Marker, Marks, check_distinct
from parakh.pipeline.flow import judge_alone
from parakh.pipeline.judgement import Judgement
from parakh.settings import LocalPath
from parakh.tables import Row, check_writable, read_aligned, read_table, write_table


@dataclass
class ScoreSummary:
    """What a scored file came to. Rows that are blank on both sides are not counted."""

    source_lang: str
    lang: str
    signature: str
    notes: list[str]
    threshold: float | None
    rows: int = 0
    total: float = 0.0
    flagged: int = 0
    below_threshold: int = 0
    flags: Counter[str] = field(default_factory=Counter)

    @property
    def mean(self) -> float | None:
        return self.total / self.rows if self.rows else None

    def needs_review(self, judgement: Judgement) -> bool:
        return self.threshold is not None and judgement.score < self.threshold

    def add(self, judgement: Judgement) -> None:
        if not judgement.blank:
            self.rows += 1
            self.total += judgement.score
            self.flagged += bool(judgement.flags)
            self.below_threshold += self.needs_review(judgement)
            self.flags.update(judgement.flag_names)

    def to_dict(self) -> dict[str, Any]:
        """What `parakh score --json` prints."""
        return {"mean": self.mean} | {key: value for key, value in vars(self).items() if key != "total"}


class ScoreJob(JudgingJob):
    task: Literal["score"] = "score"
    source: LocalPath | None = None
    translation: LocalPath | None = None
    output: LocalPath | None = None
    threshold: float | None = Field(default=None, ge=0, le=100)

    def run(self, on_row: Callable[[Marks], None] | None = None) -> ScoreSummary:
        """Write `output`, if there is one. `on_row` is given each row's added columns as they are made."""
        given = self._read()
        pipeline = given.pipeline(self.pipeline)
        codes = pipeline.source.code, pipeline.target.code
        summary = ScoreSummary(*codes, pipeline.signature(rivals=False), pipeline.notes, self.threshold)
        marker = Marker(pipeline, given.table, self.detail, *["review"] * (self.threshold is not None))

        def mark(row: Row, judgement: Judgement) -> tuple[Row, Marks]:
            summary.add(judgement)
            review = {} if self.threshold is None else {"review": summary.needs_review(judgement)}
            marks = marker(judgement, *given.pair(row), **review)
            if on_row:
                on_row(marks)
            return row, marks

        rows, ahead = tee(given.rows())
        judgements = judge_alone(pipeline, map(given.pair, ahead), detail=self.detail, workers=self.workers)
        marked = (mark(row, judgement) for judgement, row in zip(judgements, rows, strict=True))
        if self.output:
            write_table(self.output, given.table, marked, marker.names, self.workspace.registry)
        else:
            deque(marked, maxlen=0)
        return summary

    def _read(self) -> Input:
        self.check_input({"source": self.source, "translation": self.translation})
        if self.output:
            check_distinct({"output": self.output}, kept=[self.source, self.translation])
            check_writable(self.output, self.workspace.registry)
        if self.source and self.translation:
            table = read_aligned(self.source, {"": self.translation}, named=False)
            return Input(self, table, [self.source, self.translation])
        assert self.table
        return Input(self, read_table(self.table, self.workspace.registry))
