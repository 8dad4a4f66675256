"""The tagger's trained weights, and their file."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from parakh.plugin.files import Architecture, StoredArrays, derived_arrays, grouped, pack_words, unpack_words
from parakh.plugin.packs import MODELS
from parakh_plugins.language.hmm.features import NEIGHBOURS
from parakh_plugins.language.hmm.hashing import WeightTable
from parakh_plugins.version1 import migrate

MODEL_FILE = f"{MODELS}/tagger.safetensors.gz"
SLOTS = {"own": 1, "neighbour": len(NEIGHBOURS), "pair": 2}
"""For each table of features, the number of positions in a window for which a feature has weights."""
STEP = 1 / 16
"""The quantisation step: weights are stored as 8-bit multiples of it."""

_ARCHITECTURE = Architecture("Tagger.v1", migrate=migrate)
_UNTRAINED_TAG = np.float32(-5)

Scores = NDArray[np.float32]
"""Natural logarithms, up to a constant, with the tags on the last axis."""


class FeatureWeights(NamedTuple):
    features: Sequence[str]
    weights: NDArray[np.int8]
    """By feature, window position and tag, in multiples of `STEP`."""


@dataclass(frozen=True)
class TaggerModel:
    """A trigram HMM whose emission scores come from a log-linear model."""

    tags: Mapping[str, str]
    """Each tag and its usual UPOS."""
    transitions: Scores
    """log P(tag | two tags before) - log P(tag). The last index is the sentence boundary."""
    tables: Mapping[str, FeatureWeights]
    dictionary: Mapping[str, str]
    """Headwords and their parts of speech."""

    @classmethod
    def untrained(cls) -> Self:
        tables = {name: FeatureWeights([], np.zeros((0, slots, 0), np.int8)) for name, slots in SLOTS.items()}
        return cls({}, np.zeros((1, 1, 1), np.float32), tables, {})

    def save(self, path: Path) -> None:
        arrays = {"transitions": self.transitions.astype(np.float16), **self._packed_dictionary()}
        for name, table in self.tables.items():
            arrays |= {f"{name}.clues": pack_words(table.features), f"{name}.weights": table.weights}
        _ARCHITECTURE.write(path, StoredArrays(arrays, {"tags": self.tags}))

    @classmethod
    def load(cls, path: Path) -> Self:
        with _ARCHITECTURE.read(path, "make it again with `parakh lang build`") as stored:
            arrays = stored.arrays
            tables = {
                name: FeatureWeights(unpack_words(arrays[f"{name}.clues"]), arrays[f"{name}.weights"])
                for name in SLOTS
            }
            transitions = arrays["transitions"].astype(np.float32)
            return cls(stored.about["tags"], transitions, tables, _unpacked_dictionary(stored))

    def indexed(self) -> StoredArrays:
        """The arrays of an `IndexedModel`."""
        arrays = {"transitions": self.transitions, **self._packed_dictionary()}
        for name, table in self.tables.items():
            arrays |= grouped(name, WeightTable.of(*table)._asdict())
        return StoredArrays(arrays, {"tags": self.tags})

    def _packed_dictionary(self) -> dict[str, NDArray[Any]]:
        words, classes = pack_words(self.dictionary), pack_words(self.dictionary.values())
        return {"dictionary.words": words, "dictionary.classes": classes}


class IndexedModel:
    """A `TaggerModel` as the decoder reads it: its weights are in hash tables, which can be mapped."""

    def __init__(self, stored: StoredArrays) -> None:
        self.tags: Mapping[str, str] = stored.about["tags"]
        self.transitions: Scores = stored.arrays["transitions"]
        self.tables = {name: WeightTable(**stored.group(name)) for name in SLOTS}
        self.dictionary = _unpacked_dictionary(stored)
        self.bias: Scores = np.zeros(len(self.tags), np.float32)
        """What is added to each tag's score, whatever the word."""

    @classmethod
    def load(cls, path: Path, name: str) -> Self:
        return cls(derived_arrays(name, ["IndexedTagger.v1", path], lambda: TaggerModel.load(path).indexed()))

    def with_tags(self, tags: Mapping[str, str]) -> Self:
        """The model with its weights rearranged for a tag set that has been edited since training."""
        if list(tags) == list(self.tags):
            return self
        known = {name: number for number, name in enumerate(self.tags)}
        columns = [known.get(name, -1) for name in tags]
        model = copy(self)
        model.tags, model.bias = tags, np.less(columns, 0) * _UNTRAINED_TAG
        model.transitions = np.pad(self.transitions, (0, 1))[np.ix_(*[[*columns, len(known)]] * 3)]
        model.tables = {
            name: table._replace(
                weights=np.pad(table.weights, [(0, 0), (0, 0), (0, 1)]).take(columns, axis=2)
            )
            for name, table in self.tables.items()
        }
        return model


def _unpacked_dictionary(stored: StoredArrays) -> dict[str, str]:
    words, classes = (unpack_words(stored.arrays[f"dictionary.{part}"]) for part in ("words", "classes"))
    return dict(zip(words, classes, strict=True))
