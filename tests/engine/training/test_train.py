import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import parakh
from parakh.api import loading
from parakh.registry import Registry

UNTRAINED = """
scorers: {coverage: coverage, fluency: trigram, checks: checks}
combine: {use: linear, signals: {coverage.source: 0.1, coverage.length: 0.1, fluency: 0.1}}
"""


class Memory(parakh.Scorer):
    """Learns the mean label of each word."""

    class Options(parakh.Settings):
        weights: parakh.LocalPath | None = None

    columns = {"mean": parakh.Column("")}
    fits = []

    def score(self, segments):
        known = json.loads(self.options.weights.read_text()) if self.options.weights else {}
        means = [
            np.mean([known.get(word, 0) for word in output.words]) for _, output in parakh.pairs(segments)
        ]
        return parakh.Signals({"mean": means})

    @classmethod
    def fit(cls, options, training, weights):
        cls.fits.append(training)
        (lesson,) = training.lessons
        found = {}
        for (_, output), label in zip(parakh.pairs(lesson.segments), lesson.standard, strict=True):
            for word in output.words:
                found.setdefault(word, []).append(label)
        weights.write_text(json.dumps({word: np.mean(labels) for word, labels in found.items()}))
        return True


class Plugin:
    @parakh.hookimpl
    def parakh_scorers(self):
        return {"memory": Memory}


@pytest.fixture(autouse=True)
def with_plugin(monkeypatch, tmp_path, root):
    registry = Registry({"test": Plugin()})
    monkeypatch.setattr(loading, "_workspace", lambda folders: loading.Workspace(folders, registry))
    monkeypatch.setattr(Memory, "fits", [])
    monkeypatch.chdir(tmp_path)
    shutil.copy(root / "examples" / "ratings.tsv", tmp_path)
    Path("plain.yaml").write_text(UNTRAINED)
    Path("learning.yaml").write_text(
        "extends: plain.yaml\nscorers: {memory: memory}\ncombine: {signals: {memory: 0.1}}"
    )


@pytest.fixture
def rated():
    header, *lines = (line.split("\t") for line in Path("ratings.tsv").read_text("utf-8").splitlines())
    return [dict(zip(header, line, strict=True)) | {"score": int(line[-1])} for line in lines]


def scored(rows, pipeline):
    return parakh.score(
        [row["source"] for row in rows], [row["translation"] for row in rows], pipeline=pipeline
    )


def test_a_trained_folder_follows_the_ratings_better_and_can_be_moved(cli, rated):
    assert (
        cli("train", "learning.yaml", "--train", "ratings.tsv", "--output", "first", "--json").json[
            "calibrated"
        ]
        == []
    )
    Path("first").rename("moved")
    Path("learning.yaml").rename("untrained.yaml")
    found = cli("evaluate", "ratings.tsv", "-p", "moved", "-p", "untrained.yaml", "--alone", "--json").json
    trained, untrained = (predictor["pearson"]["value"] for predictor in found["predictors"])
    assert trained > untrained
    assert sorted(path.name for path in Path("moved").iterdir()) == ["memory.safetensors", "pipeline.yaml"]


def test_a_scorer_never_sees_the_sources_that_the_combiner_learns_from():
    parakh.train("learning.yaml", train="ratings.tsv", output="out")
    (training,) = Memory.fits
    seen, held = (
        {segment.source.text for segment in lesson.segments} for lesson in (*training.lessons, *training.dev)
    )
    assert held
    assert not seen & held


def test_training_is_seeded():
    for folder in "ab":
        parakh.train("learning.yaml", train="ratings.tsv", output=folder)
    parakh.train("learning.yaml", train="ratings.tsv", output="c", seed=1)
    first, second, third = (Path(folder, "pipeline.yaml").read_text("utf-8") for folder in "abc")
    assert first == second != third


