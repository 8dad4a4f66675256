"""The encoder's states of training texts, kept on disk, since they are most of the cost of training."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch import Tensor

from parakh.cache import CACHE_VARIABLE, derived
from parakh.errors import ParakhError, Place
from parakh.progress import task
from parakh_plugins.neural.encoder import Encoder, Pieces

_TEXTS_AT_ONCE = 512
_LONGEST_WAIT = 600
"""Seconds, for another run that is writing."""


class StateStore:
    """States by encoder, layer and text, in the cache folder. An interruption loses only the last batch."""

    def __init__(self, encoder: Encoder, layers: Sequence[int]) -> None:
        self._encoder, self._layers = encoder, layers
        self._path = derived("encoder-states.sqlite", [encoder.identity], lambda _draft: None)
        with self._explaining():
            self._database = sqlite3.connect(self._path, timeout=_LONGEST_WAIT)
            weakref.finalize(self, self._database.close)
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
                with self._explaining(), self._database:
                    self._database.executemany("INSERT OR REPLACE INTO states VALUES (?, ?)", rows)
                advance(len(batch))

    def get(self, text: Pieces) -> Tensor:
        """A tensor (layer, piece, width), at half precision."""
        rows = bytearray().join(self._select("rows", layer, text)[0] for layer in self._layers)
        return torch.frombuffer(rows, dtype=torch.float16).view(len(self._layers), -1, self._encoder.width)

    def _has(self, text: Pieces) -> bool:
        return all(self._select("1", layer, text) for layer in self._layers)

    def _select(self, column: str, layer: int, text: Pieces) -> Any:
        query = f"SELECT {column} FROM states WHERE key = ?"
        with self._explaining():
            return self._database.execute(query, [_key(layer, text)]).fetchone()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cure = f"delete it, or set {CACHE_VARIABLE} to a folder with room"
            raise ParakhError(f"this cache cannot be used ({error}); {cure}", Place(self._path)) from error


def _key(layer: int, text: Pieces) -> bytes:
    return np.array([layer, *text], dtype="<i4").tobytes()
