"""The pretrained encoder that the vectors are distilled from. Only building needs it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from parakh.cache import derived
from parakh.progress import track
from parakh_plugins.neural.extra import require_extra

_WORDS_AT_ONCE = 2048
_CONTINUES = "##"


class Teacher:
    def __init__(self, name: str, revision: str | None) -> None:
        require_extra()
        from parakh_plugins.neural.encoder import load_encoder

        self._encoder = load_encoder(name, revision)

    def pieces(self) -> list[tuple[str, bool]]:
        """Its word pieces in its own order, each with whether it continues a word."""
        numbers = self._encoder.tokenizer.get_vocab()
        in_order = sorted(numbers, key=numbers.__getitem__)
        return [(piece.removeprefix(_CONTINUES), piece.startswith(_CONTINUES)) for piece in in_order]

    def vectors(self, words: Sequence[str]) -> NDArray[np.float32]:
        """The vector of each word by itself, less their mean, which tells only the language.

        Encoded words are kept in the cache folder, so a rebuild or an interrupted build loses none.
        """
        path = derived("word-vectors.sqlite", [self._encoder.identity], lambda _draft: None)
        with closing(sqlite3.connect(path, timeout=600)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS vectors (word TEXT PRIMARY KEY, vector BLOB)")
            known = {word for (word,) in database.execute("SELECT word FROM vectors")}
            new = sorted(set(words) - known)
            for start in track(range(0, len(new), _WORDS_AT_ONCE), "Encoding words"):
                batch = new[start : start + _WORDS_AT_ONCE]
                rows = zip(batch, map(bytes, self._encoder.embed(batch).astype(np.float16)), strict=True)
                with database:
                    database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
            query = "SELECT vector FROM vectors WHERE word = ?"
            stored = b"".join(database.execute(query, [word]).fetchone()[0] for word in words)
        vectors = np.frombuffer(stored, np.float16).reshape(len(words), -1).astype(np.float32)
        vectors -= vectors.mean(0)
        return vectors
