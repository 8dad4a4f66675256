"""`parakh.load`: a pipeline with its settings and loaded models, behind every way of scoring.

Ranking and evaluating are imported when called, since `score` starts sooner without their statistics.
"""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from parakh.api.arguments import (
    Texts,
    as_items,
    as_labels,
    as_numbers,
    as_references,
    as_texts,
    check_aligned,
)
from parakh.api.loading import (
    SAMPLE_SIZE,
    LangDirs,
    PathLike,
    as_list,
    choose_languages,
    load_workspace,
    pipeline_name,
)
from parakh.api.options import EvaluateOptions, RankOptions, ScoreOptions
from parakh.api.scores import Scores, score_items
from parakh.config.settings import validate
from parakh.packs.language import Language
from parakh.pipeline.item import Item
from parakh.pipeline.runner import Pipeline
from parakh.pipeline.signature import files_named
from parakh.pipeline.soundness import check_sound
from parakh.pipeline.spec import DEFAULT_PIPELINE, PipelineSpec, load_spec, with_glossary
from parakh.support.errors import ParakhError
from parakh.support.files import stamp
from parakh.workspace import Workspace
from parakh.yamlfile import place_of

if TYPE_CHECKING:
    from parakh.api.evaluation import Evaluation
    from parakh.api.ranking import Ranking
    from parakh.api.ratings import Ratings

_PIPELINES_KEPT = 16
_PAIRS_KEPT = 64

logger = logging.getLogger(__name__)


class _Models:
    """The pipeline as loaded for each pair of language codes, with the stamp of its files at that time."""

    def __init__(self) -> None:
        self.loaded: dict[tuple[str, str], tuple[Pipeline, object]] = {}
        self.lock = threading.RLock()


@dataclass(frozen=True)
class LoadedPipeline:
    """A pipeline's settings and models. `parakh.load` makes one, and describes the settings.

    Models are loaded once for each pair of languages, and again if one of their files changes.
    """

    pipeline: PathLike = DEFAULT_PIPELINE
    lang: str | None = None
    source_lang: str | None = None
    glossary: PathLike | None = None
    lang_dir: LangDirs = None
    device: str = "auto"
    _models: _Models = field(default_factory=_Models, repr=False, compare=False)

    def score(
        self, sources: Texts, translations: Texts, *, references: Texts | None = None, **options: Any
    ) -> Scores:
        """Judge each translation by itself.

        Args:
            sources: One source text, or several.
            translations: A translation of each source.
            references: A human translation of each source, to add chrF to the summary.
            **options: `threshold`, `budget`, `review_on`, `features`, `explain`, `allow_misaligned` and
                `workers`, as `ScoreOptions` describes them.
        """
        checked = validate(ScoreOptions, options)
        items = as_items(sources, translations)
        references = as_references(references, items)
        return score_items(self.for_items(items), items, references, checked)

    def rank(
        self,
        sources: Texts,
        outputs: Mapping[str, Texts],
        *,
        documents: Iterable[object] | None = None,
        by: Iterable[object] | None = None,
        references: Texts | None = None,
        ratings: Ratings | None = None,
        **options: Any,
    ) -> Ranking:
        """Rank engines, and their outputs for each source.

        Args:
            sources: One source text, or several.
            outputs: Each engine's name, with its translation of every source.
            documents: The document of each source. Sentences of one are not independent evidence.
            by: A label for each source, such as its domain. Each label gets a ranking of its own too.
            references: A human translation of each source, to add each engine's chrF.
            ratings: Filled rows of sheets that `Ranking.sample` drew: its items, or mappings with their keys.
            **options: `seed`, `features`, `explain`, `allow_misaligned` and `workers`, as `RankOptions`
                describes them.
        """
        from parakh.api.ranking import rank_items

        checked = validate(RankOptions, options)
        if not hasattr(outputs, "items"):
            raise ParakhError("outputs should map each engine's name to its translations: {'name': [...]}")
        texts = as_texts(sources, "sources")
        engines = {str(name): as_texts(given, f"outputs[{name!r}]") for name, given in outputs.items()}
        document_of, label_of = as_labels(documents, len(texts)), as_labels(by, len(texts))
        check_aligned({"sources": texts, **{repr(name): given for name, given in engines.items()}})
        check_aligned({"sources": texts, "documents": document_of})
        check_aligned({"sources": texts, "by": label_of})
        items = [
            Item(source, given[number], name, str(number), document_of[number])
            for number, source in enumerate(texts)
            for name, given in engines.items()
        ]
        labels = [] if by is None else [label for label in label_of for _ in engines]
        references = [reference for reference in as_references(references, texts) for _ in engines]
        return rank_items(items, self.for_items(items), checked, labels, references, ratings)

    def evaluate(self, sources: Texts, translations: Texts, labels: ArrayLike, **options: Any) -> Evaluation:
        """Measure how well the pipeline agrees with human labels.

        Args:
            sources: The source of each rated translation.
            translations: The rated translations.
            labels: A person's rating of each. NaN marks one that is missing.
            **options: The keywords of `evaluate_pipelines`, such as `lower_is_better` and `systems`.
        """
        return evaluate_pipelines([self], sources, translations, labels, **options)

    @property
    def workspace(self) -> Workspace:
        return load_workspace(self.lang_dir)

    @property
    def lock(self) -> threading.RLock:
        """Held while models load. Threads that hold it for longer take turns at this pipeline alone."""
        return self._models.lock

    def for_items(self, items: Sequence[Item]) -> Pipeline:
        """The pipeline for its own languages or, where those were left out, for the items'."""
        sample = [(item.source, item.translation) for item in items[:SAMPLE_SIZE]]
        return self.for_languages(*choose_languages(self.workspace, sample, self.source_lang, self.lang))

    def for_languages(self, source: Language, target: Language) -> Pipeline:
        """The pipeline with its models for these languages."""
        key = source.code, target.code
        with self.lock:
            kept, stamped = self._models.loaded.get(key, (None, None))
            if kept and (kept.source, kept.target, _stamp(kept)) == (source, target, stamped):
                return kept
            pipeline = Pipeline(self.read_spec(), source, target, self.workspace, self.device)
            check_sound(pipeline)
            self._models.loaded[key] = pipeline, _stamp(pipeline)
            if len(self._models.loaded) > _PAIRS_KEPT:
                del self._models.loaded[next(iter(self._models.loaded))]
        for note in pipeline.notes:
            logger.warning(note)
        return pipeline

    def read_spec(self) -> PipelineSpec:
        """The pipeline's YAML as it is now, with the glossary added."""
        registry = self.workspace.registry
        spec = load_spec(pipeline_name(self.pipeline), registry)
        return with_glossary(spec, Path(self.glossary), registry) if self.glossary else spec

    def absolute(self) -> LoadedPipeline:
        """The same settings with absolute paths, so that the working folder no longer matters."""
        installed = self.pipeline in self.workspace.registry.entries("pipelines")
        return replace(
            self,
            pipeline=str(self.pipeline) if installed else self.read_spec().files[0].absolute(),
            glossary=self.glossary and Path(self.glossary).absolute(),
            lang_dir=self.workspace.lang_dirs,
        )


