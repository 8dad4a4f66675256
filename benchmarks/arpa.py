"""Writes a model in ARPA format, to compare it with KenLM's."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from parakh.plugin import Floats
from parakh_plugins.ngram.kneser_ney import Estimates

_LINES_AT_ONCE = 100_000


def write_arpa(path: Path, vocabulary: Sequence[str], model: Sequence[Estimates]) -> None:
    last_words = np.array([word.encode() for word in vocabulary], object)
    earlier_words = last_words + b" "
    sizes = "".join(f"ngram {length}={len(level.words)}\n" for length, level in enumerate(model, 1))
    with path.open("wb") as stream:
        stream.write(f"\\data\\\n{sizes}".encode())
        for length, level in enumerate(model, 1):
            stream.write(f"\n\\{length}-grams:\n".encode())
            for start in range(0, len(level.words), _LINES_AT_ONCE):
                lines = slice(start, start + _LINES_AT_ONCE)
                columns, rows = [last_words[level.words[lines]]], level.contexts[lines]
                for shorter in reversed(model[: length - 1]):
                    columns.insert(0, earlier_words[shorter.words[rows]])
                    rows = shorter.contexts[rows]
                probabilities = _logarithms(level.probabilities[lines], b"%.5f\t", b"0\t")
                backoffs = _logarithms(level.backoffs[lines], b"\t%.5f\n", b"\n")
                stream.write(b"".join(np.column_stack([probabilities, *columns, backoffs]).ravel().tolist()))
        stream.write(b"\n\\end\\\n")


def _logarithms(values: Floats, layout: bytes, zero: bytes) -> np.ndarray:
    """Each value's log10 as text. Formatting is the slow step, so equal values share it."""
    distinct, rows = np.unique(np.log10(values).round(5), return_inverse=True)
    return np.array([layout % value if value else zero for value in distinct.tolist()], object)[rows]
