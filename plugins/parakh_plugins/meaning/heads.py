"""The learned part of the scorer: for each learned column, a weight for each feature."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from parakh.packs.language import Language
from parakh.scoring import Floats
from parakh_plugins.meaning.features import blocks
from parakh_plugins.meaning.space import shared_space
from parakh_plugins.meaning.tensors import read_tensors, require, write_tensors

LEARNED = ("rating", "preference", "difficulty")
_SHARED = "shared"
_CURE = "make it again with `parakh train`"


def pair_name(source: Language, target: Language) -> str:
    return f"{source.code}-{target.code}"


@dataclass(frozen=True)
class Head:
    shared: Floats
    """Serves the pairs of languages that had no examples."""
    own: Mapping[str, Floats] = field(default_factory=dict)

    def weights(self, pair: str) -> Floats:
        return self.own.get(pair, self.shared)


def save_heads(path: Path, heads: Mapping[str, Head]) -> None:
    tensors = {
        f"{column}/{pair}": weights.astype(np.float32)
        for column, head in heads.items()
        for pair, weights in {_SHARED: head.shared, **head.own}.items()
    }
    write_tensors(path, {**tensors, **shared_space().stamp()})


def load_heads(path: Path | None) -> dict[str, Head]:
    """The head of each column that has been trained."""
    if path is None:
        return {}
    with read_tensors(path, _CURE) as tensors:
        shared_space().check(tensors, path, _CURE)
        found: dict[str, dict[str, Floats]] = {}
        for name in sorted(tensors.keys() - {"version", "space"}):
            column, pair = name.split("/")
            require(column in LEARNED and tensors[name].shape == (sum(block.size for block in blocks()),))
            found.setdefault(column, {})[pair] = tensors[name].astype(np.float64)
        require(bool(found))
        return {column: Head(own.pop(_SHARED), own) for column, own in found.items()}
