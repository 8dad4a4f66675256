"""A pipeline with its models loaded for one pair of languages: segments in, judgements out."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import partial, reduce
from itertools import compress, islice
from operator import or_

import numpy as np

from parakh.packs.language import Language, pair_name
from parakh.pipeline.calibration import OTHER_LANGUAGES
from parakh.pipeline.consultation import Consultation
from parakh.pipeline.findings import UNRELATED_CAP, Findings
from parakh.pipeline.judgement import (
    EMPTY,
    EXTRA,
    MISSING,
    UNJUDGED,
    UNRELATED,
    Judgement,
    judge_blank,
    needs_scorers,
)
from parakh.pipeline.signature import content_hash, scorer_hash, signature
from parakh.pipeline.spec import PipelineSpec, ScorerSpec
from parakh.plugin import SOURCE_WORDS, Batch, Column, CostlyScorer, Scorer, Segment, Signals, pairs
from parakh.plugin.vocabulary import make_room
from parakh.stats.arrays import Floats
from parakh.support.errors import MissingPartError, OtherPairError, ParakhError
from parakh.support.memo import lazy
from parakh.support.redaction import redacted
from parakh.workspace import Workspace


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
        self.pair = pair_name(source, target)
        self._workspace = workspace
        self.left_out: dict[str, str] = {}
        """Each optional scorer that these languages cannot serve, and why."""
        self.scorers = dict(self._make_scorers(device))
        self.costly = {name: one for name, one in self.scorers.items() if isinstance(one, CostlyScorer)}
        self._consultations = self._new_consultations()
        self.features = [
            f"{name}.{column}" for name, scorer in self.scorers.items() for column in scorer.columns
        ]
        self._prepare_combining()

    def recombined(self, spec: PipelineSpec) -> "Pipeline":
        """The same loaded scorers, under the combiner and calibration of `spec`."""
        other = copy(self)
        other.spec = spec
        other._prepare_combining()
        return other

    def for_run(self) -> "Pipeline":
        """The same loaded scorers, with all their calls to spend."""
        if not self.costly:
            return self
        other = copy(self)
        other._consultations = self._new_consultations()
        return other

    def signature(self, *, rivals: bool, seed: int = 0) -> str:
        return signature(self.spec.name, self.pair, rivals=rivals, seed=seed, content=self._hash)

    @property
    def calibrated(self) -> bool:
        """Whether scores were fitted to people's ratings in this pair of languages."""
        return self.pair in self.spec.calibration

    @lazy
    def notes(self) -> list[str]:
        """What a user should know of these scores: signals left out, calibration, and restricted terms."""
        notes = [f"The '{name}' signal is left out: {cause}." for name, cause in self.left_out.items()]
        notes += [redacted(note) for scorer in self.scorers.values() for note in scorer.notes]
        if (self.spec.calibration or self.spec.lost_calibration) and not self.calibrated:
            notes.append(
                f"Scores from {self.source.name} to {self.target.name} are uncalibrated: their order "
                "counts, but not their level. `parakh train --only calibration` fits them to your ratings."
            )
        used = [credit for language, part in self._parts_used() for credit in language.credits(part)]
        restricted = {
            f"{c.name} ({c.licence})" for c in (*used, *self.spec.trained_on) if c.use == "restricted"
        }
        if restricted:
            notes.append(f"These scores carry the terms of restricted data: {', '.join(sorted(restricted))}.")
        return notes

    @property
    def flag_names(self) -> list[str]:
        """Every flag that it can raise."""
        own = (name for scorer in self.scorers.values() for name in scorer.caps)
        return sorted({EMPTY, EXTRA, MISSING, UNRELATED, *own, *(UNJUDGED for _ in self.costly)})

    @property
    def compares_outputs(self) -> bool:
        return any(scorer.compares_outputs for scorer in self.scorers.values())

    def needs_rivals(self) -> bool:
        """Whether every signal comes from comparing outputs."""
        measuring = [scorer for scorer in self.scorers.values() if scorer.columns]
        return bool(measuring) and all(scorer.compares_outputs for scorer in measuring)

    def measure(
        self, segments: Sequence[Segment], *, explain: bool = False, training: bool = False
    ) -> Findings:
        """Run the scorers that judge each output alone."""
        batch = scorable(segments, explain=explain)
        return self.consult(batch, self.screen(batch, training=training))

    def screen(self, batch: Batch, *, training: bool = False) -> Findings:
        """The first part of `measure`: all but the costly scorers."""
        make_room(self.source, self.target)
        cheap = ((name, scorer) for name, scorer in self.scorers.items() if name not in self.costly)
        running = [
            name
            for name, scorer in cheap
            if batch and not scorer.compares_outputs and (scorer.runs_in_training or not training)
        ]
        # While a GPU works for one scorer, the others can use the CPU. Threads share no batch.
        # A lone scorer stays in this thread, where Ctrl-C can stop it.
        with ThreadPoolExecutor(1) as background:
            queued = {
                name: background.submit(self._run, name, Batch(batch, explain=batch.explain))
                for name in running
                if self.scorers[name].batch_scale > 1 and len(running) > 1
            }
            found = {name: self._run(name, batch) for name in running if name not in queued}
            found |= {name: future.result() for name, future in queued.items()}
        each = (found.get(name) or Findings.of(name, one, None, batch) for name, one in self.scorers.items())
        return reduce(or_, each)

    def consult(self, batch: Batch, findings: Findings) -> Findings:
        """What `screen` found, and what the costly scorers add to it."""
        for name, consultation in self._consultations.items() if batch else ():
            findings |= self._run(name, batch, partial(consultation.signals, scores=self.finish(findings)))
        return findings

    def compare(self, segments: Sequence[Segment], alone: Findings) -> Findings:
        """What `measure` found in these segments, and what the scorers that compare outputs add to it."""
        segments = _without_blanks(segments)
        if not self.compares_outputs or alone.size == len(segments):
            return alone
        scores = iter((self.combine(alone) * alone.caps).tolist())
        batch = Batch(replace(one, quality=list(islice(scores, len(one.outputs)))) for one in segments)
        comparing = [name for name, scorer in self.scorers.items() if scorer.compares_outputs]
        return reduce(or_, (self._run(name, batch) for name in comparing), alone)

    def judge(self, segments: Sequence[Segment], findings: Findings, features: bool) -> list[Judgement]:
        """A judgement of each output of the segments that were measured, blank ones included."""
        shown = {name: findings.values[name].tolist() for name in self.features} if features else {}
        judged = (
            Judgement(
                score,
                findings.flags(row),
                {name: column[row] for name, column in shown.items()},
                findings.unmatched(row),
                spans=findings.spans(row),
            )
            for row, score in enumerate(self.finish(findings).tolist())
        )
        missing = dict.fromkeys(shown, np.nan)
        return [
            next(judged) if needs_scorers(source, output) else judge_blank(source, output, missing)
            for source, output in pairs(segments)
        ]

    def combine(self, findings: Findings) -> Floats:
        """The combiner's scores, before calibration and flags."""
        words = np.array(findings.source_words, np.float64)
        scores = self._combiner.combine({SOURCE_WORDS: words, **findings.values}, findings.size)
        if not np.all((scores >= 0) & (scores <= 100)):
            raise ParakhError(f"the combiner '{self.spec.combine.use}' gave a score outside 0 to 100")
        return scores

    def finish(self, findings: Findings) -> Floats:
        """The final scores. Scaling by the caps, unlike clipping, keeps flagged outputs in order."""
        combined = self.combine(findings)
        return (self._curve(combined) if self._curve else combined) * findings.caps

    def _run(self, name: str, batch: Batch, score: Callable[[Batch], Signals] | None = None) -> Findings:
        scorer = self.scorers[name]
        caps = (one.caps[UNRELATED] for one in self.scorers.values() if UNRELATED in one.caps)
        with self._naming_the_plugin(self.spec.scorers[name]):
            signals = (score or scorer.score)(batch if scorer.reads_markup else batch.prose)
            return Findings.of(name, scorer, signals, batch, min(caps, default=UNRELATED_CAP))

    def _new_consultations(self) -> dict[str, Consultation]:
        registry = self._workspace.registry
        return {
            name: Consultation(name, scorer, scorer_hash(self.spec.scorers[name], scorer, registry))
            for name, scorer in self.costly.items()
        }

    def _prepare_combining(self) -> None:
        columns: dict[str, Column | None] = dict.fromkeys(self.left_out)
        for name, scorer in self.scorers.items():
            for column, about in scorer.columns.items():
                columns[f"{name}.{column}"] = about
                columns.setdefault(name, about)
        spec = self.spec
        self._combiner = spec.combine.combiner(spec.combine.options, columns)
        self._combiner.pair = self.pair
        self._curve = spec.calibration.get(self.pair) or spec.calibration.get(OTHER_LANGUAGES)

    def _make_scorers(self, device: str) -> Iterator[tuple[str, Scorer]]:
        for name, spec in self.spec.scorers.items():
            try:
                with self._naming_the_plugin(spec):
                    scorer = spec.scorer(spec.options, self.source, self.target, self._workspace, device)
            except MissingPartError as error:
                if not spec.optional or len(self.left_out) == len(self.spec.scorers) - 1:
                    raise self._unsupported(error) from error
                self.left_out[name] = error.message
            else:
                yield name, scorer

    def _unsupported(self, error: MissingPartError) -> MissingPartError:
        packs = ", ".join(self._workspace.folders())
        cure = f"there are packs for {packs} (`parakh lang list` shows what each has)"
        if isinstance(error, OtherPairError):
            cure = "check --lang and --source-lang, or train a new model for this pair"
        return MissingPartError(
            f"the pipeline '{self.spec.name}' cannot judge {self.source.name} to {self.target.name}: "
            f"{error.message}; {cure}"
        )

    @contextmanager
    def _naming_the_plugin(self, spec: ScorerSpec) -> Iterator[None]:
        """Names the plugin when a third party's scorer fails. Our own faults keep their traceback."""
        try:
            yield
        except Exception as error:
            entry = self._workspace.registry.entry("scorers", spec.use)
            if isinstance(error, ParakhError) or entry.built_in:
                raise
            message = f"the scorer '{spec.use}' of plugin {entry.plugin} failed ({error!r})"
            raise ParakhError(f"{message}; repair or remove it") from error

    def _parts_used(self) -> Iterator[tuple[Language, str]]:
        return (used for scorer in self.scorers.values() for used in scorer.parts_used)

    @lazy
    def _hash(self) -> str:
        languages = [self.source, self.target, *(language for language, _ in self._parts_used())]
        return content_hash(self.spec, languages, self._workspace.registry)


def scorable(segments: Sequence[Segment], *, explain: bool = False) -> Batch:
    """The batch that scorers are given, which has no blank text."""
    return Batch(_without_blanks(segments), explain=explain)


def _without_blanks(segments: Sequence[Segment]) -> list[Segment]:
    return [part for segment in segments if (part := _non_blank_part(segment)).outputs]


def _non_blank_part(segment: Segment) -> Segment:
    """The segment without its blank outputs, which no scorer sees and which are nobody's rivals."""
    kept = [needs_scorers(segment.source, output) for output in segment.outputs]
    if all(kept):
        return segment
    outputs, families = list(compress(segment.outputs, kept)), list(compress(segment.families, kept))
    return Segment(segment.source, outputs, families, cells=list(compress(segment.cells, kept)))
