"""A pipeline made ready for one pair of languages: segments in, judgements out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

import numpy as np

from parakh.analysis import Analysis
from parakh.errors import MissingPartError, ParakhError
from parakh.packs.language import Language
from parakh.pipeline.signature import content_hash, signature
from parakh.pipeline.spec import PipelineSpec, ScorerSpec
from parakh.scoring import Column, Flag, Floats, Scorer, Segment, pairs
from parakh.workspace import Workspace

EMPTY = "empty"
UNRELATED = "unrelated"


@dataclass(frozen=True, slots=True)
class Judgement:
    """What a pipeline says of one translation."""

    score: float
    """From 0 to 100; higher is better."""
    flags: tuple[Flag, ...] = ()
    features: Mapping[str, float] = field(default_factory=dict)
    """Each signal as `scorer.column`, if asked for. NaN marks one that is missing."""
    blank: bool = False
    """Both sides are blank. The row keeps its place, and is left out of means and rankings."""

    @property
    def flag_names(self) -> list[str]:
        return list(dict.fromkeys(flag.name for flag in self.flags))


class Pipeline:
    """The scorers and combiner of a `PipelineSpec`, with their models loaded."""

    def __init__(
        self,
        spec: PipelineSpec,
        source: Language,
        target: Language,
        workspace: Workspace,
        device: str = "auto",
    ) -> None:
        self.spec = spec
        self.source = source
        self.target = target
        self._workspace = workspace
        self._device = device
        self.left_out: dict[str, str] = {}
        """Each optional scorer that these languages cannot serve, and why."""
        self.scorers = dict(self._make_scorers())
        columns: dict[str, Column | None] = dict.fromkeys(self.left_out)
        for name, scorer in self.scorers.items():
            columns |= {f"{name}.{column}": about for column, about in scorer.columns.items()}
        self.features = [name for name, about in columns.items() if about]
        self._first = {
            name: f"{name}.{next(iter(s.columns))}" for name, s in self.scorers.items() if s.columns
        }
        columns |= {name: columns[first] for name, first in self._first.items()}
        self._combiner = spec.combine.combiner(spec.combine.options, columns)

    def signature(self, *, rivals: bool, seed: int = 0) -> str:
        return signature(
            self.spec.name, self.source, self.target, rivals=rivals, seed=seed, content=self._hash
        )

    @cached_property
    def notes(self) -> list[str]:
        """What a user should know of these scores: the signals left out, and data with restricted terms."""
        notes = [f"The '{name}' signal is left out: {cause}." for name, cause in self.left_out.items()]
        restricted = {
            f"{credit.name} ({credit.licence})"
            for scorer in self.scorers.values()
            for language, part in scorer.parts_used
            for credit in language.credits(part)
            if credit.use == "restricted"
        }
        if restricted:
            notes.append(f"These scores carry the terms of restricted data: {', '.join(sorted(restricted))}.")
        return notes

    def needs_rivals(self) -> bool:
        """Whether every signal comes from comparing outputs."""
        measuring = [scorer for scorer in self.scorers.values() if scorer.columns]
        return bool(measuring) and all(scorer.compares_outputs for scorer in measuring)

    def judge(self, segments: Sequence[Segment], *, features: bool = False) -> list[Judgement]:
        """A judgement of each output, in order."""
        written = [part for segment in segments if (part := _written_part(segment)).outputs]
        judged = iter(self._judge_written(written, features) if written else ())
        missing = dict.fromkeys(self.features, np.nan) if features else {}
        return [
            next(judged) if source.forms and output.forms else _judge_blank(source, output, missing)
            for source, output in pairs(segments)
        ]

    def _judge_written(self, segments: Sequence[Segment], features: bool) -> list[Judgement]:
        size = sum(len(segment.outputs) for segment in segments)
        values: dict[str, Floats] = {name: np.full(size, np.nan) for name in self.features}
        flags: list[list[Flag]] = [[] for _ in range(size)]
        caps = np.ones(size)
        for name, scorer in self.scorers.items():
            if scorer.compares_outputs and size == len(segments):
                continue
            with self._blaming(self.spec.scorers[name]):
                signals = scorer.score(segments)
                for column in scorer.columns:
                    values[f"{name}.{column}"] = _as_column(signals.columns[column], size)
                for row, raised in enumerate(signals.flags):
                    flags[row] += raised
                    for flag in sorted({flag.name for flag in raised}):
                        caps[row] *= scorer.caps.get(flag, 100) / 100
        firsts = {name: values[first] for name, first in self._first.items()}
        # Scaling, unlike clipping, keeps flagged outputs in order among themselves.
        scores = self._combiner.combine(values | firsts, size) * caps
        if not np.all((scores >= 0) & (scores <= 100)):
            raise ParakhError(f"the combiner '{self.spec.combine.use}' gave a score outside 0 to 100")
        shown = {name: values[name].tolist() for name in self.features} if features else {}
        return [
            Judgement(score, tuple(flags[row]), {name: column[row] for name, column in shown.items()})
            for row, score in enumerate(scores.tolist())
        ]

    def _make_scorers(self) -> Iterator[tuple[str, Scorer]]:
        for name, spec in self.spec.scorers.items():
            try:
                with self._blaming(spec):
                    scorer = spec.scorer(
                        spec.options, self.source, self.target, self._workspace, self._device
                    )
            except MissingPartError as error:
                if not spec.optional or len(self.left_out) == len(self.spec.scorers) - 1:
                    raise self._unserved(error) from error
                self.left_out[name] = error.message
            else:
                yield name, scorer

    def _unserved(self, error: MissingPartError) -> MissingPartError:
        packs = ", ".join(self._workspace.folders())
        return MissingPartError(
            f"the pipeline '{self.spec.name}' cannot judge {self.source.name} to {self.target.name}: "
            f"{error.message}; there are packs for {packs} (`parakh lang list` shows what each has)"
        )

    @contextmanager
    def _blaming(self, spec: ScorerSpec) -> Iterator[None]:
        """Names the plugin when a third party's scorer fails. Our own faults keep their traceback."""
        entry = self._workspace.registry.entry("scorers", spec.use)
        try:
            yield
        except Exception as error:
            if isinstance(error, ParakhError) or entry.built_in:
                raise
            message = (
                f"the scorer '{spec.use}' of plugin {entry.plugin} failed ({error!r}); repair or remove it"
            )
            raise ParakhError(message) from error

    @cached_property
    def _hash(self) -> str:
        used = (language for scorer in self.scorers.values() for language, _ in scorer.parts_used)
        return content_hash(self.spec, [self.source, self.target, *used], self._workspace.registry)


def _written_part(segment: Segment) -> Segment:
    """The segment without its blank outputs, which no scorer sees and which are nobody's rivals."""
    kept = [bool(segment.source.forms and output.forms) for output in segment.outputs]
    if all(kept):
        return segment
    return Segment(
        segment.source, list(compress(segment.outputs, kept)), list(compress(segment.families, kept))
    )


def _judge_blank(source: Analysis, output: Analysis, features: Mapping[str, float]) -> Judgement:
    if source.forms:
        return Judgement(0.0, (Flag(EMPTY, 0, len(output.text), detail="there is no translation"),), features)
    if output.forms:
        return Judgement(0.0, (Flag(UNRELATED, 0, len(output.text), detail="the source is blank"),), features)
    return Judgement(100.0, (), features, blank=True)


def _as_column(values: object, size: int) -> Floats:
    column = np.asarray(values, dtype=np.float64)
    if column.shape != (size,):
        raise ValueError(f"a column has the shape {column.shape} for {size} outputs")
    return np.where(np.isfinite(column), column, np.nan)
