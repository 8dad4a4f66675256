"""What a costly scorer is asked, and what it is not asked twice."""

import signal
import sys
import threading

import pytest

import parakh
from parakh import ParakhError
from parakh_plugins.scorers.coverage import Coverage
from tests.chat_server import errors

SOURCES, OUTPUTS = [f"Room {n} is open." for n in range(40)], [f"कमरा {n} खुला है।" for n in range(40)]
MINOR = ("खुला", "style/awkward", "minor")


def test_a_failure_late_in_a_run_loses_nothing_and_a_rerun_is_free(server, score):
    server.answer = lambda texts: (500, {}, "") if texts["source"] == SOURCES[38] else errors(MINOR)
    with pytest.raises(ParakhError):
        score(SOURCES, OUTPUTS, "retries: 0")
    server.requests.clear()
    server.answer = lambda texts: errors(MINOR)
    second = score(SOURCES, OUTPUTS, "timeout: 300, concurrency: 2")
    assert {one["source"] for one in server.requests} in ({SOURCES[38]}, set(SOURCES[38:]))
    server.requests.clear()
    assert list(score(SOURCES, OUTPUTS)) == list(second)
    assert not server.requests


@pytest.mark.parametrize("change", ["guidance: Be formal", "temperature: 1", "cache: false"])
def test_other_settings_ask_again(change, server, score):
    score(SOURCES[0], OUTPUTS[0])
    score(SOURCES[0], OUTPUTS[0], change)
    assert len(server.requests) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_waits_for_no_stalled_call_and_keeps_the_answers(server, score):
    released, answered = threading.Event(), threading.Event()

    def answer(texts):
        if texts["source"] == SOURCES[3]:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            released.wait(30)
            answered.set()
        return errors()

    server.answer, handler = answer, signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        score(SOURCES, OUTPUTS, "concurrency: 1")
    signal.signal(signal.SIGINT, handler)
    assert not answered.is_set()
    score(SOURCES[:3], OUTPUTS[:3])
    assert len(server.requests) == 4
    released.set()


def test_calls_overlap(server, score):
    together = threading.Barrier(4, timeout=30)
    server.answer = lambda texts: (together.wait(), errors())[1]
    assert not any(one.flags for one in score(SOURCES[:8], OUTPUTS[:8], "retries: 0"))


def test_engines_that_agree_cost_one_call(server, pipeline):
    server.answer = lambda texts: errors(
        *[("बंद", "accuracy/mistranslation", "major")] * ("बंद" in texts["translation"])
    )
    engines = {"a": OUTPUTS, "twin": OUTPUTS, "b": [text.replace("खुला", "बंद") for text in OUTPUTS]}
    ranking = parakh.load(pipeline(), lang="hi").rank(SOURCES, engines)
    assert (ranking.systems[-1].name, ranking.systems[-1].rank) == ("b", 3)
    assert len(server.requests) == 80


def test_it_sees_only_doubted_rows_and_the_worst_first(server, score, example):
    sources, outputs = example
    cheap = [one.score for one in parakh.score(sources, outputs["narmada"], lang="hi")]
    worst = [sources[row] for row in sorted(range(len(cheap)), key=cheap.__getitem__)]
    limit = (sorted(cheap)[5] + sorted(cheap)[6]) / 2
    result = score(sources, outputs["narmada"], f"only below: {limit}, max calls: 4", "extends: default")
    assert {one["source"] for one in server.requests} == set(worst[:4])
    left = {source for source, one in zip(sources, result, strict=True) if "unjudged" in one.flag_names}
    assert left == set(worst[4:6])
    assert [one.score for one in result] == cheap


def test_the_limit_holds_over_many_batches_and_is_renewed_for_each_run(server, pipeline):
    loaded = parakh.load(pipeline("max calls: 3"), lang="hi")
    many = [f"Room {n} is open." for n in range(3000)]
    for sources, calls in ((many, 3), (many, 3), (many[5:], 6)):
        loaded.score(sources, ["कमरा खुला है।"] * len(sources))
        assert len(server.requests) == calls


def test_a_limit_that_shards_could_not_share_is_refused(cli, write, pipeline, tmp_path):
    folder = write("in/a.jsonl", [{"source": SOURCES[0], "translation": OUTPUTS[0]}]).parent
    outcome = cli("score", folder, "--lang", "hi", "-p", pipeline("max calls: 3"), "-o", tmp_path / "out")
    assert "could not keep to its 'max calls'" in outcome.err


def test_lines_that_slip_are_refused_before_any_call(server, score, example):
    sources, outputs = example
    with pytest.raises(ParakhError, match="further down"):
        score(sources[:-1], outputs["ganga"][1:], head="extends: default")
    assert not server.requests


def test_the_other_scorers_see_each_row_once(server, score, example, monkeypatch):
    sources, outputs = example
    sizes, rate = [], Coverage.score
    monkeypatch.setattr(Coverage, "score", lambda self, batch: sizes.append(len(batch)) or rate(self, batch))
    score(sources, outputs["ganga"], head="extends: default")
    assert sizes.count(len(sources)) == 1


def test_a_screen_needs_another_scorer(score):
    with pytest.raises(ParakhError, match="no other scorer"):
        score(SOURCES, OUTPUTS, "only below: 60")
