"""CNN.Siamese and CNN.Combined (section 4.2.2)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from parakh_plugins.scorers.jhaveri2018.batches import PairBatch, Sentences
from parakh_plugins.scorers.jhaveri2018.layers import Perceptron, Sizes, dense, embedding, glorot_limit
from parakh_plugins.scorers.jhaveri2018.options import CombinedOptions, SiameseOptions
from parakh_plugins.scorers.jhaveri2018.products import multiply


class Siamese(nn.Module):
    """The cosine of the two sentence vectors. It is fitted to HTER, so a higher one means a worse output."""

    def __init__(self, options: SiameseOptions, sizes: Sizes) -> None:
        super().__init__()
        self.source = SentenceEncoder(options, sizes.source)
        self.translation = SentenceEncoder(options, sizes.translation)

    def forward(self, batch: PairBatch) -> Tensor:
        return self.compare(self.source(batch.source), self.translation(batch.translation), batch.features)

    def compare(self, source: Tensor, translation: Tensor, features: Tensor) -> Tensor:
        return functional.cosine_similarity(source.float(), translation.float())


class Combined(Siamese):
    """The mean of the cosine and of a perceptron's estimate from the same vectors."""

    def __init__(self, options: CombinedOptions, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.joint = dense(2 * options.sentence_size, options.perceptron_size)
        self.perceptron = Perceptron(sizes.features, options.perceptron_size)

    def compare(self, source: Tensor, translation: Tensor, features: Tensor) -> Tensor:
        estimate: Tensor = self.perceptron(self.joint(torch.cat([source, translation], 1)), features)
        return (estimate + super().compare(source, translation, features)) / 2


class SentenceEncoder(nn.Module):
    """Kim's (2014) encoder: convolutions of several widths, max pooling over time, and a dense layer."""

    def __init__(self, options: SiameseOptions, vocabulary: int) -> None:
        super().__init__()
        self.words = embedding(vocabulary, options.embedding_size)
        self.filters = nn.ModuleList(
            Filters(options.embedding_size, options.filters, width) for width in options.filter_widths
        )
        self.dense = dense(len(self.filters) * options.filters, options.sentence_size)

    def forward(self, sentences: Sentences) -> Tensor:
        vectors = functional.pad(self.words(sentences.distinct[1:]), (0, 0, 1, 0))
        vector: Tensor = self.dense(torch.cat([filters(vectors, sentences) for filters in self.filters], 1))
        return vector


class Filters(nn.Module):
    """A convolution with max pooling over time. Sentences are padded on the right with zeros."""

    def __init__(self, channels: int, count: int, width: int) -> None:
        super().__init__()
        limit = glorot_limit(width * channels, width * count)
        self.weight = nn.Parameter(torch.empty(channels, width, count).uniform_(-limit, limit))
        self.bias = nn.Parameter(torch.zeros(count))

    def forward(self, vectors: Tensor, sentences: Sentences) -> Tensor:
        """Each distinct word is multiplied once for each place in a window, and windows add those up."""
        _, width, count = self.weight.shape
        products = multiply(vectors, self.weight.flatten(1)).float().view(-1, count)
        windows = functional.pad(sentences.padded(sentences.places), (0, width - 1)).unfold(1, width, 1)
        terms = sentences.unpadded(windows) * width + torch.arange(width, device=vectors.device)
        responses = functional.embedding_bag(terms, products, mode="sum")
        every = torch.arange(len(responses), device=vectors.device)
        return functional.embedding_bag(every, responses, sentences.first, mode="max") + self.bias
