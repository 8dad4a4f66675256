"""Runs the encoder and the trained model over segments, a bounded number of word pieces at a time."""

from collections.abc import Iterator, Sequence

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
    columns: dict[str, list[float]] = {}
    for cuts in _groups([cut(encoder, segment) for segment in segments]):
        passages = list(dict.fromkeys(passage for texts in cuts for text in texts for passage in text))
        states = dict(zip(passages, encoder.states(passages, layers_read(encoder)), strict=True)).__getitem__
        readings = [reading for texts in cuts for reading in read(texts, states)]
        found = {"source": _matched(readings, 0), "translation": _matched(readings, 1)}
        for name, values in (found | (model.columns(readings, states, pair) if model else {})).items():
            columns.setdefault(name, []).extend(values.tolist())
    return columns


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
