"""A scorer for each of the paper's networks. Listing their options does not load torch."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from parakh.plugin import Analysis, Floats, Segment, Training, require_libraries
from parakh.plugin.arrays import owners_of, sizes_of, totals
from parakh.plugin.files import StoredArrays
from parakh_plugins.neural.memory import explaining_full_gpu
from parakh_plugins.scorers.jhaveri2018.estimator import Estimator
from parakh_plugins.scorers.jhaveri2018.options import (
    CombinedOptions,
    PostechOptions,
    RnnOptions,
    ShefOptions,
    SiameseOptions,
)


class NetworkScorer(Estimator):
    """A subclass chooses its network by the class of its `Options`."""

    threaded = True
    batch_scale = 4  # Enough rows to keep every core busy.

    @classmethod
    @explaining_full_gpu()
    def learn(cls, options: Any, training: Training) -> StoredArrays:
        require_libraries("this pipeline", "neural", "torch")
        from parakh_plugins.scorers.jhaveri2018.postech_trainer import PostechTrainer
        from parakh_plugins.scorers.jhaveri2018.trainer import NetworkTrainer

        kind = PostechTrainer if isinstance(options, PostechOptions) else NetworkTrainer
        trainer = kind(cls, options, training)
        trainer.train()
        return trainer.model.weights()

    @explaining_full_gpu()
    def load(self, weights: StoredArrays) -> None:
        require_libraries("this pipeline", "neural", "torch")
        from parakh_plugins.neural.devices import choose_sparse_device
        from parakh_plugins.scorers.jhaveri2018.model import NetworkModel

        self._model = NetworkModel.load(self.options, weights, choose_sparse_device(self.device))
        if self._model.features:
            self.notes += self._model.features.notes

    @explaining_full_gpu()
    def shortfall(self, segments: Sequence[Segment]) -> Floats:
        """The mean over each output's windows, weighted by their length."""
        by_output = [
            [
                Segment(source, [part], cells=segment.cells[at : at + 1])
                for source, part in self._windows(segment.source, output)
            ]
            for segment in segments
            for at, output in enumerate(segment.outputs)
        ]
        windows, rows = [window for own in by_output for window in own], owners_of(sizes_of(by_output))
        lengths = np.array([len(window.source) + len(window.outputs[0]) or 1 for window in windows])
        return totals(rows, self._model.estimate(windows) * (lengths / totals(rows, lengths)[rows]))

    def _windows(self, source: Analysis, output: Analysis) -> Iterator[tuple[Analysis, Analysis]]:
        """The pair, with both sides halved again and again until every part fits the network."""
        if all(len(self.options.symbols(text)) <= self.options.max_length for text in (source, output)):
            yield source, output
        else:
            for halves in zip(_halves(source), _halves(output), strict=True):
                yield from self._windows(*halves)


def _halves(text: Analysis) -> list[Analysis]:
    """Cut between tokens, or inside the token if there is only one."""
    pieces, joiner = (text.forms, " ") if len(text) > 1 else (list("".join(text.forms)), "")
    middle = len(pieces) // 2
    return [
        text.language.analyze(joiner.join(half), tokenized=True)
        for half in (pieces[:middle], pieces[middle:])
    ]


class PostechScorer(NetworkScorer):
    """POSTECH: an estimator that reads a predictor of the translation's words. Needs `[neural]`."""

    Options = PostechOptions
    name = "postech"


class ShefScorer(NetworkScorer):
    """SHEF/CNN-C+F: deep convolutions over characters, with engineered features. Needs `[neural]`."""

    Options = ShefOptions
    name = "shef-cnn"


class RnnScorer(NetworkScorer):
    """An encoder, a decoder that attends to it, and a summary, each a bidirectional GRU. Needs `[neural]`."""

    Options = RnnOptions
    name = "rnn"


class SiameseScorer(NetworkScorer):
    """CNN.Siamese: the cosine of two convolutional sentence vectors. Needs `[neural]`."""

    Options = SiameseOptions
    name = "cnn-siamese"


class CombinedScorer(SiameseScorer):
    """CNN.Combined: CNN.Siamese, averaged with a perceptron that also reads features. Needs `[neural]`."""

    Options = CombinedOptions
    name = "cnn-combined"
