"""A network together with its vocabularies and engineered features."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from parakh.plugin import Analysis, Floats, ParakhError, Segment, pairs
from parakh.plugin.files import StoredArrays, grouped
from parakh_plugins.neural.threads import in_parallel
from parakh_plugins.scorers.jhaveri2018.batches import EncodedPair, PairBatch, SymbolIds
from parakh_plugins.scorers.jhaveri2018.cnn import Combined, Siamese
from parakh_plugins.scorers.jhaveri2018.features import Features
from parakh_plugins.scorers.jhaveri2018.layers import Ensemble, Sizes
from parakh_plugins.scorers.jhaveri2018.options import (
    CombinedOptions,
    CopiedOptions,
    FeatureOptions,
    NetworkOptions,
    PostechOptions,
    RnnOptions,
    ShefOptions,
    SiameseOptions,
)
from parakh_plugins.scorers.jhaveri2018.postech import Postech
from parakh_plugins.scorers.jhaveri2018.rnn import Rnn
from parakh_plugins.scorers.jhaveri2018.shef import Shef

_NETWORKS: dict[type[NetworkOptions], Callable[[Any, Sizes], nn.Module]] = {
    PostechOptions: Postech,
    ShefOptions: Shef,
    RnnOptions: Rnn,
    SiameseOptions: Siamese,
    CombinedOptions: Combined,
}


class NetworkModel:
    def __init__(
        self,
        options: NetworkOptions,
        vocabularies: Sequence[SymbolIds],
        features: Features | None,
        device: torch.device,
    ) -> None:
        """The network starts out random."""
        self.options, self.vocabularies, self.features, self.device = options, vocabularies, features, device
        sizes = Sizes(len(vocabularies[0]), len(vocabularies[1]), features.size if features else 0)
        self.network = build_network(options, sizes).to(device).eval()

    @classmethod
    def load(cls, options: NetworkOptions, weights: StoredArrays, device: torch.device) -> Self:
        shape = weights.about["shape"]
        for name in sorted(options.model_fields_set & shape.keys()):
            if getattr(options, name) != shape[name]:
                message = f"the weights were trained with '{name.replace('_', ' ')}: {shape[name]}'"
                raise ParakhError(f"{message}; keep to that, or train without them", options.place)
        options = options.model_copy(update=shape)
        features = Features.from_tensors(weights.arrays) if wants_features(options) else None
        model = cls(options, list(map(SymbolIds, weights.about["vocabularies"])), features, device)
        learned = weights.group("network")
        model.network.load_state_dict({name: torch.from_numpy(array) for name, array in learned.items()})
        return model

    def weights(self) -> StoredArrays:
        learned = {name: tensor.cpu().numpy() for name, tensor in self.network.state_dict().items()}
        arrays = grouped("network", learned) | (self.features.tensors() if self.features else {})
        vocabularies = [known.symbols for known in self.vocabularies]
        return StoredArrays(arrays, {"shape": self.options.shape(), "vocabularies": vocabularies})

    def example(self, source: Analysis, translation: Analysis, features: Sequence[float] = ()) -> EncodedPair:
        """A pair as ids. A long side is truncated, which happens only in training."""
        source_ids, translation_ids = (
            known.encode(self.options.symbols(text)[: self.options.max_length])
            for known, text in zip(self.vocabularies, (source, translation), strict=True)
        )
        return EncodedPair(source_ids, translation_ids, tuple(features))

    def examples(
        self, segments: Sequence[Segment], features: NDArray[np.float32] | None = None
    ) -> list[EncodedPair]:
        """One for each output. Their `features` are computed unless they are given."""
        texts = list(pairs(segments))
        if features is None:
            features = self.features(segments) if self.features else np.empty((len(texts), 0), np.float32)
        return [self.example(*pair, row) for pair, row in zip(texts, features.tolist(), strict=True)]

    def estimate(self, segments: Sequence[Segment]) -> Floats:
        """In batches of like length. Equal pairs are run once, so that rounding cannot tell them apart."""
        examples = self.examples(segments)
        # The longest go first, so that the cores finish together.
        distinct = sorted(dict.fromkeys(examples), key=lambda example: -example.length)
        size = self.options.scored_together
        batches = (distinct[start : start + size] for start in range(0, len(distinct), size))
        estimates = chain.from_iterable(in_parallel(self._estimate_batch, batches, self.device))
        by_example = dict(zip(distinct, estimates, strict=True))
        return np.array([by_example[example] for example in examples])

    @torch.inference_mode()
    def _estimate_batch(self, examples: Sequence[EncodedPair]) -> list[float]:
        estimates: list[float] = self.network(PairBatch.of(examples, self.device)).tolist()
        return estimates


def build_network(options: NetworkOptions, sizes: Sizes) -> nn.Module:
    build = _NETWORKS[type(options)]
    if isinstance(options, CopiedOptions):
        return Ensemble(build(options, sizes) for _ in range(options.copies))
    return build(options, sizes)


def wants_features(options: NetworkOptions) -> bool:
    return isinstance(options, FeatureOptions) and options.features != "none"
