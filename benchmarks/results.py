"""A section's figures with the machine that gave them, as JSON and as Markdown."""

import json
import os
import platform
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Self

from benchmarks import processor
from benchmarks.section import ROOT, Row, Table
from parakh import __version__
from parakh.support.files import write_text

FOLDER = ROOT / "benchmarks" / "results"


@dataclass(frozen=True)
class Result:
    section: str
    scale: float
    date: str
    hardware: str
    software: str
    rows: list[Row]
    note: str

    @classmethod
    def of(cls, section: str, scale: float, table: Table) -> Self:
        software = f"parakh {__version__}, Python {platform.python_version()}"
        return cls(section, scale, date.today().isoformat(), _hardware(), software, table.rows, table.note)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**json.loads(path.read_text(encoding="utf-8")))

    def save(self, folder: Path) -> None:
        with write_text(folder / f"{self.section}.json") as stream:
            print(json.dumps(asdict(self), ensure_ascii=False, indent=1), file=stream)

    @property
    def conditions(self) -> str:
        scale = "" if self.scale == 1 else f", with `--scale {self.scale:g}`"
        return f"Measured on {self.date}{scale}: {self.hardware}; {self.software}."


def markdown(*results: Result) -> str:
    """One table of results that have the same headings, and what is to be said of them."""
    rows = [row for result in results for row in result.rows]
    headings = dict.fromkeys(heading for row in sorted(rows, key=len, reverse=True) for heading in row)
    numeric = {heading: not any(isinstance(row.get(heading), str) for row in rows) for heading in headings}
    lines = [
        list(numeric),
        ["---:" if right else "---" for right in numeric.values()],
        *([shown(row.get(heading)) for heading in numeric] for row in rows),
    ]
    remarks = dict.fromkeys(text for result in results for text in (result.note, result.conditions) if text)
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines) + "\n" + "\n".join(remarks) + "\n"


def shown(value: str | int | float | None) -> str:
    """A count is exact. A measurement has three significant figures, since the next would be noise."""
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, int):
        return f"{value:,}"
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if abs(rounded) >= 100 else f"{rounded:#.3g}"


def _hardware() -> str:
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return f"{processor.describe()}, {memory:.0f} GiB of memory"
