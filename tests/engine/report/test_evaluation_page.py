import math

import pytest

import parakh

SOURCES = [f"Source {row}" for row in range(21)]
RATINGS = [*range(20), math.nan]


@pytest.mark.parametrize("sign", [1, -1])
def test_the_largest_disagreement_comes_first_whichever_way_labels_run(visit, tmp_path, sign):
    scores = [*range(21)]
    scores[2] = 99
    evaluation = parakh.evaluate(
        SOURCES,
        SOURCES,
        [sign * rating for rating in RATINGS],
        lower_is_better=sign < 0,
        scores={"mine": scores},
        report=tmp_path / "report.html",
    )
    page = visit(tmp_path / "report.html")
    assert f"{evaluation.predictors[0].spearman.value:.2f}" in page.inner_text("h1")
    assert ("lower is better" in page.inner_text("#plots")) == (sign < 0)
    assert page.locator(".scatter circle").count() == page.locator(".segment").count() == 20
    assert page.inner_text(".segment").split()[:7] == [
        "People",
        str(sign * 2),
        "mine",
        "Generous",
        "99",
        "Source",
        "2",
    ]


def test_pipelines_are_compared_on_rival_outputs(visit, root, cli, tmp_path):
    arguments = ["evaluate", root / "examples" / "ratings.tsv", "-p", "checks", "-p", "consensus", "--json"]
    found = cli(*arguments, "--lang", "hi", "--report", tmp_path / "report.html").json
    page = visit(tmp_path / "report.html", width=340)
    best = max(found["predictors"], key=lambda one: one["pair_accuracy"]["value"])
    assert f"“{best['name']}” orders {best['pair_accuracy']['value']:.0%}" in page.inner_text("h1")
    assert page.locator("#tests tbody tr").count() == len(found["comparisons"])
    assert page.locator("#firsts tbody th").all_inner_texts() == [
        row["engine"] for row in found["ranked_first"]
    ]
    assert page.locator('.text[lang="hi"]').count() == 25
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_scores_that_never_vary_have_a_report(visit, tmp_path):
    parakh.evaluate(SOURCES, SOURCES, RATINGS, scores={"flat": [5] * 21}, report=tmp_path / "report.html")
    assert "nothing to compare" in visit(tmp_path / "report.html").inner_text("h1")
