"""`parakh serve` with `default`, asked for one sentence at a time by one client, and by many at once."""

import asyncio
import json
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from statistics import median

from benchmarks import inputs
from benchmarks.commands import serving
from benchmarks.inputs import LANG, Pair
from benchmarks.section import Bench, Row, Table
from parakh.api.loading import DEFAULT_SOURCE_LANG

_MANY = 32
_WARM_UP, _ALONE, _TOGETHER = 2_000, 200, 19_800
_ROUNDS = 5
"""One client and many take turns, so that both meet the caches in the same state."""
_LENGTH = re.compile(rb"content-length: (\d+)")


@dataclass
class _Load:
    """What some clients saw, and what it cost the server."""

    waits: list[float] = field(default_factory=list)
    errors: int = 0
    seconds: float = 0.0
    server_seconds: float = 0.0


def measure(bench: Bench) -> Table:
    corpus = inputs.corpus(bench.data, LANG)
    pairs = cycle(corpus)
    with serving(["--lang", LANG]) as (server, port):

        def ask(clients: int, count: int, load: _Load) -> None:
            requests = [_request(pair) for pair in islice(pairs, bench.sized(count))]
            start, used = time.perf_counter(), sum(server.cpu_times()[:2])
            asyncio.run(_ask(port, clients, requests, load))
            load.seconds += time.perf_counter() - start
            load.server_seconds += sum(server.cpu_times()[:2]) - used

        ask(_MANY, _WARM_UP, _Load())
        alone, together, memory = _Load(), _Load(), [server.memory_info().rss]
        for _ in range(_ROUNDS):
            ask(1, _ALONE, alone)
            ask(_MANY, _TOGETHER, together)
            memory.append(server.memory_info().rss)
    sent, sizes = len(alone.waits) + len(together.waits), ", ".join(f"{size / 1e6:.0f}" for size in memory)
    note = (
        f"The server's resident memory, after {bench.sized(_WARM_UP):,} requests to warm it and then after "
        f"each {sent // _ROUNDS:,}, was {sizes} MB. The {len(corpus):,} sentences repeat."
    )
    return Table([_row(1, alone, alone), _row(_MANY, together, alone)], note)


def _row(clients: int, load: _Load, alone: _Load) -> Row:
    count = len(load.waits)
    return {
        "Clients": clients,
        "Requests": count,
        "Errors": load.errors,
        "Median, ms": 1000 * median(load.waits),
        "99th percentile, ms": 1000 * sorted(load.waits)[int(0.99 * count)],
        "Requests a second": count / load.seconds,
        "Times one client's": count / load.seconds / (len(alone.waits) / alone.seconds),
        "Server's CPU, ms each": 1000 * load.server_seconds / count,
    }


def _request(pair: Pair) -> bytes:
    # A few of the corpus's sources are in another script, which is refused unless their language is stated.
    languages = {"lang": LANG, "source_lang": DEFAULT_SOURCE_LANG}
    body = json.dumps({"sources": [pair["source"]], "translations": [pair["translation"]], **languages})
    headers = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    return f"POST /score HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode()


async def _ask(port: int, clients: int, requests: Sequence[bytes], load: _Load) -> None:
    unsent = iter(requests)
    await asyncio.gather(*(_client(port, unsent, load) for _ in range(clients)))


async def _client(port: int, requests: Iterator[bytes], load: _Load) -> None:
    """It writes HTTP itself, since a client library would take as much of the machine as the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for request in requests:
        start = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        answer = json.loads(await reader.readexactly(int(_LENGTH.findall(head)[0])))
        load.waits.append(time.perf_counter() - start)
        load.errors += len(answer.get("rows", ())) != 1
    writer.close()
    await writer.wait_closed()
