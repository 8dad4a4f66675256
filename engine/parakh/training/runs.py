"""What is kept of one pipeline's training with one seed, and the table that several such runs make."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from parakh.errors import ParakhError, Place
from parakh.files import read_bytes, write_text
from parakh.settings import FORMAT_VERSION, Settings, Version, validate
from parakh.stats.runs import OverRuns, over_runs


class Run(Settings):
    version: Version = FORMAT_VERSION
    key: str
    """A hash of the data and the settings."""
    seed: int
    signature: str
    notes: list[str]
    pearson: float
    spearman: float
    scores: list[float]
    """For each test row that has a label."""


def write_run(path: Path, run: Run) -> None:
    with write_text(path) as stream:
        stream.write(run.model_dump_json() + "\n")


def read_run(path: Path) -> Run:
    try:
        return validate(Run, dict(json.loads(read_bytes(path))), Place(path))
    except (ValueError, TypeError) as error:
        raise ParakhError("this record of a run is damaged; delete it to train again", Place(path)) from error


@dataclass(frozen=True)
class Compared:
    """One pipeline's figures."""

    name: str
    seeds: list[int]
    pearson: OverRuns
    spearman: OverRuns
    signatures: list[str]
    notes: list[str]


@dataclass(frozen=True)
class Comparison:
    test: str
    rows: int
    baseline: str | None
    """None if none was named, or it has no finished run."""
    pipelines: list[Compared]
    output: Path

    def to_dict(self) -> dict[str, Any]:
        """What `parakh compare --json` prints."""
        return asdict(self) | {"output": str(self.output)}


def compare_runs(runs: Mapping[str, Sequence[Run]], baseline: str | None) -> list[Compared]:
    def figure(name: str, measure: str) -> OverRuns:
        against = runs[baseline] if baseline and baseline != name else []
        return over_runs(*([getattr(run, measure) for run in some] for some in (runs[name], against)))

    return [
        Compared(
            name,
            [run.seed for run in own],
            figure(name, "pearson"),
            figure(name, "spearman"),
            [run.signature for run in own],
            list(dict.fromkeys(note for run in own for note in run.notes)),
        )
        for name, own in runs.items()
    ]
