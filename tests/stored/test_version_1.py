"""Files that users stored under version 1 open in every later release, and give what they gave."""

import json
import lzma
import math
import shutil
from pathlib import Path

import pytest

import parakh

STORED = Path(__file__).with_name("v1")
_ROWS = slice(0, 120, 7)
# An encoder runs at half precision on some processors.
_TOLERANCE = {"trained": 0.03}


def unpacked(folder):
    shutil.copytree(STORED, folder)
    packed = folder / "trained" / "encoder.safetensors.xz"
    packed.with_suffix("").write_bytes(lzma.decompress(packed.read_bytes()))
    return folder


def pairs(folder):
    lines = (folder / "data" / "ratings.tsv").read_text("utf-8").splitlines()[1:]
    return list(zip(*(line.split("\t")[2:4] for line in lines[_ROWS]), strict=True))


def scores(folder, pipeline):
    options = {"lang": "hi", "lang_dir": folder / "packs", "features": True, "device": "cpu"}
    judgements = parakh.score(*pairs(folder), pipeline=folder / pipeline, **options)
    signals = {name: [one.features[name] for one in judgements] for name in judgements[0].features}
    return {
        "score": judgements.values,
        "flags": ["|".join(one.flag_names) for one in judgements],
        **{
            name: [None if math.isnan(value) else value for value in values]
            for name, values in signals.items()
        },
    }


def pack(folder):
    analyses = list(map(parakh.language("hi", lang_dir=folder / "packs").analyze, pairs(folder)[1][:6]))
    layers = ("word", "stem", "root", "tag", "upos")
    return {
        name: [" ".join(getattr(token, name) for token in one.tokens) for one in analyses] for name in layers
    }


def score_job(folder):
    summary = parakh.run(folder / "jobs" / "score.yaml")
    passing = (folder / "out" / "passing.jsonl").read_text("utf-8").splitlines()
    return {"mean": summary.mean, "review": summary.review.segments, "passing": len(passing)}


def score_lines_job(folder):
    summary = parakh.run(folder / "jobs" / "score-lines.yaml")
    return {"mean": summary.mean, "line": summary.review.highest_score}


def rank_job(folder):
    systems = parakh.run(folder / "jobs" / "rank.yaml").to_dict()["systems"]
    best = (folder / "out" / "best.hi").read_text("utf-8").splitlines()
    return {"best": best, **{key: [system[key] for system in systems] for key in ("name", "score")}}


def evaluate_job(folder):
    found = parakh.run(folder / "jobs" / "evaluate.yaml")
    return {f"pipeline {at}": values[::7] for at, values in enumerate(found.predictions.values(), 1)}


OBSERVED = {
    "pack": pack,
    "pipeline": lambda folder: scores(folder, "pipeline.yaml"),
    "trained": lambda folder: scores(folder, "trained"),
    "score job": score_job,
    "score job of lines": score_lines_job,
    "rank job": rank_job,
    "evaluate job": evaluate_job,
}


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    return unpacked(tmp_path_factory.mktemp("stored") / "v1")


@pytest.mark.parametrize("name", OBSERVED)
def test_it_gives_what_it_gave(stored, name):
    if name == "trained":
        pytest.importorskip("torch")
    expected = json.loads((STORED / "expected.json").read_text("utf-8"))[name]
    found = OBSERVED[name](stored)
    assert expected
    # A later release may add signals.
    for key, values in expected.items():
        tolerance = _TOLERANCE.get(name, 1e-4) * (10 if key == "score" else 1)
        assert found[key] == pytest.approx(values, abs=tolerance), key


def test_the_packs_pass_their_check(stored, cli):
    for code in ("en", "hi"):
        done = cli("lang", "check", code, "--lang-dir", stored / "packs")
        assert (done.status, "0 errors, 0 warnings" in done.out) == (0, True), done.out


def test_the_train_job_runs_from_the_stored_weights(tmp_path):
    """Training may improve, so only what it fits is held fixed."""
    pytest.importorskip("torch")
    job = unpacked(tmp_path / "v1") / "jobs" / "train.yaml"
    job.write_text(job.read_text().replace("../untrained.yaml", "../trained"))
    trained = parakh.run(job)
    assert (trained.fitted, trained.calibrated) == (
        ["meaning", "encoder", "combiner", "calibration"],
        ["en-hi"],
    )


def test_the_compare_job_runs(stored):
    """Training may improve, so only its runs are held fixed."""
    pytest.importorskip("sklearn")
    compared = parakh.run(stored / "jobs" / "compare.yaml")
    assert (compared.baseline, compared.rows) == ("svr-baseline", 24)
    assert {one.name: one.seeds for one in compared.pipelines} == {
        "svr-baseline": [3, 4],
        "svr-baseline-original": [3, 4],
    }
