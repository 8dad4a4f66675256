import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import parakh
from parakh import ParakhError
from parakh.pipeline.workers import spread


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks workers")
def test_a_killed_worker_is_explained():
    with pytest.raises(ParakhError, match="fewer --workers"):
        list(spread(lambda _batch: os.kill(os.getpid(), signal.SIGKILL), range(4), workers=2))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks workers")
def test_no_worker_inherits_a_lock_from_another_threads_batch():
    lock, taken = threading.Lock(), threading.Event()

    def hold(_batch):
        with lock:
            taken.set()
            time.sleep(0.3)

    with ThreadPoolExecutor(1) as other:
        other.submit(list, spread(hold, [0], workers=1))
        taken.wait()
        assert not any(spread(lambda _batch: lock.locked(), range(4), workers=2))


def test_threads_that_share_a_pipeline_get_what_each_asked_for(example):
    sources, outputs = example

    def unmatched(explain):
        judged = parakh.score(sources * 3, outputs["tapti"] * 3, lang="hi", explain=explain)
        return [one.unmatched for one in judged]

    asked = [True, False] * 6
    expected = list(map(unmatched, asked[:2])) * 6
    assert any(expected[0])
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(unmatched, asked)) == expected
