"""Dense layers in 8-bit integers, multiplied by torch's oneDNN kernels.

A few channels of a state are many times the rest, and would leave those only a few steps. So states are
centred, smoothed (Xiao et al. 2023) and rotated (Ashkboos et al. 2024) before they are rounded. The weights
undo all three, so only the rounding changes a product.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from parakh_plugins.neural.dense import Dense

LAYOUT = "Int8Dense.v1"
"""Raise it when `quantise` changes, so that cached weights are made again."""

_SAMPLE = Path(__file__).with_name("calibration.txt")
_LARGEST = 127
_ZERO_POINT = 128
_TINY = 1e-12
_SMOOTHING_FLOOR = 0.3
"""Of the mean channel's size. One that is quiet in the sample may not be so in other text."""
_WIDEST_NARROW_LAYER = 1024
_USUAL_ROWS = 512
"""oneDNN lays the weights out for this many. Any number can be multiplied."""


class Quantised(NamedTuple):
    gain: Tensor
    shift: Tensor
    """With `gain`, it centres and smooths each channel of the input."""
    weight: Tensor
    steps: Tensor
    """What 1 stands for in each row of `weight`."""
    bias: Tensor


def calibration_texts(tokenizer: Any) -> list[list[int]]:
    """The pieces and marks of model-written sentences in many scripts. A translation follows each source."""
    return [tokenizer.encode(line).ids for line in _SAMPLE.read_text("utf-8").splitlines()]


def quantise(weight: Tensor, bias: Tensor, sample: Tensor) -> Quantised:
    """`sample` has rows such as the layer will be given."""
    # The marks round a text have huge states, which would drown those of its words.
    shares = functional.normalize(1 / (sample.square().sum(1) + _TINY), p=1, dim=0)
    mean = shares @ sample
    deviation = (shares @ (sample - mean).square()).sqrt()
    gain = (_floored(weight.norm(dim=0)) / _floored(deviation)).sqrt()
    rotated = _rotate(weight / gain)
    # Without VNNI, a CPU adds two neighbouring products in 16 bits. Bounding their sum keeps that exact.
    neighbours = rotated.unfold(1, 2, 2).sum(2)
    steps = _steps(torch.cat([rotated, neighbours], 1))
    integers = (rotated / steps).round().to(torch.int8)
    return Quantised(gain, -mean * gain, integers, steps[:, 0], bias + weight @ mean)


def int8_dense(layer: Quantised) -> Dense:
    """Each row has its own scale and integers add up exactly, so no row depends on another."""
    weight = torch.ops.onednn.qlinear_prepack(layer.weight, [_USUAL_ROWS, len(layer.gain)])
    # Copies, so that the cache's file is not kept mapped beside the packed weights.
    gain, shift, weight_steps, bias = (
        part.clone() for part in (layer.gain, layer.shift, layer.steps, layer.bias)
    )
    zeros = torch.zeros(len(bias), dtype=torch.long)

    def multiply(rows: Tensor) -> Tensor:
        rotated = _rotate(torch.addcmul(shift, rows, gain))
        steps = _steps(rotated)
        # torch converts to signed bytes five times as fast as to unsigned ones.
        unsigned = rotated.mul_(1 / steps).round_().to(torch.int8).view(torch.uint8).add_(_ZERO_POINT)
        sums = torch.ops.onednn.qlinear_pointwise(
            unsigned,
            x_scale=1.0,
            x_zero_point=_ZERO_POINT,
            qw=weight,
            w_scale=weight_steps,
            w_zero_point=zeros,
            bias=None,
            output_scale=1.0,
            output_zero_point=0,
            output_dtype=torch.float32,
            post_op_name="none",
            post_op_args=[],
            post_op_algorithm="",
        )
        return torch.addcmul(bias, sums, steps, out=sums)

    return multiply


def _floored(sizes: Tensor) -> Tensor:
    return sizes + _SMOOTHING_FLOOR * sizes.mean() + _TINY


def _steps(rows: Tensor) -> Tensor:
    largest = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
    return largest.clamp_(min=_TINY).div_(_LARGEST)


def _rotate(rows: Tensor) -> Tensor:
    """By oneDNN, which is twice as fast as torch's own product on AMD's processors."""
    rotation = _hadamard(rows.shape[1])
    blocks = rows.view(-1, len(rotation))
    rotated: Tensor = torch.ops.mkldnn._linear_pointwise(blocks, rotation, None, "none", [], "")
    return rotated.view_as(rows)


@cache
def _hadamard(width: int) -> Tensor:
    """A rotation whose size divides `width`. The wide states after GELU have peaks that need a large one."""
    largest = 16 if width <= _WIDEST_NARROW_LAYER else 64
    rotation = torch.ones(1, 1)
    while len(rotation) < largest and width % (4 * len(rotation)) == 0:
        rotation = torch.kron(rotation, 0.5 - torch.eye(4))
    return rotation
