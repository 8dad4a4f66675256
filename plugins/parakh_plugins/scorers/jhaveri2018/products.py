"""Products with a layer's weights, which are most of the work of scoring."""

from collections.abc import Callable

import torch
from torch import Tensor

_FEWEST_ROWS = 200
"""For fewer, laying the weights out costs more than it saves."""
_USUAL_ROWS = 64


def multiplier(weight: Tensor, rows: int) -> Callable[[Tensor], Tensor]:
    """A function that gives `matrix @ weight`, for matrices or stacks of them that have `rows` rows in all.

    torch's own product lays the weights out again at each call, and leaves AVX-512 unused on AMD's CPUs.
    oneDNN's is up to three times as fast, at the same precision, but has no gradient.
    """
    if rows < _FEWEST_ROWS or not _suits_onednn(weight):
        return lambda matrix: matrix @ weight
    if weight.ndim > 2:
        each = [multiplier(one, rows) for one in weight]
        return lambda stack: torch.stack([times(one) for times, one in zip(each, stack, strict=True)])
    packed = torch.ops.mkldnn._reorder_linear_weight(weight.T, _USUAL_ROWS)
    return lambda matrix: torch.ops.mkldnn._linear_pointwise(matrix, packed, None, "none", [], "")


def multiply(matrix: Tensor, weight: Tensor) -> Tensor:
    return multiplier(weight, matrix.shape[-2])(matrix)


def _suits_onednn(weight: Tensor) -> bool:
    has_vectors = torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
    is_plain = weight.is_cpu and weight.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
    return torch.is_inference_mode_enabled() and is_plain and has_vectors and torch._C._has_mkldnn
