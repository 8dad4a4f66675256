"""Times a feature from the command line, from Python and through the service, on inputs of three sizes."""

import json
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from multiprocessing import get_context
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, NamedTuple

import parakh
from benchmarks.commands import Command, serving, time_parakh
from benchmarks.inputs import LANG, Pair, slices
from benchmarks.section import Bench, Row, seconds

_SIZES = ("one", "usual", "×10")


class Request(NamedTuple):
    path: str
    body: dict[str, Any]
    options: Command = ()  # Those that the server needs.


class Task(NamedTuple):
    """One piece of work, as arguments of the command line and, where there is one, a call and a request."""

    arguments: Command
    call: Callable[[], object] | None = None
    request: Request | None = None
    given: str = ""  # The command's standard input.


class Feature(NamedTuple):
    name: str
    make: Callable[[list[Pair], Path], Task]  # Writes the pairs into an empty folder.
    pairs: Sequence[Pair]
    usual: int
    one: int = 1  # The rows of one sentence, or the fewest that the feature accepts.


def job_task(folder: Path, **job: Any) -> Task:
    """Options become a job, so a job file takes the same path as they do."""
    path = folder / "job.yaml"
    path.write_text(json.dumps({"lang": LANG, **job}, default=str), encoding="utf-8")
    return Task(["run", path], partial(parakh.run, path))


def time_feature(feature: Feature, bench: Bench) -> Row:
    usual = feature.one * bench.sized(feature.usual // feature.one)
    parts = list(slices(feature.pairs, [feature.one, feature.one, usual, 10 * usual]))

    def tasks() -> list[Task]:
        return [feature.make(pairs, Path(mkdtemp(dir=bench.scratch))) for pairs in parts]

    # Python goes first, since its untimed call also derives any models that the cache lacks.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        calls = process.submit(_time_calls, [task.call for task in tasks()]).result()
    commands = [time_parakh(task.arguments, task.given) for task in tasks()[1:]]
    requests = [task.request for task in tasks() if task.request]
    *_, before, last = list(filter(None, calls)) or commands
    return {
        "Feature": feature.name,
        "Rows": " / ".join(f"{len(pairs):,}" for pairs in parts[1:]),
        **{f"Command, {size}": time for size, time in zip(_SIZES, commands, strict=True)},
        **{f"Python, {size}": time for size, time in zip(_SIZES, calls, strict=True)},
        **{f"Service, {size}": time for size, time in zip(_SIZES, _time_requests(requests), strict=False)},
        "Growth": last / before,
    }


def _time_calls(calls: Sequence[Callable[[], object] | None]) -> list[float | None]:
    """All but the first, which loads the models."""
    logging.disable()
    return [seconds(call) if call else None for call in calls][1:]


def _time_requests(requests: Sequence[Request]) -> list[float]:
    """The same for requests, to a server of their own."""
    if not requests:
        return []
    with serving(["--lang", LANG, *requests[0].options]) as (_, port):
        return [seconds(partial(_post, port, one.path, json.dumps(one.body))) for one in requests][1:]


def _post(port: int, path: str, body: str) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", path, body, {"Content-Type": "application/json"})
        last_line = connection.getresponse().read().splitlines()[-1]
    # A job on files has sent its status long before it can fail.
    if last_line.startswith(b'{"detail"'):
        raise RuntimeError(f"{path} failed: {last_line.decode()}")
