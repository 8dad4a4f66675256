"""RNN and RNN.summary-attention (section 4.2.1): POSTECH without the prediction of words."""

import torch
from torch import Tensor, nn

from parakh_plugins.scorers.jhaveri2018.batches import PairBatch, Sentences
from parakh_plugins.scorers.jhaveri2018.layers import EncoderDecoder, GruSummary, Sizes, attend, dense
from parakh_plugins.scorers.jhaveri2018.options import RnnOptions
from parakh_plugins.scorers.jhaveri2018.products import multiply


class Rnn(nn.Module):
    def __init__(self, options: RnnOptions, sizes: Sizes) -> None:
        super().__init__()
        size = options.hidden_size
        self.reader = EncoderDecoder(sizes, options.embedding_size, size)
        self.quality_vector = dense(4 * size, size)
        self.summary = (AttentiveSummary if options.summary_attention else GruSummary)(size, size)

    def forward(self, batch: PairBatch) -> Tensor:
        encoded, decoded, _ = self.reader(batch)
        context, layer = torch.cat([decoded, attend(decoded, encoded, batch)], 1), self.quality_vector
        vectors = multiply(context, layer.weight.T).add_(layer.bias).tanh_()
        estimates: Tensor = self.summary(vectors, batch.translation)
        return estimates


class AttentiveSummary(GruSummary):
    """Attention pooling over all words' states (Yang et al. 2016), in place of the last states."""

    def __init__(self, inputs: int, size: int) -> None:
        super().__init__(inputs, size)
        self.importance = nn.Sequential(dense(2 * size, size), nn.Tanh(), dense(size, 1))

    def pool(self, states: Tensor, sentences: Sentences) -> Tensor:
        weights = sentences.padded(self.importance(states)[:, 0], -torch.inf).softmax(1)
        return (weights[:, None] @ sentences.padded(states))[:, 0]
