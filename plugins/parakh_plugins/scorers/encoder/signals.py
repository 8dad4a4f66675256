"""Runs the encoder and the trained model over segments, a bounded number of word pieces at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import torch
from torch import Tensor

from parakh.plugin import Segment
from parakh_plugins.neural.encoder import Encoder
from parakh_plugins.neural.threads import one_thread
from parakh_plugins.scorers.encoder.features import (
    OutputFeatures,
    SplitSegment,
    States,
    extract_features,
    layers_read,
    split_segment,
)
from parakh_plugins.scorers.encoder.model import EncoderModel

_PIECES_IN_MEMORY = 16_384
_PIECES_IN_MEMORY_WITH_GPU = 262_144


def measure(
    encoder: Encoder,
    model: EncoderModel | None,
    segments: Sequence[Segment],
    pair: str,
    *,
    integers: bool = False,
    visit: Callable[[int, OutputFeatures, States], None] | None = None,
) -> dict[str, list[float]]:
    """Each signal, with a value for each output. `visit` gets each one's number, features and states."""
    cuts = [split_segment(encoder, segment) for segment in segments]
    # Equal outputs are measured once, so that rounding cannot break their tie.
    rows = [(source, output) for source, *outputs in cuts for output in outputs]
    numbers = defaultdict(list)
    for number, row in enumerate(rows):
        numbers[row].append(number)
    numbers_in_order = iter(numbers.values())
    places = {row: place for place, row in enumerate(numbers)}
    rivals = [
        [source, *(output for _, output in found)] for source, found in groupby(numbers, lambda row: row[0])
    ]
    columns: dict[str, list[float]] = {}
    layers = layers_read(encoder)
    for group in _groups(rivals, _PIECES_IN_MEMORY_WITH_GPU if encoder.on_gpu else _PIECES_IN_MEMORY):
        passages = list(dict.fromkeys(passage for texts in group for text in texts for passage in text))
        states = dict(zip(passages, encoder.states(passages, layers, int8=integers), strict=True))
        with one_thread():
            outputs = [one for texts in group for one in extract_features(texts, states.__getitem__, pair)]
            for name, values in _columns(model, outputs, states.__getitem__, pair).items():
                columns.setdefault(name, []).extend(values.tolist())
            if visit:
                for output in outputs:
                    for number in next(numbers_in_order):
                        visit(number, output, states.__getitem__)
        del states, outputs  # Or two groups' states would be in memory at once.
    return {name: [values[places[row]] for row in rows] for name, values in columns.items()}


def _columns(
    model: EncoderModel | None, outputs: Sequence[OutputFeatures], states: States, pair: str
) -> dict[str, Tensor]:
    found = {"source": _matched(outputs, 0), "translation": _matched(outputs, 1)}
    return found | (model.columns(outputs, states, pair) if model else {})


def _groups(cuts: Sequence[SplitSegment], most: int) -> Iterator[list[SplitSegment]]:
    group, size = [], 0
    for texts in cuts:
        group.append(texts)
        size += sum(len(passage) for text in texts for passage in text)
        if size >= most:
            yield group
            group, size = [], 0
    if group:
        yield group


def _matched(outputs: Sequence[OutputFeatures], side: int) -> Tensor:
    return torch.stack(
        [torch.cat([window.sides[side].best for window in output.windows]).mean() for output in outputs]
    )
