"""Reads the files of a pretrained encoder, as transformers saves them."""

import json
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from parakh.plugin import ParakhError, Place
from parakh.plugin.files import digest

_FIRST_POSITION = {"bert": 0, "roberta": 2, "xlm-roberta": 2}
_SIZE_BYTES = 8


class DamagedFileError(ParakhError):
    """A file of the encoder cannot be read."""


class EncoderConfig(NamedTuple):
    width: int
    depth: int
    heads: int
    epsilon: float
    positions: range


class Weights(dict[str, Tensor]):
    """The tensors of a safetensors file, mapped, under their plain names."""

    def __init__(self, path: Path) -> None:
        super().__init__({_plain_name(name): tensor for name, tensor in load_file(path).items()})
        self._file = path.open("rb")
        weakref.finalize(self, self._file.close)
        header = json.loads(self._file.read(int.from_bytes(self._file.read(_SIZE_BYTES), "little")))
        header.pop("__metadata__", None)
        body = self._file.tell()
        self._starts = {_plain_name(name): body + entry["data_offsets"][0] for name, entry in header.items()}

    def rows(self, name: str, numbers: NDArray[np.int64]) -> Tensor:
        """Some rows of a large table. It is mapped afresh, or a long run would come to hold most of it."""
        table = self[name]
        stored = np.memmap(self._file, np.uint8, "r", self._starts[name], table.view(torch.uint8).shape)
        return torch.from_numpy(stored[numbers]).view(table.dtype)


def read_shape(path: Path) -> EncoderConfig:
    config = read_json(path)
    if config.get("model_type") not in _FIRST_POSITION or config.get("hidden_act") != "gelu":
        message = f"this kind of encoder cannot be run; use one of {', '.join(_FIRST_POSITION)}, with GELU"
        raise ParakhError(message, Place(path))
    try:
        return EncoderConfig(
            config["hidden_size"],
            config["num_hidden_layers"],
            config["num_attention_heads"],
            config.get("layer_norm_eps", 1e-12),
            range(_FIRST_POSITION[config["model_type"]], config["max_position_embeddings"]),
        )
    except KeyError as error:
        raise damaged(path, f"it lacks {error}") from error


def damaged(path: Path, cause: object) -> DamagedFileError:
    return DamagedFileError(
        f"this file of the encoder is damaged ({cause}); delete it and get it again", Place(path)
    )


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise damaged(path, error) from error


def read_modules(path: Path) -> list[str]:
    """The folders that a `modules.json` of sentence-transformers lists."""
    try:
        return [module["path"] for module in json.loads(path.read_bytes())]
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise damaged(path, error) from error


def read_tokenizer(path: Path) -> Any:
    """A tokenizer that neither pads nor cuts a text, whatever its file asks for."""
    try:
        tokenizer: Any = Tokenizer.from_file(str(path))
        if hasattr(tokenizer, "compile"):  # From tokenizers 1.0, only a compiled one encodes.
            tokenizer.padding = tokenizer.truncation = None
            return tokenizer.compile()
    except Exception as error:  # Before 1.0, the library raises nothing narrower.
        raise damaged(path, error) from error
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def read_weights(path: Path) -> Weights:
    try:
        return Weights(path)
    except (OSError, SafetensorError) as error:
        raise damaged(path, error) from error


def fingerprint(weights: Mapping[str, Tensor]) -> str:
    """A hash of the first few values of each layer's weights."""
    names = sorted(name for name in weights if name.startswith("encoder.layer."))
    return digest(str(weights[name].flatten()[:16].tolist()) for name in names)


def _plain_name(name: str) -> str:
    """A weight's name, whichever task and release of transformers the model was saved from."""
    name = name.removeprefix("bert.").removeprefix("roberta.").removeprefix("deberta.").replace("_proj.", ".")
    return name.replace(".gamma", ".weight").replace(".beta", ".bias")
