"""`score` and `rank`, from file to file, beside COMET."""

from collections.abc import Iterator
from itertools import starmap
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import inputs, peer
from benchmarks.commands import Command, time_parakh
from benchmarks.inputs import ENGINES, Pair
from benchmarks.section import Bench, Row, Table

LANGUAGES = ("hi", "mr", "ta")
_MOST_ROWS = 10_000
_RUNS = {"default": 3, "accurate": 1}
_MADE_SEGMENTS = 1000
_PEER_BATCHES = 3


class Case(NamedTuple):
    verb: str
    name: str
    files: dict[str, list[Pair]]  # By language.
    pipelines: tuple[str, ...] = ("default",)
    with_start_up: bool = True


def measure(bench: Bench) -> Table:
    cases = list(make_cases(bench))
    samples = [peer.sample(list(case.files.values()), bench.sized(_PEER_BATCHES)) for case in cases]
    timing = peer.time_samples(bench.comet, samples)
    _prepare_models(cases[0], bench.scratch)
    rows = [
        _row(case, pipeline, len(sample) / seconds, bench.scratch)
        for case, sample, seconds in zip(cases, samples, timing.seconds, strict=True)
        for pipeline in case.pipelines
    ]
    return Table(
        rows,
        f"The peer is {timing.versions}, on {timing.threads} threads, timed on {len(samples[0])} pairs of "
        f"each input. Its loading, which is not counted, took {timing.loading:.0f} s.",
    )


def make_cases(bench: Bench) -> Iterator[Case]:
    def part(pairs: list[Pair], step: int = 1) -> list[Pair]:
        return pairs[: step * bench.sized(len(pairs) // step)]

    data, segments = bench.data, bench.sized(_MADE_SEGMENTS)
    unseen = {lang: part(inputs.unseen(data, lang)[:_MOST_ROWS]) for lang in LANGUAGES}
    yield Case("score", "All rated outputs", unseen, with_start_up=False)
    dev = {lang: part(inputs.rated(data, lang, "dev")) for lang in LANGUAGES}
    yield Case("score", "Development sets", dev, tuple(_RUNS))
    real = {lang: part(inputs.real_engines(data, lang), ENGINES) for lang in LANGUAGES}
    yield Case("rank", "Six real engines", real)
    made = {lang: inputs.made_engines(data, lang, segments) for lang in LANGUAGES}
    yield Case("rank", "Six made engines", made)


def arguments(verb: str, pipeline: str, lang: str, pairs: list[Pair], folder: Path) -> Command:
    output: Command = ["--output", folder / "scored.jsonl"] if verb == "score" else []
    return [verb, *inputs.write_pairs(pairs, folder), "--pipeline", pipeline, "--lang", lang, *output]


def _prepare_models(case: Case, folder: Path) -> None:
    """A language's first use derives its models, and `accurate` downloads its encoder."""
    for pipeline in _RUNS:
        for lang, pairs in case.files.items():
            time_parakh(arguments("score", pipeline, lang, pairs[:1], folder))


def _row(case: Case, pipeline: str, peer_rate: float, folder: Path) -> Row:
    def seconds(lang: str, pairs: list[Pair]) -> float:
        command = arguments(case.verb, pipeline, lang, pairs, folder)
        return median(time_parakh(command) for _ in range(_RUNS[pipeline]))

    count, total = sum(map(len, case.files.values())), sum(starmap(seconds, case.files.items()))
    if not case.with_start_up:
        total -= sum(seconds(lang, pairs[:1]) for lang, pairs in case.files.items())
    rate = count / total
    return {
        "Command": f"`{case.verb}`",
        "Pipeline": f"`{pipeline}`",
        "Input": case.name,
        "Pairs a file": round(count / len(case.files)),
        "Start-up": "Counted" if case.with_start_up else "Left out",
        "Pairs a second": rate,
        "COMET's": peer_rate,
        "Times as fast": rate / peer_rate,
    }
