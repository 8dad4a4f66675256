"""Commands that are nearly all start-up, beside importing NumPy."""

import sys
from functools import partial
from statistics import median
from tempfile import mkdtemp

from benchmarks.commands import PARAKH, Command, run
from benchmarks.section import ROOT, Bench, Row, Table, seconds
from parakh.support.cache import CACHE_VARIABLE

_RUNS = 7
_PEER = '`python -c "import numpy"`'
_LATER, _FIRST = "The same, run again", "`parakh rank`, on the example, with an empty cache"
_EXAMPLE = [ROOT / "examples/source.en", *sorted(ROOT.glob("examples/*.hi"))]
_COMMANDS: dict[str, Command] = {
    _PEER: [sys.executable, "-c", "import numpy"],
    "`parakh --help`": [*PARAKH, "--help"],
    _FIRST: [*PARAKH, "rank", *_EXAMPLE],
    _LATER: [*PARAKH, "rank", *_EXAMPLE],
}


def measure(bench: Bench) -> Table:
    def take_turns() -> dict[str, float]:
        """So that a busy moment slows the commands alike."""
        cache = {CACHE_VARIABLE: mkdtemp(dir=bench.scratch)}
        return {name: seconds(partial(run, command, variables=cache)) for name, command in _COMMANDS.items()}

    # The first round only reads the files from the disk.
    _, *rounds = (take_turns() for _ in range(1 + bench.sized(_RUNS)))
    times = {name: median(taken[name] for taken in rounds) for name in _COMMANDS}
    rows: list[Row] = [
        {"Command": name, "Milliseconds": 1000 * time, "Times NumPy's": time / times[_PEER]}
        for name, time in times.items()
    ]
    ratio = times[_FIRST] / times[_LATER]
    return Table(
        rows, f"Each is the median of {len(rounds)} runs. A first run takes {ratio:.1f} times a later one."
    )
