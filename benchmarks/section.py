"""What a section is given, and what it returns.

A section is a module with `measure(bench: Bench) -> Table`. It imports its peers inside its functions.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]

Row = dict[str, str | int | float | None]


class UnavailableError(Exception):
    """This machine lacks what the whole section needs, such as a GPU. The run says so, and goes on."""


@dataclass(frozen=True)
class Table:
    rows: list[Row]  # Keys are the headings. Figures are unrounded, and None is one that was not measured.
    note: str = ""  # Markdown, shown under the rows: what only the run knows, such as sizes and versions.


@dataclass(frozen=True)
class Bench:
    data: Path  # The folder of public data sets.
    scratch: Path  # Empty, and deleted afterwards.
    scale: float = 1.0
    comet: Path = ROOT / ".venv" / "comet"  # The peer's own environment.

    def sized(self, full: int) -> int:
        """How many items to use, of those that a full run does."""
        return max(1, round(full * self.scale))


def seconds(work: Callable[[], object]) -> float:
    """The time on the clock that one call takes."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
