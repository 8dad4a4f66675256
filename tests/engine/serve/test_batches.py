"""Requests share batches, and nothing else."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from parakh.pipeline.runner import Pipeline
from parakh.serve.batcher import Batcher
from parakh.serve.schemas import ScoreRequest
from parakh.serve.service import Service
from tests.chat_server import chat_server
from tests.service import serving

SOURCE, GOOD = "The shop is closed today.", "दुकान आज बंद है।"
QUOTED = {"sources": ['He said "yes".'], "translations": ["उसने &quot;हाँ&quot; कहा।"], "lang": "hi"}


def answers(service, *bodies):
    found = service.score([ScoreRequest(**body) for body in bodies])
    return [repr(one) if isinstance(one, Exception) else one for one in found]


@pytest.fixture
def batch_sizes(monkeypatch):
    """The size of each batch. One that holds the source `Crash.` fails."""
    sizes, screen = [], Pipeline.screen

    def counting(self, segments, **options):
        sizes.append(len(segments))
        if any(segment.source.text == "Crash." for segment in segments):
            raise ZeroDivisionError
        return screen(self, segments, **options)

    monkeypatch.setattr(Pipeline, "screen", counting)
    return sizes


def test_each_answer_is_what_it_would_be_alone(example):
    sources, outputs = example[0], example[1]["ganga"]
    slipped = [
        {"sources": one, "translations": other} for one, other in zip(sources, outputs[1:], strict=False)
    ]
    bodies = [
        {"sources": sources[:-1], "translations": outputs[1:]},
        QUOTED,
        QUOTED,
        QUOTED | {"sources": QUOTED["sources"] * 2, "translations": QUOTED["translations"] * 2},
        {"sources": SOURCE, "translations": "दुकान आज बंद आहे."},
        {"sources": sources[:5], "translations": outputs[:5], "budget": "40%"},
        {"sources": sources[5:9], "translations": outputs[5:9], "explain": True, "features": True},
        {"sources": [SOURCE] * 2, "translations": [GOOD]},
        {"sources": [], "translations": [], "lang": "hi"},
        *(body | {"lang": "hi"} for body in slipped[:16]),
    ]
    service = Service()
    together = answers(service, *bodies)
    assert together == [answers(service, body)[0] for body in bodies]
    misaligned, once, _, twice, marathi, budgeted, _, unequal, empty, *singles = together
    assert "as if a line had been lost" in misaligned
    assert once["rows"][0]["qe_score"] < twice["rows"][0]["qe_score"]
    assert marathi["summary"]["lang"] == "mr"
    assert sum(row["qe_review"] for row in budgeted["rows"]) == 2
    assert "of one length" in unequal
    assert [len(one["rows"]) for one in (empty, *singles)] == [0] + [1] * 16


def test_requests_are_judged_in_one_batch(batch_sizes):
    answers(Service(), *[{"sources": SOURCE, "translations": GOOD, "threshold": n} for n in range(5)])
    assert batch_sizes == [5]


def test_a_row_that_breaks_a_scorer_fails_only_its_own_request(batch_sizes):
    sound, broken = ({"sources": source, "translations": GOOD} for source in (SOURCE, "Crash."))
    [alone] = answers(Service(), sound)
    assert answers(Service(), sound, broken, sound) == [alone, "ZeroDivisionError()", alone]


def test_each_request_has_all_of_a_judges_calls(write):
    with chat_server() as judge:
        options = f"use: judge, url: '{judge.url}', model: m, max calls: 1, cache: false"
        service = Service([str(write("judged.yaml", f"scorers: {{llm: {{{options}}}}}"))], lang="hi")
        found = answers(service, *({"sources": f"{n} shops", "translations": f"{n} दुकानें"} for n in (2, 3)))
    assert [one["rows"][0]["qe_flags"] for one in found] == [[], []]
    assert (len(judge.requests), service.costly) == (2, {"judged.yaml"})


def test_a_judge_that_fails_is_a_bad_gateway_and_its_key_stays_secret(write):
    body = {"sources": SOURCE, "translations": GOOD, "threshold": 50}
    with chat_server() as judge:
        options = f"use: judge, url: '{judge.url}?key=a-secret-key', model: m, retries: 0, cache: false"
        pipeline = write("judged.yaml", f"scorers: {{llm: {{{options}}}}}")
        with serving(pipelines=[str(pipeline)], lang="hi") as client:
            assert client.answer("/score", **body)["rows"][0]["qe_review"] is False
            judge.shutdown()
            judge.server_close()
            status, detail = client.refusal("/score", **body)
    assert (status, "did not answer" in detail, "a-secret-key" in detail) == (502, True, False)


def test_the_batcher_gathers_what_is_waiting_and_keeps_failures_apart():
    batches = []

    def work(numbers):
        batches.append(len(numbers))
        return [ValueError() if number == 3 else -number for number in numbers]

    async def ask(batcher):
        return await asyncio.gather(*map(batcher.answer, range(70)), return_exceptions=True)

    with ThreadPoolExecutor(1) as thread, ThreadPoolExecutor(1) as loop:
        found = loop.submit(asyncio.run, ask(Batcher(work, thread))).result()
    assert isinstance(found.pop(3), ValueError)
    assert found == [-number for number in range(70) if number != 3]
    assert batches == [64, 6]
