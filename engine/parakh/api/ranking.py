"""`parakh.rank`: which engine is best, how sure that is, and which output is best for each sentence."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from parakh.api.arguments import Texts, as_labels, as_texts, check_aligned
from parakh.api.languages import SAMPLE_SIZE, choose_languages
from parakh.api.loading import LangDirs, PathLike, load_pipeline, load_workspace
from parakh.errors import ParakhError
from parakh.pipeline.contest import Contest, Item
from parakh.pipeline.flow import judge_together
from parakh.pipeline.judgement import PLAIN, Detail, Judgement
from parakh.pipeline.runner import Pipeline
from parakh.pipeline.spec import DEFAULT_PIPELINE
from parakh.stats.duels import Comparison
from parakh.stats.ranking import System, rank_engines


@dataclass(frozen=True)
class Output:
    """One engine's translation of one segment, and its place among its rivals."""

    system: str
    source: str
    translation: str
    judgement: Judgement
    rank: int
    row: int
    """Its position in the input, counted from 0."""

    @property
    def score(self) -> float:
        return self.judgement.score


@dataclass(frozen=True)
class RankedSegment:
    """A source and its outputs, best first. Of equal outputs, the better engine's comes first."""

    source: str
    outputs: list[Output]


@dataclass(frozen=True)
class Ranking:
    """The engines, best first, with every pair's comparison and every segment's outputs."""

    systems: tuple[System, ...]
    comparisons: tuple[Comparison, ...] = field(repr=False)
    segments: list[RankedSegment] = field(repr=False)
    near_copies: list[list[str]]
    documents: int | None
    source_lang: str
    lang: str
    signature: str
    notes: list[str]

    @property
    def winner(self) -> str | None:
        """The best engine, or None if the first place is shared."""
        first = [system.name for system in self.systems if system.rank == 1]
        return first[0] if len(first) == 1 else None

    @property
    def best(self) -> list[Output]:
        """The best output of each segment."""
        return [segment.outputs[0] for segment in self.segments]

    @cached_property
    def beats(self) -> dict[str, list[str]]:
        """For each engine, those that it surely beats. It may share a rank with some, through a third."""
        return {
            system.name: [
                pair.worse for pair in self.comparisons if pair.decided and pair.better == system.name
            ]
            for system in self.systems
        }

    @cached_property
    def flags(self) -> dict[str, Counter[str]]:
        """For each engine, how many of its outputs have each flag."""
        counts: dict[str, Counter[str]] = {system.name: Counter() for system in self.systems}
        for output in (output for segment in self.segments for output in segment.outputs):
            counts[output.system].update(output.judgement.flag_names)
        return counts

    def to_dict(self) -> dict[str, Any]:
        """What `parakh rank --json` prints."""
        return {
            "systems": [
                asdict(system) | {"beats": self.beats[system.name], "flags": dict(self.flags[system.name])}
                for system in self.systems
            ],
            "winner": self.winner,
            "comparisons": [asdict(comparison) for comparison in self.comparisons],
            "near_copies": self.near_copies,
            "segments": len(self.segments),
            "documents": self.documents,
            "source_lang": self.source_lang,
            "lang": self.lang,
            "notes": self.notes,
            "signature": self.signature,
        }


def rank(
    sources: Texts,
    outputs: Mapping[str, Texts],
    *,
    lang: str | None = None,
    source_lang: str | None = None,
    pipeline: PathLike = DEFAULT_PIPELINE,
    documents: Iterable[object] | None = None,
    features: bool = False,
    explain: bool = False,
    seed: int = 0,
    lang_dir: LangDirs = None,
    device: str = "auto",
    workers: int = 1,
) -> Ranking:
    """Rank engines, given each one's name and its translation of every source.

    `documents` says which document each source is from, since sentences of one are not independent evidence.
    """
    if not hasattr(outputs, "items"):
        raise ParakhError("outputs should map each engine's name to its translations: {'name': [...]}")
    texts = as_texts(sources, "sources")
    engines = {str(name): as_texts(given, f"outputs[{name!r}]") for name, given in outputs.items()}
    groups = as_labels(documents, len(texts))
    check_aligned({"sources": texts, **{repr(name): given for name, given in engines.items()}})
    check_aligned({"sources": texts, "documents": groups})
    items = [
        Item(source, given[number], name, str(number), groups[number])
        for number, source in enumerate(texts)
        for name, given in engines.items()
    ]
    workspace = load_workspace(lang_dir)
    sample = [(item.source, item.translation) for item in items[:SAMPLE_SIZE]]
    source, target = choose_languages(workspace, sample, source_lang, lang)
    ready = load_pipeline(pipeline, source, target, workspace, device)
    return rank_contest(
        Contest(items, source, target), ready, detail=Detail(features, explain), seed=seed, workers=workers
    )


def rank_contest(
    contest: Contest, pipeline: Pipeline, *, detail: Detail = PLAIN, seed: int = 0, workers: int = 1
) -> Ranking:
    if len(contest.engines) < 2:
        raise ParakhError("ranking needs two or more engines; to judge one by itself, use `score`")
    judgements = judge_together(pipeline, contest, detail=detail, workers=workers)
    standings = rank_engines(
        _score_table(contest, judgements),
        contest.engines,
        documents=contest.clusters(),
        min_gap=pipeline.spec.min_gap,
        seed=seed,
    )
    order = {system.name: place for place, system in enumerate(standings.systems)}
    return Ranking(
        systems=standings.systems,
        comparisons=standings.comparisons,
        segments=[_rank_segment(rows, contest, judgements, order) for rows in contest.segments],
        near_copies=contest.near_copies,
        documents=len({item.document for item in contest.items} - {""}) or None,
        source_lang=pipeline.source.code,
        lang=pipeline.target.code,
        signature=pipeline.signature(rivals=True, seed=seed),
        notes=pipeline.notes,
    )


def _score_table(contest: Contest, judgements: list[Judgement]) -> np.ndarray:
    """Segments by engines. NaN marks a missing output, and a blank line, which is no evidence."""
    columns = {engine: column for column, engine in enumerate(contest.engines)}
    table = np.full((len(contest.segments), len(columns)), np.nan)
    for number, rows in enumerate(contest.segments):
        if not all(judgements[row].blank for row in rows):
            for row in rows:
                table[number, columns[contest.items[row].system]] = judgements[row].score
    return table


def _rank_segment(
    rows: list[int], contest: Contest, judgements: list[Judgement], engine_order: Mapping[str, int]
) -> RankedSegment:
    items = contest.items
    rows = sorted(rows, key=lambda row: (-judgements[row].score, engine_order[items[row].system]))
    scores = [judgements[row].score for row in rows]
    source = items[rows[0]].source
    outputs = [
        Output(
            items[row].system, source, items[row].translation, judgements[row], scores.index(score) + 1, row
        )
        for row, score in zip(rows, scores, strict=True)
    ]
    return RankedSegment(source, outputs)
