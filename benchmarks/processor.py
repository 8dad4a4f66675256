"""Which vector instructions a measurement may use, and how to hold a newer processor to AVX2."""

import os
import platform
import re
from pathlib import Path

HELD_TO_AVX2 = {
    "ATEN_CPU_CAPABILITY": "avx2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "OPENBLAS_CORETYPE": "Haswell",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
}
"""Each library that chooses its kernels as it loads has an environment variable of its own."""
_ABOUT = Path("/proc/cpuinfo")


def instructions() -> str:
    """The widest in use, as the name of a stored result has them."""
    about = _ABOUT.read_text(encoding="utf-8")
    if "avx512f" in about and not _is_held():
        return "avx512"
    return "avx2" if "avx2" in about else platform.machine()


def describe() -> str:
    """As in "2 cores of AMD EPYC with AVX-512"."""
    found = re.search(r"model name\s*: (.*)", _ABOUT.read_text(encoding="utf-8"))
    name = found[1] if found else platform.machine()
    widest = "with AVX-512" if instructions() == "avx512" else "without AVX-512"
    return f"{len(os.sched_getaffinity(0))} cores of {name} {'held to AVX2' if _is_held() else widest}"


def _is_held() -> bool:
    return HELD_TO_AVX2.items() <= os.environ.items()
