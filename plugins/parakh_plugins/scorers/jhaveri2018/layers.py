"""The layers that several models share. They are initialised as in Keras, which the authors used."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from parakh_plugins.scorers.jhaveri2018.batches import PairBatch, Sentences
from parakh_plugins.scorers.jhaveri2018.gru import BiGru, last_states


class Sizes(NamedTuple):
    """The sizes of the two vocabularies, and the number of engineered features."""

    source: int
    translation: int
    features: int


def embedding(rows: int, width: int, limit: float = 0.05) -> nn.Embedding:
    """Its gradient is sparse, so a step costs nothing for the rows that it does not use."""
    return nn.Embedding(rows, width, sparse=True, _weight=torch.empty(rows, width).uniform_(-limit, limit))


def glorot_limit(inputs: int, outputs: int) -> float:
    return math.sqrt(6 / (inputs + outputs))


def dense(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.xavier_uniform_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


class Ensemble(nn.ModuleList):
    """The mean of several differently initialised networks, trained jointly."""

    def forward(self, batch: PairBatch) -> Tensor:
        return torch.stack([network(batch).float() for network in self]).mean(0)


class Perceptron(nn.Module):
    """An MLP from a sentence-pair vector and any engineered features to a value in 0 to 1."""

    def __init__(self, features: int, size: int) -> None:
        super().__init__()
        self.features = None
        if features:
            encoder = [dense(features, size), nn.Tanh(), dense(size, size), nn.Tanh()]
            self.features = nn.Sequential(*encoder, dense(size, size))
        self.layers = nn.Sequential(nn.Tanh(), dense(size, size), nn.Tanh(), dense(size, 1))

    def forward(self, sentences: Tensor, features: Tensor) -> Tensor:
        hidden = sentences if self.features is None else sentences + self.features(features)
        return torch.sigmoid(self.layers(hidden)[:, 0].float())


class EncoderDecoder(nn.Module):
    """A bidirectional GRU over the source, whose last states initialise another over the translation."""

    def __init__(self, sizes: Sizes, width: int, size: int) -> None:
        super().__init__()
        self.source_words = embedding(sizes.source, width)
        self.translation_words = embedding(sizes.translation, width)
        self.encoder, self.decoder = BiGru(width, size), BiGru(width, size)

    def forward(self, batch: PairBatch) -> tuple[Tensor, Tensor, Tensor]:
        """The source's states, the translation's states, and the translation's embeddings."""
        source, translation, _ = batch
        encoded = self.encoder(self.source_words(source.distinct), source, distinct=True)
        words = self.translation_words(translation.distinct)
        decoded = self.decoder(words, translation, last_states(encoded, source), distinct=True)
        return encoded, decoded, words.index_select(0, translation.places)


def attend(queries: Tensor, encoded: Tensor, batch: PairBatch) -> Tensor:
    """Dot-product attention over the source's states, with a query for each word of the translation."""
    states = batch.source.padded(encoded)
    logits = batch.translation.padded(queries) @ states.mT
    weights = logits.masked_fill(~batch.source.mask[:, None], -torch.inf).softmax(2)
    return batch.translation.unpadded(weights @ states)


class GruSummary(nn.Module):
    """Regresses a sentence's estimate from the last states of a GRU over its words' quality vectors."""

    def __init__(self, inputs: int, size: int) -> None:
        super().__init__()
        self.gru, self.regression = BiGru(inputs, size), dense(2 * size, 1)

    def forward(self, vectors: Tensor, sentences: Sentences) -> Tensor:
        estimates: Tensor = self.regression(self.pool(self.gru(vectors, sentences), sentences))
        return estimates[:, 0].float()

    def pool(self, states: Tensor, sentences: Sentences) -> Tensor:
        return last_states(states, sentences)
