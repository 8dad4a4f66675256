"""Reading each format and writing it back with a score, apart from the scoring, beside a quick library."""

from functools import partial
from pathlib import Path

from benchmarks import inputs
from benchmarks.format_peers import PEERS, Score
from benchmarks.section import Bench, Row, Table, seconds
from parakh.api.loading import load_workspace
from parakh.tables import find_columns, read_table, write_table

_ROWS = 10_000
_RUNS = 2  # The first also imports.


def measure(bench: Bench) -> Table:
    pairs = inputs.corpus(bench.data, inputs.LANG)[: bench.sized(_ROWS)]
    rows: list[Row] = []
    for form, (peer, theirs) in PEERS.items():
        (given,) = inputs.write_pairs(pairs, bench.scratch, form)
        task = given, given.with_stem("scored"), _stand_in
        own_rate, peer_rate = (
            len(pairs) / min(seconds(partial(work, *task)) for _ in range(_RUNS)) for work in (ours, theirs)
        )
        rows.append(
            {
                "Format": inputs.FORMATS[form],
                "Rows a second": own_rate,
                "Peer": peer,
                "Peer's": peer_rate,
                "Times as fast": own_rate / peer_rate,
            }
        )
    return Table(rows, f"Each is the better of {_RUNS} runs on {len(pairs):,} Hindi rows, in one process.")


def ours(given: Path, output: Path, score: Score) -> None:
    registry = load_workspace().registry
    table = read_table(given, registry)
    text = find_columns(table, {}).text
    rows = ((row, {"qe_score": score(text(row, "source"), text(row, "translation"))}) for row in table.rows())
    write_table(output, table, rows, ["qe_score"], registry)


def _stand_in(source: str, translation: str) -> float:
    return len(translation) / (len(source) + 1)
