"""Trains a pipeline on tables of human judgements."""

import logging
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt

from parakh.cache import cache_folder
from parakh.errors import ParakhError, unknown_name
from parakh.files import digest
from parakh.jobs.base import Job, PipelineName
from parakh.jobs.judged import JudgedTable, read_lesson
from parakh.packs.manifest import Credit
from parakh.pipeline.signature import content_hash
from parakh.pipeline.spec import DEFAULT_PIPELINE, PipelineSpec, load_spec
from parakh.settings import LocalPath, Many
from parakh.training import trainer
from parakh.training.folder import check_output, write_folder
from parakh.training.lessons import Lesson, Training
from parakh.training.report import Figures, measure_figures
from parakh.training.trainer import CALIBRATION, COMBINER, Measurements

HELD_OUT = 0.15
"""The share of sources that scorers do not learn from, so that later steps see honest signals."""

logger = logging.getLogger(__name__)


def _as_table(value: Any) -> Any:
    return {"table": value} if isinstance(value, str | Path) else value


_Tables = Many[Annotated[JudgedTable, BeforeValidator(_as_table)]]


@dataclass(frozen=True)
class Trained:
    """What a run of training made."""

    output: Path
    fitted: list[str]
    calibrated: list[str]
    figures: list[Figures]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"output": str(self.output)}


class TrainJob(Job):
    task: Literal["train"] = "train"
    pipeline: PipelineName = DEFAULT_PIPELINE
    train: _Tables = Field(min_length=1)
    combine: _Tables = Field(default=[])
    dev: _Tables = Field(default=[])
    output: LocalPath
    data: LocalPath | None = None
    only: Many[str] = Field(default=[])
    seed: NonNegativeInt = 0

    def run(self) -> Trained:
        check_output(self.output)
        spec = self._starting_point()
        steps = self._steps(spec)
        scorers = [step for step in steps if step in spec.scorers]
        lessons = self._read(self.train) if scorers or not self.combine else []
        held = [lesson.select(lesson.draw(self.seed) < HELD_OUT) for lesson in lessons] if scorers else []
        if scorers:
            lessons = [lesson.select(lesson.draw(self.seed) >= HELD_OUT) for lesson in lessons]
        held, lessons, dev = _usable(held), _usable(lessons), self._read(self.dev)
        if scorers and not (held and lessons):
            raise ParakhError("there are too few sources to train a scorer; give more, or see --only")
        training = Training(
            lessons, dev or held, self.workspace, self._checkpoints(spec, lessons), self.seed, self.device
        )

        spec = trainer.fit_scorers(spec, scorers, training)
        later = self._read(self.combine) if set(steps) - set(scorers) else []
        later = later or held or lessons
        measurements = Measurements(spec, training)
        if COMBINER in steps:
            spec = trainer.fit_combiner(spec, later, measurements)
        curves = trainer.fit_calibration(spec, later, measurements) if CALIBRATION in steps else {}
        if steps == [CALIBRATION] and not curves:
            raise ParakhError(
                f"calibration needs {trainer.FEWEST_TO_CALIBRATE} unflagged ratings on a known scale; "
                "give more, or name the worst and the best rating with --scale"
            )
        spec = trainer.with_calibration(spec, curves, retrained=steps != [CALIBRATION])
        shown = dev or (later if set(steps) - set(scorers) else [])
        figures = [
            measure_figures(lesson, measurements.scores(lesson, spec)[2], seen=not dev) for lesson in shown
        ]
        write_folder(replace(spec, trained_on=[*spec.trained_on, *self._credits()]), self.output)
        shutil.rmtree(training.checkpoints, ignore_errors=True)
        return Trained(self.output, steps, list(curves), figures)

    def _starting_point(self) -> PipelineSpec:
        """A scorer that has no weights, and is not to be trained now, keeps those that the output holds."""
        spec = load_spec(self.pipeline, self.workspace.registry)
        for name in trainer.learning_scorers(spec):
            earlier = self.output / trainer.weights_name(name)
            untrained = getattr(spec.scorers[name].options, "weights", None) is None
            if self.only and name not in self.only and untrained and earlier.is_file():
                spec = trainer.with_weights(spec, name, earlier)
        return spec

    def _steps(self, spec: PipelineSpec) -> list[str]:
        possible = [
            *trainer.learning_scorers(spec),
            *[COMBINER] * spec.combine.combiner.learns(),
            CALIBRATION,
        ]
        for name in self.only:
            if name not in possible:
                raise ParakhError(unknown_name("part to train", name, possible))
        return [step for step in possible if step in self.only or not self.only]

    def _located(self, table: JudgedTable) -> JudgedTable:
        base = self.data or (self.place.file.parent if self.place else Path())
        return table.model_copy(update={"table": base / table.table})

    def _read(self, tables: Sequence[JudgedTable]) -> list[Lesson]:
        return [read_lesson(self._located(table), self, self.seed) for table in tables]

    def _checkpoints(self, spec: PipelineSpec, lessons: Sequence[Lesson]) -> Path:
        """A folder that only the same data, rules and options lead back to."""
        languages = [language for lesson in lessons for language in (lesson.source, lesson.target)]
        tables = [self._located(table).table for table in (*self.train, *self.dev)]
        options = self.model_dump_json(include={"train", "dev", "columns", "lang", "source_lang", "seed"})
        key = digest(
            [content_hash(spec, languages, self.workspace.registry), options, *filter(Path.is_file, tables)]
        )
        return cache_folder() / "training" / key

    def _credits(self) -> list[Credit]:
        return [
            Credit(
                **table.model_dump(include=set(Credit.model_fields))
                | {"name": table.name or table.table.name}
            )
            for table in (*self.train, *self.combine)
        ]


def _usable(lessons: Sequence[Lesson]) -> list[Lesson]:
    return [lesson for lesson in lessons if lesson.teaches]
