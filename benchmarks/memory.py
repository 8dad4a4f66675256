"""The peak memory of `score` with `default`, on all cores, as the rows grow tenfold."""

import random
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice

import psutil

from benchmarks import inputs
from benchmarks.commands import PARAKH, Command, time_parakh
from benchmarks.inputs import FORMATS, LANG, TEXT, Pair
from benchmarks.section import Bench, Row, Table

_ROWS = (100_000, 1_000_000)
_SECONDS_BETWEEN_LOOKS = 0.2


def measure(bench: Bench, form: str) -> Table:
    corpus = inputs.corpus(bench.data, LANG)
    output = bench.scratch / f"scored.{'tsv' if form == TEXT else form}"

    def arguments(count: int) -> Command:
        files = inputs.write_pairs(islice(with_new_words(corpus), count), bench.scratch, form)
        return ["score", *files, "--lang", LANG, "--output", output]

    time_parakh(arguments(1))  # The first use of a language derives its models.
    rows: list[Row] = []
    for count in map(bench.sized, _ROWS):
        peak, processes = peak_memory([*PARAKH, *arguments(count)])
        rows.append({"Format": FORMATS[form], "Rows": count, "Processes": processes, "Peak, MB": peak / 1e6})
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


def peak_memory(command: Command) -> tuple[int, int]:
    """The most bytes that a command and its descendants held at once, and the most processes.

    Proportional set sizes add up to the whole, with a page that several of them share counted once.
    """
    peak = processes = 0
    with psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as root:
        while root.poll() is None:
            with suppress(psutil.NoSuchProcess):
                tree = [root, *root.children(recursive=True)]
                peak = max(peak, sum(process.memory_full_info().pss for process in tree))
                processes = max(processes, len(tree))
            time.sleep(_SECONDS_BETWEEN_LOOKS)
    if root.returncode:
        raise subprocess.CalledProcessError(root.returncode, command)
    return peak, processes
