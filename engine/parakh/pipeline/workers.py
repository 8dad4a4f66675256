"""Runs batches on the machine's cores, in order and in bounded memory."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from typing import Any, TypeVar

from parakh.plugin.vocabulary import remember_at_most
from parakh.support.errors import ParakhError

_Batch = TypeVar("_Batch")
_Result = TypeVar("_Result")
_MOST_WORKERS = 16
"""One process reads and writes for all, and cannot feed more than about this many."""
_WORDS_OF_A_WORKER = 17_000
"""Fewer than a lone process remembers, which keeps each worker under 100 MB."""

_work: Callable[[Any], Any]


def all_cores() -> int:
    return min(len(os.sched_getaffinity(0)), _MOST_WORKERS) if sys.platform == "linux" else 1


def map_batches(
    work: Callable[[_Batch], _Result], batches: Iterable[_Batch], workers: int
) -> Iterator[_Result]:
    """`map`, in forked processes that share the loaded models. Only Linux forks safely, so only there."""
    batches = iter(batches)
    first = list(islice(batches, workers))
    if (workers := len(first)) < 2 or sys.platform != "linux":
        yield from map(work, chain(first, batches))
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (work,))
    waiting: deque[Future[_Result]] = deque()
    try:
        for batch in chain(first, batches):
            waiting.append(pool.submit(_run_in_worker, batch))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenProcessPool as error:
        message = "a scoring process was killed, perhaps for lack of memory"
        raise ParakhError(f"{message}; run again with fewer --workers") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    remember_at_most(_WORDS_OF_A_WORKER)
    gc.freeze()  # A collection writes to every object, and so would copy the pages shared with the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for all.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_in_worker(batch: Any) -> Any:
    return _work(batch)
