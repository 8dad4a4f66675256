"""Runs the pretrained model of entailment, with or without an adapter, on pairs of sentences."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from parakh.plugin import ParakhError, Place, lazy
from parakh_plugins.neural.deberta import read_deberta_config
from parakh_plugins.neural.devices import fast_precision, integers_pay
from parakh_plugins.neural.download import EncoderFiles, encoder_folder
from parakh_plugins.neural.int8 import calibration_texts
from parakh_plugins.neural.packing import by_length
from parakh_plugins.neural.pretrained import damaged, fingerprint, read_tokenizer, read_weights
from parakh_plugins.neural.threads import in_parallel
from parakh_plugins.scorers.entailment.adapter import AdaptedLayers, Adapter

Words = Sequence[Sequence[int]]
"""The word pieces of each word of a text."""
Pair = tuple[Words, Words]
"""A premise and a hypothesis."""

_CONTRADICTION = "contradiction"
_MARKS = 3
_PIECES_AT_ONCE = 512


class Disagreement(NamedTuple):
    contradiction: Tensor
    """The log odds that the two texts disagree, from the model's classifier."""
    words: Tensor | None
    """The log odds that each word of the premise, then of the hypothesis, is at fault. Needs an adapter."""

    @property
    def estimates(self) -> Tensor:
        """The log odds of disagreement by the classifier, and by the sum of the words' odds."""
        by_words = [] if self.words is None else [self.words.logsumexp(0)]
        return torch.stack([self.contradiction, *by_words])


class Pretrained:
    """A DeBERTa-v3 that was trained for natural language inference."""

    def __init__(self, files: EncoderFiles) -> None:
        self.config = files.read("config.json", read_deberta_config)
        labels = [label.lower() for label in self.config.labels]
        if _CONTRADICTION not in labels:
            message = f"this model has no class '{_CONTRADICTION}'; use one that was trained for entailment"
            raise ParakhError(message, Place(files.folder / "config.json"))
        self.contradiction = labels.index(_CONTRADICTION)
        self.tokenizer = files.read("tokenizer.json", read_tokenizer)
        self.weights = files.read("model.safetensors", read_weights)
        last_layer = f"encoder.layer.{self.config.shape.depth - 1}.output.dense.weight"
        if not {last_layer, "classifier.weight"} <= self.weights.keys():
            raise damaged(files.folder / "model.safetensors", "it lacks a layer")
        self.inner_width = self.weights[last_layer].shape[1]

    @lazy
    def identity(self) -> str:
        return fingerprint(self.weights)


@cache
def load_pretrained(name: str, revision: str | None) -> Pretrained:
    """`name` is a folder, or a model on Hugging Face, which is downloaded on first use."""
    return Pretrained(EncoderFiles(encoder_folder(name, revision), None if Path(name).is_dir() else name))


class EntailmentModel:
    def __init__(
        self, pretrained: Pretrained, adapter: Adapter | None, device: torch.device, *, integers: bool = False
    ) -> None:
        """With `integers`, it multiplies in 8 bits where that is faster. It cannot then be trained."""
        self._pretrained, self._device = pretrained, device
        self.adapter = adapter.to(device) if adapter else None
        integers = integers and integers_pay(device)
        precision = torch.float32 if integers else fast_precision(device)
        self._layers = AdaptedLayers(pretrained.weights, pretrained.config, device, precision, adapter)
        if integers:
            texts = calibration_texts(pretrained.tokenizer)
            pairs = [other + one[1:] for one, other in zip(texts[::2], texts[1::2], strict=True)]
            self._layers.use_integers(pairs, pretrained.config.shape.depth)
        self._start, self._end = pretrained.tokenizer.encode("").ids

    def pieces(self, words: Sequence[str]) -> Words:
        encoded = self._pretrained.tokenizer.encode_batch(list(words), add_special_tokens=False)
        return [word.ids for word in encoded]

    def fits(self, pair: Pair) -> bool:
        return _size(pair) <= len(self._pretrained.config.shape.positions)

    @torch.no_grad()
    def read(self, pairs: Sequence[Pair]) -> list[Disagreement]:
        """No pair's result depends on the others."""

        def read(places: Sequence[int]) -> list[tuple[int, Disagreement]]:
            return list(zip(places, self.read_batch([pairs[place] for place in places]), strict=True))

        batches = by_length(list(map(_size, pairs)), _PIECES_AT_ONCE)
        found = dict(chain.from_iterable(in_parallel(read, batches, self._device)))
        return [found[place] for place in range(len(pairs))]

    def read_batch(self, pairs: Sequence[Pair]) -> Iterator[Disagreement]:
        texts = [[self._start, *chain(*one), self._end, *chain(*other), self._end] for one, other in pairs]
        every = self._layers.states(texts, self._pretrained.config.shape.depth)
        for pair, states in zip(pairs, torch.split(every, list(map(len, texts))), strict=True):
            logits, chosen = self._layers.classify(states[0]), self._pretrained.contradiction
            odds = logits[chosen] - torch.cat([logits[:chosen], logits[chosen + 1 :]]).logsumexp(0)
            if self.adapter:
                by_word = _by_word(self.adapter.head(states)[:, 0].cpu(), pair)
                yield Disagreement(self.adapter.rescale(odds[None])[0].cpu(), by_word)
            else:
                yield Disagreement(odds.cpu(), None)

    @torch.no_grad()
    def sentence_vectors(self, sentences: Sequence[Words]) -> NDArray[np.float32]:
        """The mean state of each, from a middle layer, where languages are most alike."""
        longest = len(self._pretrained.config.shape.positions) - 2
        texts = [[self._start, *islice(chain(*words), longest), self._end] for words in sentences]
        depth = self._pretrained.config.shape.depth // 2
        return np.stack([self._layers.states([text], depth).mean(0).numpy(force=True) for text in texts])


def _by_word(by_piece: Tensor, pair: Pair) -> Tensor:
    """The mean over each word's pieces, without the marks round the two texts."""
    middle = 1 + sum(map(len, pair[0]))
    sizes = torch.tensor([len(word) for word in chain(*pair)])
    by_piece = torch.cat([by_piece[1:middle], by_piece[middle + 1 : -1]])
    return torch.zeros(len(sizes)).index_add(0, torch.repeat_interleave(sizes), by_piece) / sizes.clamp(min=1)


def _size(pair: Pair) -> int:
    return _MARKS + sum(map(len, chain(*pair)))
