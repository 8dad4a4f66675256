"""Spreads batches over the CPU's cores."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

import torch

from parakh_plugins.neural.devices import is_gpu

_Batch = TypeVar("_Batch")
_Result = TypeVar("_Result")


@contextmanager
def one_thread() -> Iterator[None]:
    """For many small operations. If split, each would wait its turn on any core that another program has."""
    threads = torch.get_num_threads()
    _limit_this_thread(1, usual=threads)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def in_parallel(
    function: Callable[[_Batch], _Result], batches: Iterable[_Batch], device: torch.device
) -> Iterator[_Result]:
    """As `map`, but on the CPU each of torch's threads takes whole batches.

    By itself torch splits each operation. Most are too small for that, and all wait for the slowest core.
    """
    batches, threads, gradients = list(batches), torch.get_num_threads(), torch.is_grad_enabled()
    workers = min(threads, len(batches))
    if workers < 2 or is_gpu(device):
        yield from map(function, batches)
        return

    def start() -> None:
        torch.get_num_threads()  # torch sets a thread up on first use, which would undo the next line.
        _limit_this_thread(threads // workers, usual=threads)
        torch.set_grad_enabled(gradients)

    with ThreadPoolExecutor(workers, initializer=start) as pool:
        yield from pool.map(function, batches)


def _limit_this_thread(threads: int, *, usual: int) -> None:
    """A new thread, such as the service's, keeps the number that was set last. So another sets it back."""
    torch.set_num_threads(threads)
    other = Thread(target=torch.set_num_threads, args=(usual,))
    other.start()
    other.join()
