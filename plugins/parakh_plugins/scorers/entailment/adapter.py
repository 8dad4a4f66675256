"""What the `entailment` scorer learns: low-rank updates of some layers (Hu et al. 2022), and a word head."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from parakh.plugin.files import Architecture, StoredArrays, require_intact
from parakh_plugins.neural.deberta import DebertaConfig, DebertaLayers
from parakh_plugins.neural.dense import Dense
from parakh_plugins.neural.pretrained import Weights

_ARCHITECTURE = Architecture("EntailmentAdapter.v1")
_PRIOR_LOG_ODDS = -4.0
"""Of a word's being wrong."""
_FIRST_SCALE, _FIRST_SHIFT = 0.5, 2.5
"""The pretrained model is too sure of itself, and seldom takes one wrong word for a contradiction."""


class AdapterConfig(NamedTuple):
    model: str
    """The fingerprint of the pretrained model."""
    language: str
    """The language whose side of a pair was read second in training."""
    layers: Sequence[int]
    """Those that it updates, from 0."""
    rank: int
    width: int
    inner_width: int


class Adapter(nn.Module):
    def __init__(self, config: AdapterConfig) -> None:
        super().__init__()
        self.config = config
        width, inner = config.width, config.inner_width
        sizes = {
            "attention.self.query": (width, 3 * width),  # The key and the value are joined to it.
            "attention.output.dense": (width, width),
            "intermediate.dense": (width, inner),
            "output.dense": (inner, width),
        }
        self.updates = nn.ModuleDict()
        for layer in config.layers:
            for name, (given, made) in sizes.items():
                down, up = nn.Linear(given, config.rank, bias=False), nn.Linear(config.rank, made, bias=False)
                nn.init.zeros_(up.weight)
                self.updates[_key(f"encoder.layer.{layer}.{name}")] = nn.ModuleDict({"down": down, "up": up})
        self.head = nn.Linear(width, 1)
        nn.init.zeros_(self.head.weight)
        nn.init.constant_(self.head.bias, _PRIOR_LOG_ODDS)
        self.rescale = nn.Linear(1, 1)
        """For the model's own log odds of contradiction."""
        nn.init.constant_(self.rescale.weight, _FIRST_SCALE)
        nn.init.constant_(self.rescale.bias, _FIRST_SHIFT)

    def factors(self, name: str) -> tuple[Tensor, Tensor] | None:
        """`up` and `down`, whose product is added to the weight of this dense layer."""
        if _key(name) not in self.updates:
            return None
        up, down = (self.get_parameter(f"updates.{_key(name)}.{part}.weight") for part in ("up", "down"))
        return up, down

    def save(self, path: Path) -> None:
        arrays = {name: tensor.half().numpy(force=True) for name, tensor in self.state_dict().items()}
        _ARCHITECTURE.write(path, StoredArrays(arrays, self.config._asdict()))

    @classmethod
    def load(cls, path: Path) -> "Adapter":
        with _ARCHITECTURE.read(path, "train it again") as stored:
            adapter = cls(AdapterConfig(*(stored.about[key] for key in AdapterConfig._fields)))
            shapes = {name: tensor.shape for name, tensor in adapter.state_dict().items()}
            require_intact(shapes == {name: array.shape for name, array in stored.arrays.items()})
            adapter.load_state_dict({name: torch.tensor(array) for name, array in stored.arrays.items()})
        return adapter


def _key(name: str) -> str:
    return name.removeprefix("encoder.layer.").replace(".", "-")


class AdaptedLayers(DebertaLayers):
    """A frozen adapter is merged into the weights, and so costs no time."""

    def __init__(
        self,
        stored: Weights,
        config: DebertaConfig,
        device: torch.device,
        precision: torch.dtype,
        adapter: Adapter | None,
    ) -> None:
        super().__init__(stored, config, device, precision)
        self._adapter = adapter

    def _identity(self) -> str:
        weights = self._adapter.state_dict() if self._adapter else {}
        checksums = {name: zlib.crc32(weight.numpy().tobytes()) for name, weight in weights.items()}
        return f"{super()._identity()} {checksums}"

    def _dense_weights(self, names: Sequence[str]) -> tuple[Tensor, Tensor]:
        (weight, bias), factors = self._joined(names), self._adapter and self._adapter.factors(names[0])
        return weight.addmm_(*factors) if factors and not factors[0].requires_grad else weight, bias

    def _load_dense(self, *names: str) -> Dense:
        frozen, factors = super()._load_dense(*names), self._adapter and self._adapter.factors(names[0])
        if not (factors and factors[0].requires_grad):
            return frozen
        (up, down), precision = factors, self._precision

        def adapted(rows: Tensor) -> Tensor:
            rows = rows.to(precision)
            return frozen(rows).addmm_(rows @ down.to(precision).T, up.to(precision).T)

        return adapted
