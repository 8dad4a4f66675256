"""The peak memory of `score` on all cores, as the rows grow tenfold, and what a further worker adds."""

import random
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import NamedTuple

import psutil

from benchmarks import inputs
from benchmarks.commands import PARAKH, Command, time_parakh
from benchmarks.inputs import FORMATS, LANG, TEXT, Pair
from benchmarks.section import Bench, Row, Table

_ROWS = {"default": (100_000, 1_000_000), "accurate": (1_000,)}
_SECONDS_BETWEEN_LOOKS = 0.2


class Peak(NamedTuple):
    """The most that a command and its descendants held at once."""

    total: int  # In bytes. Proportional set sizes add up to the whole, with a shared page counted once.
    worker: int  # The bytes that one descendant shared with no other process: what it adds to the total.
    processes: int


def measure(bench: Bench, form: str, pipeline: str = "default") -> Table:
    corpus = inputs.corpus(bench.data, LANG)
    output = bench.scratch / f"scored.{'tsv' if form == TEXT else form}"

    def arguments(count: int) -> Command:
        files = inputs.write_pairs(islice(with_new_words(corpus), count), bench.scratch, form)
        return ["score", *files, "--pipeline", pipeline, "--lang", LANG, "--output", output]

    time_parakh(arguments(1))  # The first use of a language derives its models.
    rows: list[Row] = []
    for count in map(bench.sized, _ROWS[pipeline]):
        peak = peak_memory([*PARAKH, *arguments(count)])
        rows.append(
            {
                "Pipeline": f"`{pipeline}`",
                "Format": FORMATS[form],
                "Rows": count,
                "Processes": peak.processes,
                "Peak, MB": peak.total / 1e6,
                "A further worker adds, MB": peak.worker / 1e6 or None,
            }
        )
    return Table(rows)


def with_new_words(corpus: Sequence[Pair]) -> Iterator[Pair]:
    """The rows over and over. On each side, one word is given the end of some other, to make a new one."""
    chance = random.Random(0)
    known = {side: sorted({word for pair in corpus for word in pair[side].split()}) for side in corpus[0]}

    def changed(text: str, others: list[str]) -> str:
        words = text.split()
        at, other = chance.randrange(len(words)), chance.choice(others)
        words[at] += other[len(other) // 2 :]
        return " ".join(words)

    for pair in cycle(corpus):
        yield {side: changed(text, known[side]) for side, text in pair.items()}


def peak_memory(command: Command) -> Peak:
    peak = Peak(0, 0, 0)
    with psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as root:
        while root.poll() is None:
            with suppress(psutil.NoSuchProcess):
                tree = [process.memory_full_info() for process in (root, *root.children(recursive=True))]
                worker = max((one.uss for one in tree[1:]), default=0)
                peak = Peak(*map(max, peak, (sum(one.pss for one in tree), worker, len(tree))))
            time.sleep(_SECONDS_BETWEEN_LOOKS)
    if root.returncode:
        raise subprocess.CalledProcessError(root.returncode, command)
    return peak
