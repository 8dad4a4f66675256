"""The peer of `score` and `rank`: COMET's own code, in an environment of its own."""

import json
import venv
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from benchmarks.commands import run
from benchmarks.inputs import Pair

BATCH = 16  # COMET's default.
# Its torchmetrics imports pkg_resources, which later releases of setuptools lack.
_REQUIREMENTS = ("unbabel-comet==2.2.7", "setuptools<81")
_SCRIPT = Path(__file__).with_name("peer_script.py")


class Timing(NamedTuple):
    seconds: list[float]  # For each sample.
    loading: float
    threads: int
    versions: str


def sample(files: Sequence[Sequence[Pair]], count: int) -> list[Pair]:
    """Some of the very batches that COMET would make of these files, evenly spaced from short to long.

    Single rows, sampled and then sorted, would need more padding than they do among all the others.
    """
    batches = []
    for pairs in files:
        ordered = sorted(pairs, key=lambda pair: len(pair["source"]))
        starts = range(0, max(1, len(ordered) - BATCH + 1), BATCH)
        batches += [ordered[start : start + BATCH] for start in starts]
    batches.sort(key=lambda batch: max(len(pair["source"] + pair["translation"]) for pair in batch))
    chosen = {(2 * number + 1) * len(batches) // (2 * count) for number in range(count)}
    return [pair for number in sorted(chosen) for pair in batches[number]]


def time_samples(environment: Path, samples: Sequence[Sequence[Pair]]) -> Timing:
    given = [[{"src": pair["source"], "mt": pair["translation"]} for pair in pairs] for pairs in samples]
    printed = run([_python_of(environment), "-P", _SCRIPT, str(BATCH)], json.dumps(given))
    return Timing(**json.loads(printed.splitlines()[-1]))


def _python_of(environment: Path) -> Path:
    """The environment is made on first use, with the release of torch that parakh has."""
    python = environment / "bin" / "python"
    if not python.exists():
        venv.create(environment, with_pip=True, symlinks=True)
    if not python.with_name("comet-score").exists():
        torch = f"torch=={version('torch').partition('+')[0]}"
        run([python, "-m", "pip", "install", "--no-compile", torch, *_REQUIREMENTS])
    return python
