"""Measures how well pipelines, or ready-made scores, agree with human labels."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from parakh.api.arguments import normalise_systems
from parakh.api.guarantee import BadRating, bad_rating, find_guarantee
from parakh.api.loading import PathLike
from parakh.api.options import EvaluateOptions
from parakh.packs.language import right_to_left
from parakh.pipeline.flow import judge_alone, judge_together
from parakh.pipeline.item import Item
from parakh.pipeline.judgement import Judgement
from parakh.pipeline.runner import Pipeline
from parakh.pipeline.spec import DEFAULT_PIPELINE
from parakh.pipeline.system_outputs import SystemOutputs
from parakh.stats.agreement import Agreement, measure_agreement
from parakh.stats.arrays import Floats
from parakh.stats.risk import Guarantee
from parakh.support.errors import ParakhError
from parakh.text.chrf import Chrf

CHRF = "chrF"


@dataclass(frozen=True)
class Evaluation(Agreement):
    """Agreement with people, with each predictor's scores and each pipeline's signature."""

    signatures: dict[str, str]
    labels: list[float] = field(repr=False)
    predictions: dict[str, list[float]] = field(repr=False)
    items: list[Item] = field(repr=False)
    lower_is_better: bool
    source_lang: str | None
    lang: str | None
    """None if only ready-made scores were measured."""
    bad_rating: BadRating | None
    """None if it was not given, and the labels are not ratings from 0 to 100."""
    guarantees: dict[str, Guarantee]
    """Each pipeline's threshold for `score`, if there is a `bad_rating`."""
    right_to_left: list[str] = field(default_factory=list, repr=False)
    """The codes of the languages whose script runs from right to left."""

    def to_dict(self) -> dict[str, Any]:
        """What `parakh evaluate --json` prints."""
        shown = asdict(replace(self, items=[]))
        hidden = ("labels", "predictions", "items", "right_to_left")
        return {key: value for key, value in shown.items() if key not in hidden}


def _with_chrf(
    scores: dict[str, Floats], items: Sequence[Item], references: Sequence[str]
) -> dict[str, Floats]:
    """The scores with chrF added, if every item has a reference. Otherwise rows would be dropped."""
    if CHRF in scores or not (references and all(map(str.strip, references))):
        return scores
    pairs = zip((item.translation for item in items), references, strict=True)
    return scores | {CHRF: np.array([Chrf([pair]).score for pair in pairs])}


def pipelines_or_default(pipelines: Sequence[PathLike], scores: Iterable[str]) -> list[PathLike]:
    """The distinct pipelines. With none, and no scores to measure either, the default one."""
    return list(dict.fromkeys(pipelines)) if pipelines or list(scores) else [DEFAULT_PIPELINE]


def evaluate_items(
    items: Sequence[Item],
    labels: Floats,
    lower_is_better: bool,
    pipelines: Sequence[Pipeline],
    scores: dict[str, Floats],
    references: Sequence[str],
    options: EvaluateOptions,
) -> Evaluation:
    if len(set(labels[~np.isnan(labels)])) < 2:
        raise ParakhError("the labels are all blank or all the same; give ratings that differ")
    bad = bad_rating(options, labels, lower_is_better)
    if options.asks_guarantee and all(pipeline.needs_rivals() for pipeline in pipelines):
        message = "a guaranteed threshold is for a pipeline that judges each row by itself"
        raise ParakhError(f"{message}; name one with --pipeline", options.place)
    scores = _with_chrf(scores, items, references)
    items = normalise_systems(items, [])
    named = any(item.system for item in items)
    rivals = len({item.system for item in items}) > 1 and not options.alone
    predictions, signatures, guarantees = {}, {}, {}
    for pipeline in pipelines:
        name = pipeline.spec.name
        while name in predictions or name in scores:
            name += "'"
        options.flag_rule.check(pipeline.flag_names)
        predictions[name], alone = predict(pipeline, items, rivals)
        if bad and not pipeline.needs_rivals():
            guarantees[name] = find_guarantee(items, labels, alone, bad, options)
        signatures[name] = pipeline.signature(rivals=rivals, seed=options.seed)
    predictions |= scores
    agreement = measure_agreement(
        -labels if lower_is_better else labels,
        predictions,
        segments=[item.segment_key for item in items],
        engines=[item.system for item in items] if named else None,
        documents=[item.document for item in items] if any(item.document for item in items) else None,
        outputs=[item.translation for item in items],
        seed=options.seed,
    )
    plain = {name: values.tolist() for name, values in predictions.items()}
    return Evaluation(
        **vars(agreement),
        signatures=signatures,
        labels=labels.tolist(),
        predictions=plain,
        items=items,
        lower_is_better=lower_is_better,
        source_lang=pipelines[0].source.code if pipelines else None,
        lang=pipelines[0].target.code if pipelines else None,
        right_to_left=right_to_left(pipelines[0].source, pipelines[0].target) if pipelines else [],
        bad_rating=bad,
        guarantees=guarantees,
    )


class Prediction(NamedTuple):
    scores: Floats
    alone: list[Judgement]
    """What `score` would say of each item, with no rival in view."""


def predict(pipeline: Pipeline, items: Sequence[Item], rivals: bool) -> Prediction:
    """The pipeline's score of each item, with or without its rivals in view."""
    # An output that several people rated is one rival, not several.
    keys = [(item.segment_key, item.system, item.source, item.translation) for item in items]
    distinct = dict(zip(keys, items, strict=True))
    if rivals:
        outputs = SystemOutputs(list(distinct.values()), pipeline.source, pipeline.target)
        judgements, _, alone, _ = judge_together(pipeline, outputs)
    else:
        judgements = alone = [one for _, one in judge_alone(pipeline, distinct.values(), total=len(distinct))]
    places = {key: place for place, key in enumerate(distinct)}
    return Prediction(
        np.array([judgements[places[key]].score for key in keys]), [alone[places[key]] for key in keys]
    )
