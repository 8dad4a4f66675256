"""The encoder's states of training texts, kept on disk, since they are most of the cost of training."""

import sqlite3
from collections.abc import Iterable, Sequence

import numpy as np
import torch
from torch import Tensor

from parakh.cache import derived
from parakh.progress import task
from parakh_plugins.neural.encoder import Encoder, Pieces

_TEXTS_AT_ONCE = 512


class StateStore:
    """States by encoder, layer and text, in the cache folder. An interruption loses only the last batch."""

    def __init__(self, encoder: Encoder, layers: Sequence[int]) -> None:
        self._encoder, self._layers = encoder, layers
        path = derived("encoder-states.sqlite", [encoder.identity], lambda _draft: None)
        self._database = sqlite3.connect(path, timeout=600)
        self._database.execute("CREATE TABLE IF NOT EXISTS states (key BLOB PRIMARY KEY, rows BLOB)")

    def add(self, texts: Iterable[Pieces]) -> None:
        """Encode the texts that are not there yet."""
        new = [text for text in dict.fromkeys(map(tuple, texts)) if not self._has(text)]
        with task("Encoding", len(new)) as advance:
            for start in range(0, len(new), _TEXTS_AT_ONCE):
                batch = new[start : start + _TEXTS_AT_ONCE]
                rows = [
                    (_key(layer, text), states.half().numpy().tobytes())
                    for text, layers in zip(batch, self._encoder.states(batch, self._layers), strict=True)
                    for layer, states in zip(self._layers, layers, strict=True)
                ]
                with self._database:
                    self._database.executemany("INSERT OR REPLACE INTO states VALUES (?, ?)", rows)
                advance(len(batch))

    def get(self, text: Pieces) -> Tensor:
        """A tensor (layer, piece, width), at half precision."""
        query = "SELECT rows FROM states WHERE key = ?"
        found = (self._database.execute(query, [_key(layer, text)]).fetchone()[0] for layer in self._layers)
        flat = torch.frombuffer(bytearray().join(found), dtype=torch.float16)
        return flat.view(len(self._layers), -1, self._encoder.width)

    def _has(self, text: Pieces) -> bool:
        query = "SELECT 1 FROM states WHERE key = ?"
        return all(self._database.execute(query, [_key(layer, text)]).fetchone() for layer in self._layers)


def _key(layer: int, text: Pieces) -> bytes:
    return np.array([layer, *text], dtype="<i4").tobytes()
