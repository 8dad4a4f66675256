"""The encoder's dense layers, which are most of its work, in floating point."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

Dense = Callable[[Tensor], Tensor]
"""Takes and gives a row for each word piece."""


def dense(weight: Tensor, bias: Tensor, precision: torch.dtype) -> Dense:
    weight, bias = weight.to(precision), bias.to(precision)
    return lambda rows: functional.linear(rows.to(precision), weight, bias)
