"""The encoder's dense layers, which are most of its work, in floating point or in 8-bit integers."""

from collections.abc import Callable
from functools import cache, partial

import torch
from torch import Tensor
from torch.nn import functional

Dense = Callable[[Tensor], Tensor]
"""Takes and gives a row for each word piece."""

_WIDEST_BLOCK = 64
_LARGEST_INTEGER = 127


def dense(weight: Tensor, bias: Tensor, precision: torch.dtype) -> Dense:
    if precision == torch.int8:
        integers, steps = _quantised(weight)
        return partial(_in_integers, integers.T, steps.T, bias.float())
    weight, bias = weight.to(precision), bias.to(precision)
    return lambda rows: functional.linear(rows.to(precision), weight, bias)


def _in_integers(weight: Tensor, weight_steps: Tensor, bias: Tensor, rows: Tensor) -> Tensor:
    """Each row has its own scale and integers add up exactly, so no row depends on another."""
    integers, steps = _quantised(rows)
    whole = torch._int_mm(integers, weight)
    sums = whole.view(torch.float32).copy_(whole).mul_(steps)  # In place, to stay in the CPU's cache.
    return torch.addcmul(bias, sums, weight_steps, out=sums)


def _quantised(rows: Tensor) -> tuple[Tensor, Tensor]:
    """The rows, rotated, as integers, and what 1 stands for in each.

    A few values of a row are many times the rest, and would leave those only a few steps. Rotating spreads
    them out. It changes no product, since states and weights are rotated alike.
    """
    rotation = _rotation(rows.shape[1])
    rotated = (rows.bfloat16().view(-1, len(rotation)) @ rotation).view_as(rows).float()
    largest = torch.maximum(rotated.amax(1, keepdim=True), -rotated.amin(1, keepdim=True))
    steps = largest.clamp_(min=1e-12) / _LARGEST_INTEGER
    return rotated.mul_(1 / steps).round_().to(torch.int8), steps


@cache
def _rotation(width: int) -> Tensor:
    """A Hadamard matrix whose size divides `width`. Its rows have equal sums, so it spreads a mean too."""
    rotation = torch.ones(1, 1)
    while len(rotation) < _WIDEST_BLOCK and width % (4 * len(rotation)) == 0:
        rotation = torch.kron(rotation, 0.5 - torch.eye(4))
    return rotation.bfloat16()
