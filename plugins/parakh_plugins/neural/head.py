"""The small network that reads a source and an output together, piece by piece."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from parakh_plugins.neural.matching import CLUES
from parakh_plugins.neural.reading import States, Window, joined

RATING, PREFERENCE = 0, 1
_WIDTH = 64
_DROPOUT = 0.1
_USUAL_LOG_LENGTH = 3.3
_LONGEST_KNOWN = 128


class Padded(NamedTuple):
    """One side of a batch of windows."""

    states: Tensor
    clues: Tensor
    links: Tensor
    present: Tensor


class SideReader(nn.Module):
    """Compares each piece with what it attends to on the other side, then with its neighbours, and pools."""

    def __init__(self, encoder_width: int) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Linear(encoder_width, _WIDTH), nn.Dropout(_DROPOUT))
        self.compare = nn.Linear(CLUES + 3 * _WIDTH, _WIDTH)
        self.mix = nn.Linear(3 * _WIDTH, _WIDTH)

    def forward(self, side: Padded, own: Tensor, other: Tensor) -> Tensor:
        attended = side.links @ other
        compared = self.compare(torch.cat([side.clues.to(own.dtype), own, attended, own * attended], 2))
        pieces = functional.gelu(compared) * side.present
        around = functional.pad(pieces, (0, 0, 1, 1))
        mixed = self.mix(torch.cat([around[:, :-2], pieces, around[:, 2:]], 2))
        pieces = ((pieces + functional.gelu(mixed)) * side.present).float()
        count = side.present.sum(1)
        # The root of the mean square lets one bad piece count for more than the mean would.
        peaks = (pieces.square().sum(1) / count + 1e-4).sqrt()
        length = count.clamp(max=_LONGEST_KNOWN).log() - _USUAL_LOG_LENGTH
        return torch.cat([pieces.sum(1) / count, peaks, length], 1)


class Head(nn.Module):
    """Gives each output a rating and a preference: their means over its windows."""

    def __init__(self, encoder_width: int) -> None:
        super().__init__()
        self.source, self.output = SideReader(encoder_width), SideReader(encoder_width)
        self.judge = nn.Sequential(nn.Linear(4 * _WIDTH + 2, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, 2))

    def forward(self, outputs: Sequence[Sequence[Window]], states: States) -> Tensor:
        windows, device = [window for found in outputs for window in found], self.source.mix.weight.device
        source, output = (_padded(windows, side, states, device) for side in (0, 1))
        projected = self.source.project(source.states), self.output.project(output.states)
        pooled = [self.source(source, *projected), self.output(output, *reversed(projected))]
        shares = torch.tensor([[window.share] for window in windows], device=device)
        weighted = self.judge(torch.cat(pooled, 1)).float() * shares
        return torch.stack([part.sum(0) for part in weighted.split(list(map(len, outputs)))]).cpu()


def _padded(windows: Sequence[Window], side: int, states: States, device: torch.device) -> Padded:
    pieces = [joined([states(part)[-1:].float() for part in window.passages[side]])[0] for window in windows]
    sides = [window.sides[side] for window in windows]
    lengths = torch.tensor(list(map(len, pieces)))
    links = torch.zeros(len(sides), max(map(len, pieces)), max(found.links.shape[1] for found in sides))
    for row, found in zip(links, sides, strict=True):
        row[: found.links.shape[0], : found.links.shape[1]] = found.links
    return Padded(
        pad_sequence(pieces, batch_first=True).to(device),
        pad_sequence([found.clues for found in sides], batch_first=True).to(device),
        links.to(device),
        (torch.arange(links.shape[1]) < lengths[:, None])[..., None].to(device),
    )
