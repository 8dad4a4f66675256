import pytest

import parakh

SOURCES = ["One."] * 3 + ["Two."] * 3
OUTPUTS = list("कखगघचछ")


def test_existing_scores_need_no_pipeline_or_language():
    found = parakh.evaluate(SOURCES, OUTPUTS, [1, 2, 3, 1, 2, 3], scores={"mine": [1, 2, 3, 2, 1, 3]})
    assert [predictor.name for predictor in found.predictors] == ["mine"]
    assert found.predictors[0].pair_accuracy.value == pytest.approx(5 / 6)


def test_labels_may_run_either_way():
    scores = {"mine": [9, 5, 1, 8, 6, 2]}
    upwards = parakh.evaluate(SOURCES, OUTPUTS, [5, 3, 1, 4, 3, 2], scores=scores)
    downwards = parakh.evaluate(SOURCES, OUTPUTS, [1, 3, 5, 2, 3, 4], scores=scores, lower_is_better=True)
    assert downwards.predictors[0].pearson.value == pytest.approx(upwards.predictors[0].pearson.value)
    assert downwards.predictors[0].pair_accuracy.value == 1


def test_pipelines_see_rivals_unless_told_not_to(example):
    sources, outputs = example
    rows = [(source, lines[at], name) for at, source in enumerate(sources) for name, lines in outputs.items()]
    sources, translations, systems = zip(*rows, strict=True)
    labels = [-list(outputs).index(name) for name in systems]
    together = parakh.evaluate(sources, translations, labels, systems=systems)
    alone = parakh.evaluate(sources, translations, labels, systems=systems, alone=True)
    assert alone.predictions["default"] == parakh.score(sources, translations).values
    assert together.predictions["default"] != alone.predictions["default"]


def test_labels_that_do_not_differ_are_refused():
    with pytest.raises(parakh.ParakhError, match="all the same"):
        parakh.evaluate(SOURCES, OUTPUTS, [3] * 6, lang="hi")
