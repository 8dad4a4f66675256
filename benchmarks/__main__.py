"""Times parakh and its peers on Linux, prints each section's table, and stores its figures as JSON.

`python -m benchmarks.page` then puts the stored figures into docs/methods/speed.md.
"""

import argparse
import compileall
import os
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from benchmarks.processor import HELD_TO_AVX2, instructions
from benchmarks.results import FOLDER, Result, markdown
from benchmarks.section import ROOT, Bench, Table, UnavailableError

# Each section's module, and any further arguments of its `measure`.
SECTIONS = {
    "throughput": ("throughput",),
    "start-up": ("start_up",),
    "language-tools": ("language_tools",),
    "formats": ("formats",),
    "features": ("features",),
    "training": ("training",),
    "memory-text": ("memory", "text"),
    "memory-jsonl": ("memory", "jsonl"),
    "memory-parquet": ("memory", "parquet"),
    "memory-accurate": ("memory", "jsonl", "accurate"),
    "service": ("service",),
    "gpu": ("gpu",),
}
# These are stored once for each kind of processor.
_BY_PROCESSOR = ("throughput",)


def main() -> int:
    options = _options()
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.pop(name, None)  # Each side is to choose its own threads.
    if options.avx2:
        os.environ.update(HELD_TO_AVX2)
    for package in ("engine", "plugins"):
        compileall.compile_dir(ROOT / package, quiet=1)  # As installing does.
    folder = options.results or (FOLDER if options.scale == 1 else None)
    failed = False
    for section in options.sections or SECTIONS:
        print(f"## {section}\n", flush=True)
        try:
            result = _run(section, options)
        except UnavailableError as reason:
            print(f"Not measured: {reason}\n")
        except Exception:  # The other sections are still worth their time.
            traceback.print_exc()
            failed = True
        else:
            print(markdown(result), flush=True)
            if folder:
                result.save(folder)
    return int(failed)


def _run(section: str, options: argparse.Namespace) -> Result:
    """Measure a section in a new process, so that what it loads does not affect the next."""
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(1, get_context("spawn")) as process:
        bench = Bench(options.data.absolute(), Path(scratch), options.scale, options.comet)
        module, *arguments = SECTIONS[section]
        table: Table = process.submit(
            import_module(f"benchmarks.{module}").measure, bench, *arguments
        ).result()
    name = f"{section}-{instructions()}" if section in _BY_PROCESSOR else section
    return Result.of(name, options.scale, table)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; by default, all")
    add("--data", type=Path, required=True, metavar="FOLDER", help="the public data sets")
    add("--scale", type=float, default=1, help="the share of each input to use, such as 0.01 for a trial")
    add("--results", type=Path, metavar="FOLDER", help="by default benchmarks/results, at full scale only")
    add("--comet", type=Path, default=Bench.comet, metavar="FOLDER", help="its environment, made if absent")
    add("--avx2", action="store_true", help="hold both sides to AVX2, on a processor that has AVX-512")
    options = parser.parse_intermixed_args()
    if unknown := [section for section in options.sections if section not in SECTIONS]:
        parser.error(f"there is no section '{unknown[0]}'; choose from {', '.join(SECTIONS)}")
    return options


if __name__ == "__main__":
    sys.exit(main())
