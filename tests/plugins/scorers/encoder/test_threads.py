import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

torch = pytest.importorskip("torch")

from parakh_plugins.neural.threads import in_parallel, one_thread

CPU = torch.device("cpu")


@pytest.fixture(autouse=True)
def four_threads():
    threads = torch.get_num_threads()
    torch.set_num_threads(4)
    yield
    torch.set_num_threads(threads)


def threads_of_a_new_thread():
    with ThreadPoolExecutor() as pool:
        return pool.submit(torch.get_num_threads).result()


@pytest.mark.parametrize(("batches", "at_once", "each"), [(8, 4, 1), (2, 2, 2), (1, 1, 4)])
def test_batches_share_the_threads_and_keep_their_order(batches, at_once, each):
    together = threading.Barrier(at_once, timeout=60)

    def work(batch):
        together.wait()
        return batch, torch.get_num_threads(), torch.is_grad_enabled()

    with torch.no_grad():
        found = list(in_parallel(work, range(batches), CPU))
    assert found == [(batch, each, False) for batch in range(batches)]


def test_an_error_reaches_the_caller_and_later_threads_have_every_core():
    with pytest.raises(ZeroDivisionError):
        list(in_parallel(lambda batch: 1 / batch, range(8), CPU))
    assert threads_of_a_new_thread() == 4


def test_a_thread_that_starts_during_the_work_has_every_core():
    together = threading.Barrier(2, timeout=60)

    def work(_batch):
        together.wait()
        return threads_of_a_new_thread()

    assert list(in_parallel(work, range(2), CPU)) == [4, 4]
    with one_thread():
        assert threads_of_a_new_thread() == 4


def test_one_thread_gives_the_others_back_even_after_an_error():
    with one_thread():
        assert torch.get_num_threads() == 1
    with pytest.raises(KeyError), one_thread():
        raise KeyError
    assert torch.get_num_threads() == 4


def test_a_gpu_is_fed_by_one_thread():
    found = in_parallel(lambda _: threading.get_ident(), range(8), torch.device("cuda"))
    assert set(found) == {threading.get_ident()}
