"""The layers of a DeBERTa-v3 encoder (He et al. 2021), whose attention reads relative positions."""

import math
from collections.abc import Sequence
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from parakh.plugin import ParakhError, Place
from parakh_plugins.neural.layers import Layers
from parakh_plugins.neural.pretrained import EncoderConfig, Weights, damaged, read_json

_VERSION_3 = {
    "model_type": "deberta-v2",
    "hidden_act": "gelu",
    "norm_rel_ebd": "layer_norm",
    "position_biased_input": False,
    "relative_attention": True,
    "share_att_key": True,
}
_TERMS = 3
"""An attention score adds up content to content, content to position, and position to content."""


class DebertaConfig(NamedTuple):
    shape: EncoderConfig
    buckets: int
    """How many relative positions have an embedding, on each side. The far ones share theirs."""
    labels: list[str]
    """The classes of its classifier, in order."""


def read_deberta_config(path: Path) -> DebertaConfig:
    config = read_json(path)
    if config.get("conv_kernel_size") or any(config.get(key) != value for key, value in _VERSION_3.items()):
        raise ParakhError("this kind of model cannot be run; use a DeBERTa-v3", Place(path))
    try:
        sizes = (config[key] for key in ("hidden_size", "num_hidden_layers", "num_attention_heads"))
        width, depth, heads = sizes
        positions = range(config["max_position_embeddings"])
        shape = EncoderConfig(width, depth, heads, config["layer_norm_eps"], positions)
        labels = config.get("id2label", {})
        return DebertaConfig(shape, config["position_buckets"], [labels[key] for key in sorted(labels)])
    except KeyError as error:
        raise damaged(path, f"it lacks {error}") from error


class DebertaLayers(Layers):
    """Each text attends by itself, so nothing is padded. Gradients can flow through it."""

    def __init__(
        self,
        stored: Weights,
        config: DebertaConfig,
        device: torch.device,
        precision: torch.dtype,
    ) -> None:
        super().__init__(stored, config.shape, device, precision)
        self._buckets, self._positions = config.buckets, cache(self._project_positions)

    def states(self, texts: Sequence[Sequence[int]], depth: int) -> Tensor:
        """After `depth` layers, a row for each piece of each text."""
        return self.advance(self.embed(texts), list(map(len, texts)), range(depth))

    def embed(self, texts: Sequence[Sequence[int]]) -> Tensor:
        """The states before the first layer."""
        return self._normalise("embeddings", self._word_embeddings(chain(*texts)))

    def advance(self, states: Tensor, lengths: Sequence[int], layers: range) -> Tensor:
        """Takes the states of texts of these `lengths` through some `layers`, which count from 0."""
        for name in (f"encoder.layer.{number}" for number in layers):
            states = self._layer(name, states, partial(self._attend, name, lengths))
        return states

    def classify(self, first_states: Tensor) -> Tensor:
        """The logits of the model's own classes, from the last layer's state of each text's first piece."""
        pooled = functional.gelu(functional.linear(first_states, *self._joined(["pooler.dense"])))
        return functional.linear(pooled, *self._joined(["classifier"]))

    def _attend(self, name: str, lengths: Sequence[int], parts: Tensor) -> Tensor:
        queries, keys = self._positions(name, parts.dtype)
        return torch.cat([_attend(text, queries, keys) for text in torch.split(parts, list(lengths))])

    def _project_positions(self, name: str, precision: torch.dtype) -> tuple[Tensor, Tensor]:
        """A layer's queries and keys (head, distance, channel) for each distance. The keys run backwards."""
        table = self._normalise("encoder", self._load("encoder.rel_embeddings.weight"))
        rows = _bucket_rows(len(self._shape.positions), self._buckets).to(self._device)
        projected = functional.linear(
            table, *self._joined([f"{name}.attention.self.{part}" for part in ("query", "key")])
        )
        queries, keys = projected.to(precision)[rows].view(len(rows), 2, self._shape.heads, -1).unbind(1)
        return queries.transpose(0, 1).contiguous(), keys.flip(0).transpose(0, 1).contiguous()


def _bucket_rows(longest: int, buckets: int) -> Tensor:
    """The embedding of each distance from `1 - longest` up. Beyond half the buckets, their widths grow."""
    distances, near = torch.arange(1 - longest, longest), buckets // 2
    growth = torch.log(distances.abs().clamp(min=near) / near) / torch.tensor((longest - 1) / near).log()
    far = (torch.ceil(growth * (near - 1)).long() + near) * distances.sign()
    return (torch.where(distances.abs() <= near, distances, far) + buckets).clamp(0, 2 * buckets - 1)


def _attend(parts: Tensor, position_queries: Tensor, position_keys: Tensor) -> Tensor:
    """From one text's (piece, query or key or value, head, channel) to a row for each piece."""
    query, key, value = parts.permute(1, 2, 0, 3).contiguous()
    middle = position_keys.shape[1] // 2
    in_reach = slice(middle - len(parts) + 1, middle + len(parts))
    to_positions = _by_piece(query @ position_keys[:, in_reach].mT)
    from_positions = _by_piece(key @ position_queries[:, in_reach].mT).mT
    scale = 1 / math.sqrt(_TERMS * query.shape[-1])
    scores = torch.baddbmm(to_positions + from_positions, query, key.mT, beta=scale, alpha=scale)
    return torch.bmm(scores.softmax(-1), value).transpose(0, 1).flatten(1)


def _by_piece(scores: Tensor) -> Tensor:
    """From (head, piece, distance) to (head, piece, other piece), by shifting each row one more place."""
    _, size, distances = scores.shape
    return torch.unflatten(scores.flatten(1)[:, size - 1 : -1], 1, (size, distances - 1))[..., :size]
