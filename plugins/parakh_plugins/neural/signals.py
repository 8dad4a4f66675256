"""Runs the encoder and the trained model over segments, a bounded number of word pieces at a time."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import torch
from torch import Tensor

from parakh.scoring import Segment
from parakh_plugins.neural.encoder import Encoder
from parakh_plugins.neural.model import Model
from parakh_plugins.neural.reading import Cut, Reading, cut, layers_read, read

_PIECES_AT_ONCE = 16_000


def measure(
    encoder: Encoder, model: Model | None, segments: Sequence[Segment], pair: str
) -> dict[str, list[float]]:
    """Each signal that there is, with a value for each output."""
    cuts = [cut(encoder, segment) for segment in segments]
    # Equal outputs are measured once, so that rounding cannot break their tie.
    rows = [(source, output) for source, *outputs in cuts for output in outputs]
    distinct = {row: place for place, row in enumerate(dict.fromkeys(rows))}
    rivals = [
        [source, *(output for _, output in found)] for source, found in groupby(distinct, lambda row: row[0])
    ]
    columns: dict[str, list[float]] = {}
    for group in _groups(rivals):
        passages = list(dict.fromkeys(passage for texts in group for text in texts for passage in text))
        states = dict(zip(passages, encoder.states(passages, layers_read(encoder)), strict=True)).__getitem__
        readings = [reading for texts in group for reading in read(texts, states, pair)]
        found = {"source": _matched(readings, 0), "translation": _matched(readings, 1)}
        for name, values in (found | (model.columns(readings, states, pair) if model else {})).items():
            columns.setdefault(name, []).extend(values.tolist())
    return {name: [values[distinct[row]] for row in rows] for name, values in columns.items()}


def _groups(cuts: Sequence[Cut]) -> Iterator[list[Cut]]:
    group, size = [], 0
    for texts in cuts:
        group.append(texts)
        size += sum(len(passage) for text in texts for passage in text)
        if size >= _PIECES_AT_ONCE:
            yield group
            group, size = [], 0
    if group:
        yield group


def _matched(readings: Sequence[Reading], side: int) -> Tensor:
    return torch.stack(
        [torch.cat([window.sides[side].best for window in reading.windows]).mean() for reading in readings]
    )