def test_an_interrupted_run_goes_on_and_leaves_no_half_model(monkeypatch):
    def interrupt(*_arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("parakh.training.trainer.fit_combiner", interrupt)
        with pytest.raises(KeyboardInterrupt):
            parakh.train("learning.yaml", train="ratings.tsv", output="out")
    assert not Path("out/pipeline.yaml").exists()
    parakh.train("learning.yaml", train="ratings.tsv", output="out")
    assert len(Memory.fits) == 1
    assert Path("out/memory.safetensors").exists()


@pytest.mark.parametrize(
    ("convert", "options"),
    [
        (lambda score: {"score": score}, {}),
        (lambda score: {"hter": 1 - score / 100}, {}),
        (lambda score: {"grade": 5 - score / 25}, {"label": "grade", "scale": (5, 1)}),
        (
            lambda score: {"grade": 5 - score / 25},
            {"label": "grade", "scale": (1, 5), "lower_is_better": True},
        ),
    ],
)
def test_calibration_brings_the_mean_score_to_the_mean_rating(write, rated, convert, options):
    rows = [
        {"source": row["source"], "translation": row["translation"], **convert(row["score"])} for row in rated
    ]
    trained = parakh.train(
        "plain.yaml", train=write("r.jsonl", rows), output="out", only="calibration", **options
    )
    before, after = scored(rated, "plain.yaml"), scored(rated, "out")
    clean = [at for at, judgement in enumerate(after) if not judgement.flags]
    assert trained.calibrated == ["en-hi"]
    assert np.mean([after[at].score - rated[at]["score"] for at in clean]) == pytest.approx(0, abs=0.1)
    assert sorted(clean, key=after.values.__getitem__) == sorted(clean, key=before.values.__getitem__)


def test_other_languages_are_said_to_be_uncalibrated(example, caplog):
    parakh.train("plain.yaml", train="ratings.tsv", output="out")
    parakh.score("Go home.", "घर जाओ।", lang="hi", pipeline="out")
    assert "uncalibrated" not in caplog.text
    parakh.score("घर जाओ।", "Go home.", source_lang="hi", lang="en", pipeline="out")
    assert "Hindi to English are uncalibrated" in caplog.text


@pytest.mark.parametrize("holds", ["rankings", "post-edits", "translations"])
def test_other_kinds_of_judgement(write, rated, holds):
    best = {row["source"]: row["translation"] for row in rated if row["system"] == "ganga"}
    extra = {
        "rankings": lambda row: {"rank": 100 - row["score"]},
        "post-edits": lambda row: {"post_edit": best[row["source"]]},
        "translations": lambda row: {"translation": best[row["source"]]},
    }[holds]
    table = write(
        "t.jsonl",
        [{"source": row["source"], "translation": row["translation"]} | extra(row) for row in rated],
    )
    trained = parakh.train(
        "plain.yaml", train=table, output="out", holds=holds if holds == "translations" else None
    )
    assert trained.figures[0].pair_accuracy > 0.6
    assert (trained.figures[0].pearson, trained.calibrated) == (None, [])


def test_a_recipe_finds_its_tables_and_declares_restricted_data(cli, write, rated, caplog):
    table = "{table: ratings.tsv, name: Secret, licence: NC, use: restricted}"
    recipe = write("recipes/r.yaml", f"task: train\npipeline: ../plain.yaml\noutput: out\ntrain: [{table}]")
    assert cli("train", recipe, "--data", ".").status == 0
    scored(rated[:1], "recipes/out")
    assert "restricted data: Secret (NC)" in caplog.text


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        (lambda row: row | {"score": 70}, [], "nothing to learn from these ratings"),
        (lambda row: row | {"score": "good"}, [], "r.jsonl:1: 'score' holds 'good', which is not a number"),
        (
            lambda row: {"source": row["source"], "translation": row["translation"]},
            [],
            "there is no label column",
        ),
        (lambda row: row, ["--scale", 1, 5], "outside the scale given"),
        (lambda row: row | {"score": row["score"] / 20}, ["--only", "calibration"], "--scale"),
        (lambda row: row, ["--only", "combinr"], "did you mean 'combiner'"),
        (lambda row: row, ["--output", "."], "this exists and is not a trained pipeline"),
    ],
)
def test_what_cannot_be_trained_on_is_explained(cli, write, rated, change, options, message):
    outcome = cli(
        "train", "plain.yaml", "--train", write("r.jsonl", map(change, rated)), "--output", "out", *options
    )
    assert outcome.status == 2
    assert message in outcome.err
    assert not Path("out/pipeline.yaml").exists()


def test_a_newer_folder_asks_for_an_upgrade(write):
    with pytest.raises(parakh.ParakhError, match="upgrade parakh"):
        parakh.score(
            "a", "क", lang="hi", pipeline=write("new/pipeline.yaml", "version: 2\nfancy: yes").parent
        )
