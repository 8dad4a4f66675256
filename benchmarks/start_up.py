"""Commands that are nearly all start-up, beside importing NumPy."""

import sys
from functools import partial
from statistics import median

from benchmarks.commands import PARAKH, Command, run
from benchmarks.section import ROOT, Bench, Row, Table, seconds

_RUNS = 11
_PEER = '`python -c "import numpy"`'
_EXAMPLE = [ROOT / "examples/source.en", *sorted(ROOT.glob("examples/*.hi"))]
_COMMANDS: dict[str, Command] = {
    _PEER: [sys.executable, "-c", "import numpy"],
    "`parakh --help`": [*PARAKH, "--help"],
    "`parakh rank`, on the example": [*PARAKH, "rank", *_EXAMPLE],
}


def measure(bench: Bench) -> Table:
    # The commands take turns, so that a busy moment slows them alike. The first round only fills caches.
    _, *rounds = (
        {name: seconds(partial(run, command)) for name, command in _COMMANDS.items()}
        for _ in range(1 + bench.sized(_RUNS))
    )
    times = {name: median(taken[name] for taken in rounds) for name in _COMMANDS}
    rows: list[Row] = [
        {"Command": name, "Milliseconds": 1000 * time, "Times NumPy's": time / times[_PEER]}
        for name, time in times.items()
    ]
    return Table(rows, f"Each is the median of {len(rounds)} runs.")
