"""Where to compute, and at what precision."""

import torch
from torch import Tensor

from parakh.plugin import ParakhError

_FIRST_GPUS_WITH_BFLOAT16 = (8, 0)


def choose_device(name: str) -> torch.device:
    """The torch device that `--device` names.

    Args:
        name: `cpu`, a GPU such as `cuda` or `cuda:1`, or `auto` for a GPU if there is one.
    """
    gpu = torch.accelerator.current_accelerator(check_available=True)
    if name == "auto":
        return gpu or torch.device("cpu")
    present = ["cpu"]
    if gpu:
        present += [gpu.type, *(f"{gpu.type}:{index}" for index in range(torch.accelerator.device_count()))]
    if name not in present:
        raise ParakhError(f"there is no device '{name}' here; choose from auto, {', '.join(present)}")
    return torch.device(name)


def choose_sparse_device(name: str) -> torch.device:
    """As `choose_device`, for a model with sparse gradients, which torch 2.7 lacks on Apple's GPUs."""
    device = choose_device(name)
    return torch.device("cpu") if device.type == "mps" else device


def fast_precision(device: torch.device) -> torch.dtype:
    """bfloat16 on a device that has instructions for it. Elsewhere it is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.get_device_capability(device) >= _FIRST_GPUS_WITH_BFLOAT16
    else:
        native = _has_avx512(device) and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def integers_pay(device: torch.device) -> bool:
    """Whether 8-bit integers are faster here. They need AVX2 at least, and with AMX bfloat16 is as fast."""
    has_vectors = device.type == "cpu" and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
    has_amx = _has_avx512(device) and torch.cpu._is_amx_tile_supported()
    return has_vectors and not has_amx and torch._C._has_mkldnn


def is_gpu(device: torch.device) -> bool:
    return device.type != "cpu"


def send(tensor: Tensor, device: torch.device) -> Tensor:
    """Copy to a device without waiting for the work that it has queued, which takes page-locked memory."""
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor.to(device)


def fetch(tensor: Tensor) -> Tensor:
    """Start a copy to the CPU. It must not be read before `wait`."""
    return tensor.to("cpu", non_blocking=tensor.is_cuda)


def wait(device: torch.device) -> None:
    if device.type == "cuda":
        torch.cuda.synchronize(device)


def _has_avx512(device: torch.device) -> bool:
    return device.type == "cpu" and torch.backends.cpu.get_cpu_capability() == "AVX512"
