"""Real schedulers and worker processes on 127.0.0.1. `watch` blocks and records any other address."""

import json
import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import dask.config
import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from distributed import Client, Nanny, Scheduler, SpecCluster

from parakh import ParakhError, Scorer, score_folder
from parakh.shards import local

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

WATCH = Path(__file__).with_name("watch")
LOOPBACK = "127.0.0.1"


def sockets(folder):
    return list(map(json.loads, (folder / "sockets.jsonl").read_text().splitlines()))


def unexpected(messages):
    usual = ("The translations seem", "Preparing models", "Scoring shards")
    return [line for line in messages.splitlines() if line and not line.startswith(usual)]


@pytest.fixture(scope="module", autouse=True)
def watch(tmp_path_factory):
    """The guard of this process. Those that it starts load their own."""
    folder = tmp_path_factory.mktemp("watch")
    (folder / "sockets.jsonl").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARAKH_TEST_WATCH", str(folder))
        patch.setenv("PYTHONPATH", str(WATCH), prepend=os.pathsep)
        spec = spec_from_file_location("watch", WATCH / "sitecustomize.py")
        spec.loader.exec_module(module := module_from_spec(spec))
        yield module.watch
    assert {host for _, host, _ in sockets(folder)} <= {LOOPBACK}


@pytest.fixture(scope="module")
def existing(watch, tmp_path_factory):
    """Somebody's cluster. One worker has several threads, and the other declares a GPU."""
    folder = tmp_path_factory.mktemp("cluster")
    listening = {
        "host": LOOPBACK,
        "protocol": "tcp://",
        "dashboard": False,
        "dashboard_address": f"{LOOPBACK}:0",
    }
    # Giving up at the first death makes a fatal shard quick to test.
    scheduler = listening | {
        "port": 0,
        "scheduler_file": str(folder / "scheduler.json"),
        "allowed_failures": 0,
    }
    common = listening | {"local_directory": str(folder), "silence_logs": logging.CRITICAL}
    own = {"threads": {"nthreads": 3}, "gpu": {"nthreads": 1, "resources": {"GPU": 1}}}
    workers = {name: {"cls": Nanny, "options": common | options} for name, options in own.items()}
    with (
        dask.config.set(
            {"distributed.nanny.pre-spawn-environ": {}, "distributed.deploy.lost-worker-timeout": "1h"}
        ),
        SpecCluster(workers, {"cls": Scheduler, "options": scheduler}) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture
def start(tmp_path, corpus, output):
    """Starts the command on a local cluster, as a terminal would, with a record of sockets of its own."""
    started = []

    def start_command():
        command = [
            sys.executable,
            "-m",
            "parakh",
            "score",
            corpus.name,
            "-o",
            output.name,
            "--cluster",
            "local",
        ]
        variables = os.environ | {"PARAKH_TEST_WATCH": str(tmp_path)}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(
            subprocess.Popen(
                [*command, "--workers", "2"], cwd=tmp_path, env=variables, process_group=0, **pipes
            )
        )
        return started[-1]

    yield start_command
    for process in started:
        process.kill()
    assert {host for _, host, _ in sockets(tmp_path)} == {LOOPBACK}


def test_the_guard_blocks_and_records_another_address(watch, tmp_path, monkeypatch):
    monkeypatch.setenv("PARAKH_TEST_WATCH", str(tmp_path))
    with pytest.raises(PermissionError):
        watch("socket.connect", (None, ("elsewhere.invalid", 80)))  # Only the event: no socket is opened.
    assert sockets(tmp_path) == [["socket.connect", "elsewhere.invalid", os.getpid()]]


def test_a_local_cluster_loses_no_row_to_a_killed_worker(start, corpus, output, rows, results, one_by_one):
    pq.write_table(pa.Table.from_pylist(rows), corpus / "once.parquet")
    process = start()
    out, err = process.communicate(timeout=200)
    assert process.returncode == 0, err
    assert unexpected(err) == []
    assert (corpus.parent / "once.deaths").exists()
    assert "240 translations" in out
    assert results(output) == one_by_one(corpus)
    # The command with its scheduler and nannies, and at least the two workers.
    assert len({pid for event, _, pid in sockets(corpus.parent) if event == "socket.bind"}) >= 3
    assert score_folder(corpus, output).skipped == 4


def test_a_local_cluster_serves_no_page_and_ends_cleanly_on_ctrl_c(
    start, corpus, output, write, rows, results
):
    write("corpus/long.jsonl", [row | {"source": f"{row['source']} {n}"} for n in range(250) for row in rows])
    process = start()
    while not ((output / "a.jsonl").exists() or (output / "b.jsonl").exists()):
        assert process.poll() is None, process.communicate()
        time.sleep(0.05)
    family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
    servers = [one.laddr for member in family for one in member.net_connections() if one.status == "LISTEN"]
    assert {server.ip for server in servers} == {LOOPBACK}
    # The scheduler and each worker have an HTTP server. They and the nannies also listen, under TLS.
    assert sorted(answer(server.port) for server in servers) == ["404"] * 3 + ["refused"] * 5
    os.killpg(process.pid, signal.SIGINT)
    _, err = process.communicate(timeout=60)
    assert (process.returncode, unexpected(err)) == (130, [])
    alive = psutil.wait_procs(family[1:], timeout=2)[1]
    assert [member for member in alive if member.status() != psutil.STATUS_ZOMBIE] == []
    assert set() < results(output).keys() <= {"a.jsonl", "b.jsonl", "c.jsonl"}
    assert not (output / "_SUCCESS").exists()


def answer(port):
    connection = HTTPConnection(LOOPBACK, port, timeout=30)
    try:
        connection.request("GET", "/health")
        return str(connection.getresponse().status)
    except ConnectionError:
        return "refused"
    finally:
        connection.close()


def test_an_existing_cluster_by_address_file_or_client(
    existing, cli, corpus, output, write, results, one_by_one, monkeypatch
):
    mine = write("mine.yaml", "extends: default\n")
    monkeypatch.chdir(corpus.parent)
    arguments = ["corpus", "-o", "scored", "-p", "mine.yaml", "--explain", "--json"]
    summary = cli("score", *arguments, "--cluster", existing.scheduler.address).json
    assert (summary["lang"], summary["rows"]) == ("hi", 120)
    assert results(output) == one_by_one(corpus, pipeline=mine, explain=True)

    (output / "b.jsonl").unlink()
    shutil.copy(existing.cluster.scheduler.scheduler_file, "scheduler.json")
    keys = "task: score\ntable: ../corpus\noutput: ../scored\npipeline: ../mine.yaml\nexplain: true\n"
    job = write("jobs/job.yaml", f"{keys}cluster: ../scheduler.json\n")
    assert cli("run", job, "--json").json == summary | {"skipped": 2}

    mine.write_text("extends: default\nscorers: {checks: {caps: {numbers: 10}}}\n")
    changed = score_folder(corpus, output, cluster=existing, pipeline=mine, explain=True)
    assert (changed.skipped, changed.signature == summary["signature"]) == (0, False)
    assert results(output) == one_by_one(corpus, pipeline=mine, explain=True)
    assert existing.status == "running"


def test_a_worker_loads_the_pipeline_once_and_takes_one_shard_at_a_time(
    existing, corpus, output, write, rows
):
    def spy():
        from parakh.pipeline.runner import Pipeline

        load, judge, seen = Pipeline.__init__, Pipeline.judge, []

        def loading(*arguments):
            seen.append("load")
            load(*arguments)

        def judging(*arguments):
            seen.append("(")
            time.sleep(0.03)
            judgements = judge(*arguments)
            seen.append(")")
            return judgements

        def finish():
            Pipeline.__init__, Pipeline.judge = load, judge
            return "".join(seen)

        Pipeline.__init__, Pipeline.judge, sys.finish_spying = loading, judging, finish

    for number in range(9):
        write(f"corpus/{number}.jsonl", rows[:2])
    existing.run(spy)
    score_folder(corpus, output, cluster=existing.cluster, pipeline=write("new.yaml", "extends: checks\n"))
    seen = existing.run(lambda: sys.finish_spying()).values()
    assert [events.replace("()", "") for events in seen] == ["load", "load"]
    assert sum(events.count("()") for events in seen) >= 12


def test_a_neural_pipeline_goes_only_to_workers_with_a_gpu(existing, corpus, output, workspace, monkeypatch):
    def scored_by_each():
        return existing.run(lambda dask_worker: (dask_worker.name, dask_worker.state.executed_count)).values()

    monkeypatch.setattr(workspace.registry.load("scorers", "checks", Scorer), "threaded", True)
    before = dict(scored_by_each())
    score_folder(corpus, output, cluster=existing, pipeline="checks")
    assert {name: count - before[name] for name, count in scored_by_each()} == {"threads": 0, "gpu": 3}


def test_a_worker_with_another_pack_is_refused(existing, corpus, output, root, tmp_path, results):
    pack = shutil.copytree(root / "lexicons" / "en", tmp_path / "packs" / "en")
    with (pack / "language.yaml").open("a") as manifest:
        manifest.write("\n# Edited on this machine.\n")
    existing.run(lambda: os.environ.update(PARAKH_LANG_DIR=str(pack)))
    try:
        with pytest.raises(
            ParakhError, match=r"the worker tcp://\S+ is refused: its signature is parakh:.*hash"
        ):
            score_folder(corpus, output, cluster=existing, pipeline="checks")
    finally:
        existing.run(lambda: os.environ.pop("PARAKH_LANG_DIR"))
    assert results(output) == {}


def test_a_worker_with_another_parakh_is_refused(existing, corpus, output, monkeypatch):
    monkeypatch.setattr("parakh.shards.cluster.__version__", "9.0")
    with pytest.raises(ParakhError, match=r"is refused: it has parakh \S+; install parakh 9\.0 there"):
        score_folder(corpus, output, cluster=existing, pipeline="checks")


def test_a_shard_that_is_bad_or_kills_every_worker_fails_alone(
    existing, corpus, output, write, rows, results, caplog
):
    write("corpus/broken.jsonl", "{")
    write("corpus/fatal.jsonl", rows[:2])
    with pytest.raises(ParakhError, match=r"fatal\.jsonl: every worker that took this shard died.*2 of 5"):
        score_folder(corpus, output, cluster=existing, pipeline="checks")
    assert "broken.jsonl:1: this row is not valid JSON" in caplog.text
    assert list(results(output)) == ["a.jsonl", "b.jsonl", "c.jsonl"]
    existing.wait_for_workers(2)


def test_a_cluster_that_is_not_there(corpus, output):
    with pytest.raises(ParakhError, match="'locl' is not a cluster; give 'local'"):
        score_folder(corpus, output, cluster="locl", pipeline="checks")
    with socket.socket() as held, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        held.bind((LOOPBACK, 0))  # Ours, and not listening.
        with pytest.raises(ParakhError, match="cannot connect to the scheduler tcp://127"):
            score_folder(
                corpus, output, cluster=f"tcp://{LOOPBACK}:{held.getsockname()[1]}", pipeline="checks"
            )


@pytest.mark.parametrize(
    ("workers", "shards", "neural", "gpus", "expected"),
    [
        (None, 99, False, [], [("1", None)] * 8),
        (None, 3, False, [], [("1", None)] * 3),
        (None, 99, True, [], [("8", None)]),
        (3, 99, True, [], [("2", None)] * 3),
        (None, 99, True, ["0", "2"], [("4", "0"), ("4", "2")]),
        (4, 99, True, ["0", "2"], [("2", "0"), ("2", "2")] * 2),
    ],
)
def test_eight_cores_and_any_gpus_are_shared_out(monkeypatch, workers, shards, neural, gpus, expected):
    monkeypatch.setattr(local, "CPU_COUNT", 8)
    shares = local.share_out(workers, shards, neural, gpus)
    assert [
        (one["env"]["OMP_NUM_THREADS"], one["env"].get("CUDA_VISIBLE_DEVICES")) for one in shares
    ] == expected
    assert all(one.get("resources") == ({"GPU": 1} if gpus else None) for one in shares)


@pytest.mark.parametrize(
    ("present", "variable", "expected"),
    [
        (3, None, ["0", "1", "2"]),
        (3, "2, 0", ["2", "0"]),
        (3, "GPU-8f6,1,-1,0", ["GPU-8f6", "1"]),
        (3, "", []),
        (0, "0", []),
    ],
)
def test_only_visible_gpus_are_used(monkeypatch, present, variable, expected):
    monkeypatch.setattr(local.nvml, "device_get_count", lambda: present)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    if variable is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", variable)
    assert local.visible_gpus() == expected
