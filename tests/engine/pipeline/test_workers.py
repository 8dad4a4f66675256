import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import parakh
from parakh import ParakhError
from parakh.config.registry import Registry
from parakh.pipeline.runner import Pipeline
from parakh.pipeline.spec import load_spec
from parakh.pipeline.workers import map_batches
from parakh.workspace import Workspace


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks workers")
def test_a_killed_worker_is_explained():
    with pytest.raises(ParakhError, match="fewer --workers"):
        list(map_batches(lambda _batch: os.kill(os.getpid(), signal.SIGKILL), range(4), workers=2))


def test_two_threads_score_at_once():
    both = threading.Barrier(2, timeout=30)
    with ThreadPoolExecutor(2) as threads:
        places = threads.map(
            lambda _: next(map_batches(lambda _batch: both.wait(), [0], workers=1)), range(2)
        )
        assert sorted(places) == [0, 1]


def test_a_scorer_on_a_gpu_works_while_the_others_do(english, hindi, write):
    both = threading.Barrier(2, timeout=30)

    class Waiting(parakh.Scorer):
        columns = {"value": parakh.Column("always 1")}

        def score(self, batch):
            both.wait()
            return parakh.Signals({"value": [1.0] * len(batch.pairs)})

    class Plugin:
        @parakh.hookimpl
        def parakh_scorers(self):
            return {"cpu": Waiting, "gpu": type("OnGpu", (Waiting,), {"batch_scale": 8})}

    workspace = Workspace(registry=Registry({"toy": Plugin()}))
    spec = load_spec(write("both.yaml", "scorers: {cpu: cpu, gpu: gpu}"), workspace.registry)
    found = Pipeline(spec, english, hindi, workspace).measure(
        parakh.Batch.of_pairs([(english.analyze("Go"), hindi.analyze("जाओ"))])
    )
    assert found.values["cpu"] == found.values["gpu"] == [1.0]


def test_a_lone_scorer_works_in_the_thread_that_ctrl_c_reaches(english, hindi, write):
    class Placed(parakh.Scorer):
        columns = {"here": parakh.Column("1 in the caller's thread")}
        batch_scale = 4

        def score(self, batch):
            return parakh.Signals({"here": [float(threading.get_ident() == caller)] * len(batch.pairs)})

    class Plugin:
        @parakh.hookimpl
        def parakh_scorers(self):
            return {"placed": Placed}

    caller, workspace = threading.get_ident(), Workspace(registry=Registry({"toy": Plugin()}))
    spec = load_spec(write("lone.yaml", "scorers: {placed: placed}"), workspace.registry)
    found = Pipeline(spec, english, hindi, workspace).measure(
        parakh.Batch.of_pairs([(english.analyze("Go"), hindi.analyze("जाओ"))])
    )
    assert found.values["placed"] == [1.0]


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
