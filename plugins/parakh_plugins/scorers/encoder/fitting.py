"""Trains the `encoder` scorer's attention head, ridge heads and word model, on cached encoder states."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from parakh.plugin import Batch, Training, TrainingSet, track
from parakh_plugins.neural.encoder import Encoder
from parakh_plugins.neural.loop import Schedule, Trainer, mixed_precision
from parakh_plugins.neural.threads import one_thread
from parakh_plugins.regression import Observations
from parakh_plugins.scorers.encoder.cache import StateCache
from parakh_plugins.scorers.encoder.features import (
    STATISTICS,
    OutputFeatures,
    Window,
    extract_features,
    layers_read,
    split_segment,
)
from parakh_plugins.scorers.encoder.head import PREFERENCE, RATING, AttentionHead
from parakh_plugins.scorers.encoder.model import EncoderModel, load_model, run_head
from parakh_plugins.scorers.encoder.ridge import design_matrix, fit_ridge
from parakh_plugins.scorers.encoder.word_features import feature_set, output_words
from parakh_plugins.word_errors.fitting import fit_word_model
from parakh_plugins.word_errors.model import OutputWords, WordModel

_SCHEDULE = Schedule(epochs=6, batch_size=48, learning_rate=1e-3, patience=2, weight_decay=0.1, averaging=0.5)
_EXAMPLES_FOR_FULL_RATE = 3000
_SLOWEST = 1 / 3
_RATING_IN_PREFERENCE = 0.15
"""How much a rating counts towards the preference."""
_PREFERENCE_LOG_ODDS = 2.0
"""The log odds that people prefer an output which is rated one standard deviation higher."""
_MOST_DEV_SEGMENTS = 300
"""Of each dataset. They only tell when to stop, and encoding them takes time."""
_OWN_SHARE_OF_WORDS = 0.5
"""A pair's word model is averaged with the shared one, since a few editors' habits suit others badly."""


class _TrainingExample(NamedTuple):
    """One output and its rating, or a better output and a worse one."""

    outputs: Sequence[Sequence[Window]]
    rating: float
    weight: float


def fit_model(encoder: Encoder, training: Training, start: Path | None) -> EncoderModel:
    torch.manual_seed(training.seed)
    model = (
        load_model(start, encoder) if start else EncoderModel(AttentionHead(encoder.width).to(encoder.device))
    )
    model.head.add_pairs(dataset.pair for dataset in training.datasets)
    store = StateCache(encoder, layers_read(encoder))
    examples, rated, sources = [], [], []
    for dataset in training.datasets:
        outputs = _features(dataset, encoder, store)
        examples += _examples(dataset, outputs)
        if dataset.kind == "ratings":
            rated.append(_rated(dataset, [output.summary for output in outputs]))
            sources.append(_rated(dataset, [output.source_summary for output in outputs]))
    if rated:
        model.rating, model.ease = (
            fit_ridge(rated, model.rating, STATISTICS),
            fit_ridge(sources, model.ease, 1),
        )
    shortened = (one.select(np.arange(len(one.segments)) < _MOST_DEV_SEGMENTS) for one in training.dev)
    dev = [
        example for dataset in shortened for example in _examples(dataset, _features(dataset, encoder, store))
    ]
    objective = _Objective(model.head, encoder, examples, dev)
    schedule = _SCHEDULE
    if start:
        # A few examples must not undo what was learned from many.
        pace = np.clip(len(examples) / _EXAMPLES_FOR_FULL_RATE, _SLOWEST, 1)
        schedule = replace(schedule, learning_rate=schedule.learning_rate * float(pace))
    trainer = Trainer(model.head, objective.loss, objective.merit, schedule, training.checkpoints / "head")
    trainer.train(list(map(_length, examples)), training.seed, trained=start is not None)
    if model.preference_scale.isnan().any() and any(len(example.outputs) == 2 for example in examples):
        model.preference_scale = objective.preference_scale()
    return model


def fit_wrong_words(encoder: Encoder, training: Training, start: Path | None) -> WordModel:
    store = StateCache(encoder, layers_read(encoder))
    last_layer = StateCache(encoder, layers_read(encoder)[-1:])

    def words_of(dataset: TrainingSet) -> Iterator[OutputWords]:
        prose = Batch(dataset.segments).prose
        found = _features(replace(dataset, segments=prose), encoder, store)
        for (_, output), features in zip(prose.pairs, found, strict=True):
            yield output_words(encoder, output, features.windows, last_layer.get)

    return fit_word_model(
        training, feature_set(encoder), words_of, start, 1 if start else _OWN_SHARE_OF_WORDS
    )


class _Objective:
    """The head's losses: Huber's on ratings, and logistic on the gap between a better and a worse output."""

    def __init__(
        self,
        head: AttentionHead,
        encoder: Encoder,
        examples: list[_TrainingExample],
        dev: list[_TrainingExample],
    ) -> None:
        self._head, self._examples, self._dev = head, examples, dev
        self._store = StateCache(encoder, layers_read(encoder)[-1:])
        self._device = encoder.device

    def loss(self, batch: Sequence[int]) -> Tensor:
        examples = [self._examples[index] for index in batch]
        with mixed_precision(self._device):
            predictions = self._head(_outputs(examples), self._store.get)
        return _loss(predictions, examples)

    def merit(self) -> float:
        return -float(_loss(run_head(self._head, _outputs(self._dev), self._store.get), self._dev))

    def preference_scale(self) -> Tensor:
        """Measured on outputs that are rated or preferred: most of the others have injected errors."""
        usual = [example.outputs[0] for example in self._dev]
        values = run_head(self._head, usual, self._store.get)[:, PREFERENCE]
        return torch.stack([values.mean(), values.std(correction=0).clamp(min=1)])


def _outputs(examples: Sequence[_TrainingExample]) -> list[Sequence[Window]]:
    return [output for example in examples for output in example.outputs]


def _loss(predictions: Tensor, examples: Sequence[_TrainingExample]) -> Tensor:
    sizes = torch.tensor([len(example.outputs) for example in examples])
    ratings, weights = torch.tensor([[example.rating, example.weight] for example in examples]).T
    first, last = predictions[sizes.cumsum(0) - sizes], predictions[sizes.cumsum(0) - 1]
    rated = functional.huber_loss(first[:, RATING], ratings, reduction="none")
    # The pairwise loss fixes only differences within a segment, so ratings anchor the absolute level.
    anchored = functional.huber_loss(first[:, PREFERENCE] / _PREFERENCE_LOG_ODDS, ratings, reduction="none")
    compared = functional.softplus(last[:, PREFERENCE] - first[:, PREFERENCE])
    return torch.mean(weights * (rated + _RATING_IN_PREFERENCE * anchored).where(sizes == 1, compared))


def _features(dataset: TrainingSet, encoder: Encoder, store: StateCache) -> list[OutputFeatures]:
    cuts = [split_segment(encoder, segment) for segment in dataset.segments]
    store.add(passage for texts in cuts for text in texts for passage in text)
    pair, tracked = dataset.pair, track(cuts, f"Matching {dataset.name}")
    with one_thread():
        return [output for texts in tracked for output in extract_features(texts, store.get, pair)]


def _examples(dataset: TrainingSet, outputs: Sequence[OutputFeatures]) -> list[_TrainingExample]:
    weight = dataset.preference_weight
    examples = [
        _TrainingExample([outputs[row].windows for row in rows], 0.0, weight) for rows in dataset.preferred
    ]
    if dataset.kind == "ratings":
        examples += [
            _TrainingExample([output.windows], label, dataset.weight)
            for output, label in zip(outputs, dataset.normal_scores.tolist(), strict=True)
        ]
    return examples


def _rated(dataset: TrainingSet, summaries: list[Tensor]) -> Observations:
    return Observations(dataset.pair, design_matrix(summaries), dataset.normal_scores, dataset.weight)


def _length(example: _TrainingExample) -> int:
    return max(window.length for output in example.outputs for window in output)
