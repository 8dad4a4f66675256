"""Where to compute, and at what precision."""

import torch

from parakh.errors import ParakhError


def choose_device(name: str) -> torch.device:
    """The device that `--device` names. `auto` is a GPU if there is one."""
    gpu = torch.accelerator.current_accelerator(check_available=True)
    if name == "auto":
        return gpu or torch.device("cpu")
    present = ["cpu"]
    if gpu:
        present += [gpu.type, *(f"{gpu.type}:{index}" for index in range(torch.accelerator.device_count()))]
    if name not in present:
        raise ParakhError(f"there is no device '{name}' here; choose from auto, {', '.join(present)}")
    return torch.device(name)


def fast_precision(device: torch.device) -> torch.dtype:
    """bfloat16 on a CPU that has instructions for it. Elsewhere it is slower, or not needed."""
    native = torch.backends.cpu.get_cpu_capability() == "AVX512" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if device.type == "cpu" and native else torch.float32