def load(
    pipeline: PathLike = DEFAULT_PIPELINE,
    *,
    lang: str | None = None,
    source_lang: str | None = None,
    glossary: PathLike | None = None,
    lang_dir: LangDirs = None,
    device: str = "auto",
) -> LoadedPipeline:
    """Load a pipeline, to `score`, `rank` or `evaluate` with. Its models last as long as the object does.

    Args:
        pipeline: An installed pipeline's name, a YAML file, or a folder that `train` wrote.
        lang: The translations' language, by code or name. If it is left out, each call tells it from the
            text, and the models load on first use.
        source_lang: The sources' language. By default, English.
        glossary: A table or TBX file of terms to require and names to keep.
        lang_dir: A language pack of your own, a folder of them, or a list of either.
        device: Where neural scorers run: `auto`, `cpu`, `cuda`...
    """
    loaded = LoadedPipeline(pipeline, lang, source_lang, glossary, lang_dir, device).absolute()
    if lang:
        loaded.for_items([])
    return loaded


def load_shared(pipeline: PathLike, **settings: Any) -> LoadedPipeline:
    """As `load`, but models load on first use and the process keeps them, for the next call like this one."""
    given = LoadedPipeline(pipeline, **settings)
    # A relative path is relative to the working folder, or to the job file that it was read from.
    where = pipeline_name(pipeline), place_of(pipeline), Path.cwd()
    models = _shared_models(*where, given.device, str(given.glossary), *map(str, as_list(given.lang_dir)))
    return replace(given, _models=models)


def evaluate_pipelines(
    pipelines: Sequence[LoadedPipeline],
    sources: Texts,
    translations: Texts,
    labels: ArrayLike,
    *,
    lower_is_better: bool = False,
    scores: Mapping[str, ArrayLike] | None = None,
    systems: Iterable[object] | None = None,
    segments: Iterable[object] | None = None,
    documents: Iterable[object] | None = None,
    references: Texts | None = None,
    **options: Any,
) -> Evaluation:
    """Measure loaded pipelines and ready-made scores against human labels, and against each other.

    Args:
        pipelines: The pipelines to measure. There may be none, if there are `scores`.
        sources: The source of each rated translation.
        translations: The rated translations.
        labels: A person's rating of each. NaN marks one that is missing.
        lower_is_better: Whether the labels count errors, as HTER does.
        scores: Other predictors by name, each with a score for every row. Higher is better.
        systems: The engine of each row. Pipelines then see rival outputs, as in `rank`.
        segments: An id that rival outputs share. By default, they share their source.
        documents: The document of each row. Sentences of one are not independent evidence.
        references: A human translation for each row, to measure chrF too.
        **options: `alone`, `seed`, `risk`, `bad_below`, `bad_above` and `review_on`, as `EvaluateOptions`
            describes them.
    """
    from parakh.api.evaluation import evaluate_items

    checked = validate(EvaluateOptions, options)
    items = as_items(sources, translations, systems=systems, segments=segments, documents=documents)
    ratings = as_numbers(labels, "labels")
    others = {name: as_numbers(values, f"scores[{name!r}]") for name, values in (scores or {}).items()}
    check_aligned({"sources": items, "labels": ratings, **{repr(name): one for name, one in others.items()}})
    references = as_references(references, items)
    ready = [pipeline.for_items(items) for pipeline in pipelines]
    return evaluate_items(items, ratings, lower_is_better, ready, others, references, checked)


@lru_cache(_PIPELINES_KEPT)
def _shared_models(*_key: object) -> _Models:
    return _Models()


def _stamp(pipeline: Pipeline) -> object:
    return stamp((*pipeline.spec.files, *files_named(pipeline.spec)))
