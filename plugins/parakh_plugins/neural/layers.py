"""The layers of a BERT or XLM-R encoder, run on texts that are laid end to end."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import chain, groupby

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from parakh.plugin.files import StoredArrays, announce_preparation, derived_arrays, grouped
from parakh_plugins.neural.dense import Dense, dense
from parakh_plugins.neural.devices import send
from parakh_plugins.neural.int8 import LAYOUT, Quantised, int8_dense, quantise
from parakh_plugins.neural.pretrained import EncoderConfig, Weights, fingerprint

_Attend = Callable[[Tensor], Tensor]
"""From each piece's (query, key or value; head; channel) to what it finds in its own text."""
_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
"""All but cuDNN's, which makes a plan for each new shape."""


class Layers:
    """Each weight is cast and sent to the device when it is first used."""

    def __init__(
        self, stored: Weights, shape: EncoderConfig, device: torch.device, precision: torch.dtype
    ) -> None:
        self._stored, self._shape, self._device, self._precision = stored, shape, device, precision
        self._dense: Callable[..., Dense] = cache(self._load_dense)
        self._sent = cache(self._load)

    def use_integers(self, sample: Sequence[Sequence[int]], depth: int) -> None:
        """Multiply in 8 bits, scaled to suit the `sample` of texts. Only `depth` layers can then be run."""
        sample = [text[: len(self._shape.positions)] for text in sample]
        name, inputs = f"encoder.{self._shape.width}x{depth}.int8", [LAYOUT, self._identity(), str(sample)]
        stored = derived_arrays(name, inputs, partial(self._calibrate, sample, depth))
        layers = {
            first: int8_dense(
                Quantised(**{part: torch.from_numpy(one) for part, one in stored.group(first).items()})
            )
            for first in stored.about["layers"]
        }
        self._dense = lambda first, *_: layers[first]

    def states(self, texts: Sequence[Sequence[int]], depth: int) -> Tensor:
        """After `depth` layers, a row for each piece of each text."""
        return self.run(texts, [depth])[0]

    def run(
        self, texts: Sequence[Sequence[int]], layers: Sequence[int], *, padded: bool = False, rows: int = 0
    ) -> Tensor:
        """A tensor (layer, piece, width) on the device. Nothing here waits for the device.

        A `padded` batch attends in one step, as suits a GPU, and is filled up to `rows` pieces.
        """
        lengths = list(map(len, texts))
        size = sum(lengths)
        spare = max(0, rows - size) if padded else 0
        attend = self._attention_at_once(lengths, spare) if padded else partial(_attend_by_length, lengths)
        states = self._embeddings(texts, spare)
        kept = {0: states}
        for number in range(max(layers)):
            states = self._layer(f"encoder.layer.{number}", states, attend)
            if number + 1 in layers:
                kept[number + 1] = states
        return torch.stack([kept[layer][:size] for layer in layers])

    def _calibrate(self, sample: Sequence[Sequence[int]], depth: int) -> StoredArrays:
        """Runs the sample, and quantises each dense layer for the rows that reach it."""
        arrays, firsts = {}, []

        def quantising(names: Sequence[str], rows: Tensor) -> Tensor:
            layer = quantise(*self._dense_weights(names), rows)
            arrays.update(grouped(names[0], {part: one.numpy() for part, one in layer._asdict().items()}))
            firsts.append(names[0])
            return int8_dense(layer)(rows)

        announce_preparation()
        self._dense = lambda *names: partial(quantising, names)
        self.states(sample, depth)
        return StoredArrays(arrays, {"layers": firsts})

    def _identity(self) -> str:
        """Changes with the weights."""
        return fingerprint(self._stored)

    def _embeddings(self, texts: Sequence[Sequence[int]], spare: int) -> Tensor:
        positions = np.fromiter(chain(*map(range, map(len, texts)), [0] * spare), np.int64)
        by_position = self._sent("embeddings.position_embeddings.weight")[self._shape.positions.start :]
        states = self._word_embeddings(chain(*texts, [0] * spare))
        states += by_position[send(torch.from_numpy(positions), self._device)]
        states += self._sent("embeddings.token_type_embeddings.weight")[0]
        return self._normalise("embeddings", states)

    def _word_embeddings(self, pieces: Iterable[int]) -> Tensor:
        """The table of words is most of the model. It stays on disk, and only the rows in use are read."""
        used, places = np.unique(np.fromiter(pieces, np.int64), return_inverse=True)
        words = send(self._stored.rows("embeddings.word_embeddings.weight", used), self._device).float()
        return words[send(torch.from_numpy(places), self._device)]

    def _layer(self, name: str, states: Tensor, attend: _Attend) -> Tensor:
        project = self._dense(*(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        found = attend(project(states).view(len(states), 3, self._shape.heads, -1))
        attended = self._dense(f"{name}.attention.output.dense")(found)
        states = self._normalise(f"{name}.attention.output", states + attended)
        inner = torch.ops.aten.gelu_(self._dense(f"{name}.intermediate.dense")(states))
        return self._normalise(f"{name}.output", states + self._dense(f"{name}.output.dense")(inner))

    def _attention_at_once(self, lengths: Sequence[int], spare: int) -> _Attend:
        """Pads the texts for attention alone. The places are worked out here, as the device would wait."""
        sizes = torch.tensor(lengths)[:, None]
        steps = torch.arange(max(lengths))
        present = steps < sizes
        padded = (sizes.cumsum(0) - sizes + steps) * present
        packed = functional.pad(present.flatten().nonzero()[:, 0], (0, spare))
        padded, packed, present = (send(part, self._device) for part in (padded, packed, present))
        return lambda parts: _attend(parts[padded], present[:, None, None])[packed]

    def _normalise(self, name: str, states: Tensor) -> Tensor:
        scale, shift = (self._sent(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(states, [self._shape.width], scale, shift, self._shape.epsilon)

    def _load(self, name: str) -> Tensor:
        return self._stored[name].to(self._device, torch.float32)

    def _load_dense(self, *names: str) -> Dense:
        return dense(*self._dense_weights(names), self._precision)

    def _dense_weights(self, names: Sequence[str]) -> tuple[Tensor, Tensor]:
        """A subclass may adapt them."""
        return self._joined(names)

    def _joined(self, names: Sequence[str]) -> tuple[Tensor, Tensor]:
        """The weight and bias of dense layers that read the same states, and so work as one."""
        weight, bias = (
            torch.cat([self._load(f"{name}.{part}") for name in names]) for part in ("weight", "bias")
        )
        return weight, bias


def _attend_by_length(lengths: Sequence[int], parts: Tensor) -> Tensor:
    """Neighbours of equal length go through together, and nothing is padded."""
    runs = [(len(list(equals)), length) for length, equals in groupby(lengths)]
    split = torch.split(parts, [count * length for count, length in runs])
    return torch.cat([_attend(torch.unflatten(some, 0, run)) for some, run in zip(split, runs, strict=True)])


def _attend(parts: Tensor, present: Tensor | None = None) -> Tensor:
    """From (text, piece, query or key or value, head, channel) to a row for each piece of each text."""
    parts = parts.permute(2, 0, 3, 1, 4)
    # Apple's GPUs misread a short text that is only a view of another tensor (pytorch/pytorch 163597).
    query, key, value = (
        part.clone(memory_format=torch.contiguous_format) if part.is_mps else part for part in parts
    )
    with sdpa_kernel(_KERNELS):
        found = functional.scaled_dot_product_attention(query, key, value, present)
    return found.transpose(1, 2).flatten(2).flatten(0, 1)
