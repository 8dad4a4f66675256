"""Ranks the engines in a table, or in line-aligned files."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, NonNegativeInt, Tag

from parakh.api.ranking import Output, Ranking, rank_contest
from parakh.errors import ParakhError
from parakh.files import plain_name, require_writable, write_text
from parakh.jobs.base import JudgingJob
from parakh.jobs.input import Input
from parakh.jobs.output import Marker, check_distinct
from parakh.pipeline.contest import Contest
from parakh.settings import LocalPath, Many
from parakh.tables import check_writable, engine_names, read_aligned, read_table, write_table

logger = logging.getLogger(__name__)


def _shape(value: Any) -> str:
    return "<named>" if isinstance(value, dict) else "<listed>"


_Outputs = Annotated[
    Annotated[dict[str, LocalPath], Tag("<named>")] | Annotated[Many[LocalPath], Tag("<listed>")],
    Discriminator(_shape),
]


class RankJob(JudgingJob):
    task: Literal["rank"] = "rank"
    source: LocalPath | None = None
    outputs: _Outputs = Field(default=[])
    segments: LocalPath | None = None
    best: LocalPath | None = None
    seed: NonNegativeInt = 0

    def run(self) -> Ranking:
        given = self._read()
        pipeline = given.pipeline(self.pipeline)
        given.columns.require("system")
        rows = list(given.rows())
        items = list(map(given.item, rows))
        if unnamed := next((item for item in items if not item.system), None):
            raise ParakhError("this row names no system; fill it in, or remove the row", unnamed.place)
        contest = Contest(items, pipeline.source, pipeline.target)
        ranking = rank_contest(contest, pipeline, detail=self.detail, seed=self.seed, workers=self.workers)
        marker = Marker(pipeline, given.table, self.detail, "rank")

        def write(path: Path, outputs: Sequence[Output]) -> None:
            marked = (
                (
                    rows[output.row],
                    marker(output.judgement, output.source, output.translation, rank=output.rank),
                )
                for output in outputs
            )
            write_table(path, given.table, marked, marker.names, self.workspace.registry)

        formats = self.workspace.registry.entries("formats")
        if self.best and plain_name(self.best).suffix.lower().removeprefix(".") in formats:
            write(self.best, ranking.best)
        elif self.best:
            _write_lines(self.best, [output.translation for output in ranking.best])
        if self.segments:
            every = (output for segment in ranking.segments for output in segment.outputs)
            write(self.segments, sorted(every, key=lambda output: output.row))
        return ranking

    def _read(self) -> Input:
        self.check_input({"source": self.source, "outputs": self.outputs})
        outputs = self.outputs if isinstance(self.outputs, dict) else engine_names(self.outputs)
        texts = [self.source, *outputs.values()] if self.source else []
        check_distinct({"segments": self.segments, "best": self.best}, kept=texts)
        check_distinct({"best": self.best}, kept=[self.table])
        if self.segments:
            check_writable(self.segments, self.workspace.registry)
        if self.best:
            require_writable(self.best)
        if self.source:
            return Input(self, read_aligned(self.source, outputs, named=True), texts)
        assert self.table
        return Input(self, read_table(self.table, self.workspace.registry))


def _write_lines(path: Path, translations: Sequence[str]) -> None:
    if any("\n" in text for text in translations):
        logger.warning(
            "Line breaks inside translations are spaces in %s; a table format would keep them.", path
        )
    with write_text(path) as stream:
        stream.writelines(text.replace("\r\n", " ").replace("\n", " ") + "\n" for text in translations)
