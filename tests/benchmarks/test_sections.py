"""The benchmarks still fit the product. No time is judged."""

import sys
from collections import Counter
from importlib import import_module
from itertools import islice

import pytest

from benchmarks import features, formats, inputs, memory, peer, throughput, training
from benchmarks.__main__ import SECTIONS
from benchmarks.format_peers import PEERS
from benchmarks.section import Bench
from parakh.serve import schemas

_SCHEMAS = {
    "/score": schemas.ScoreRequest,
    "/rank": schemas.RankRequest,
    "/analyze": schemas.AnalyzeRequest,
    "/files": schemas.FilesRequest,
}


@pytest.fixture
def run_here(cli, monkeypatch):
    """Runs a command in this process, where the models are loaded already."""

    def run(arguments, given=""):
        outcome = cli(*arguments, stdin=given)
        assert outcome.status == 0, outcome.err

    monkeypatch.setattr(training, "run", lambda command: run(command[1:]))
    return run


@pytest.mark.parametrize("section", SECTIONS)
def test_every_section_has_a_module(section):
    assert callable(import_module(f"benchmarks.{SECTIONS[section][0]}").measure)


def test_every_feature_fits_its_interfaces(data, run_here, tmp_path):
    for number, feature in enumerate(features.features(data)):
        if "accurate" not in feature.name:  # It needs a download.
            task = feature.make(feature.pairs[: feature.one], tmp_path / str(number))
            run_here(task.arguments, task.given)
            # A job file is run alike by both.
            assert task.arguments[0] == "run" or not task.call or task.call() is not None
            if task.request:
                _SCHEMAS[task.request.path](**task.request.body)


def test_packs_and_models_train(data, run_here, tmp_path, monkeypatch):
    monkeypatch.setitem(training._ONE_EPOCH, "embedding_size", 4)
    monkeypatch.setattr(training, "_MODELS", dict(islice(training._MODELS.items(), 2)))
    for number, feature in enumerate(training.features(data, tmp_path)):
        run_here(feature.make(feature.pairs[: feature.one], tmp_path / str(number)).arguments)


def test_the_cases_of_throughput_run(data, run_here, tmp_path):
    for case in throughput.make_cases(Bench(data, tmp_path, scale=0.001)):
        run_here(throughput.arguments(case.verb, "default", "hi", case.files["hi"], tmp_path))


@pytest.mark.parametrize("form", PEERS)
def test_a_format_and_its_peer_read_the_same_pairs(form, data, tmp_path):
    pairs = inputs.corpus(data, "hi")[:5]
    (given,) = inputs.write_pairs(pairs, tmp_path, form)
    seen = []
    for work in (formats.ours, PEERS[form][1]):
        work(given, given.with_stem("scored"), lambda *pair: seen.append(pair) or 0.5)
    assert seen == [tuple(pair.values()) for pair in pairs] * 2


def test_inputs_are_distinct_and_leave_out_narrow_text(data):
    sources = [pair["source"] for pair in inputs.corpus(data, "hi")]
    assert len(set(sources)) == len(sources)
    assert "This is from talks." in sources
    assert "This is from bible." not in sources
    for rivals in (inputs.real_engines(data, "hi"), inputs.made_engines(data, "hi", 10)):
        assert set(Counter(row["source"] for row in rivals).values()) == {inputs.ENGINES}


def test_the_peer_is_given_whole_batches_from_short_to_long():
    pairs = [{"source": "a" * length, "translation": ""} for length in range(160, 0, -1)]
    lengths = [len(pair["source"]) for pair in peer.sample([pairs], 2)]
    assert lengths == [*range(33, 49), *range(113, 129)]


def test_rows_keep_bringing_new_words(data):
    rows = list(islice(memory.with_new_words(inputs.corpus(data, "hi")), 2000))
    for side in ("source", "translation"):
        earlier, later = (
            {word for row in half for word in row[side].split()} for half in (rows[:1000], rows[1000:])
        )
        assert len(later - earlier) > 500


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells shared pages apart")
def test_memory_counts_each_process_and_a_shared_page_once():
    program = """
import os, time
shared = b"x" * 100_000_000
child = os.fork()
own = b"y" * 50_000_000
os.wait() if child else time.sleep(1)
"""
    peak, worker, processes = memory.peak_memory([sys.executable, "-c", program])
    assert processes == 2
    assert 195e6 < peak < 250e6
    assert 49e6 < worker < 60e6
