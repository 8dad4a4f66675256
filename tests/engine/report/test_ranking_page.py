import pytest

import parakh
from parakh.api.verdict import verdict
from parakh.report import write_ranking


@pytest.fixture(scope="module")
def ranking(example):
    sources, outputs = example
    by = ["first half"] * 15 + ["second half"] * 15
    return parakh.rank(sources, outputs, lang="hi", pipeline="checks", by=by, references=outputs["ganga"])


@pytest.fixture(scope="module")
def report(ranking, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "ranking.html"
    write_ranking(path, ranking)
    return path


def test_the_same_ranking_gives_the_same_bytes(ranking, report, tmp_path):
    write_ranking(tmp_path / "again.html", ranking)
    assert (tmp_path / "again.html").read_bytes() == report.read_bytes()


def test_it_shows_the_ranking(visit, report, ranking):
    page = visit(report)
    assert page.inner_text("h1") == verdict(ranking)
    assert "English to Hindi" in page.text_content(".eyebrow")
    assert ranking.signature in page.inner_text("footer")
    for row, system in zip(
        page.locator("#standings tbody tr").all_inner_texts(), ranking.systems, strict=True
    ):
        assert row.split()[:2] == [str(system.rank), system.name]
        assert f"{system.low:.1f} to {system.high:.1f}\t{ranking.chrf[system.name]:.1f}" in row
    assert page.locator("#groups tbody th").all_inner_texts() == ["first half", "second half"]
    omissions = page.locator("#flags tr", has_text="Omission").locator("td").all_inner_texts()
    assert list(map(int, omissions)) == [ranking.flags[system.name]["omission"] for system in ranking.systems]


def test_the_matrix_says_in_words_who_beats_whom(visit, report, ranking):
    rows = visit(report).locator("#duels tbody tr")
    pair = next(pair for pair in ranking.comparisons if pair.decided)
    names = [system.name for system in ranking.systems]
    better, worse = names.index(pair.better), names.index(pair.worse)
    won, lost = (
        rows.nth(a).locator("td").nth(b).inner_text().split() for a, b in [(better, worse), (worse, better)]
    )
    assert won == ["Beats", f"+{pair.gap:.1f}", str(pair.wins), ":", str(pair.losses)]
    assert lost == ["Loses", f"−{pair.gap:.1f}", str(pair.losses), ":", str(pair.wins)]


def test_segments_where_engines_differ_most_come_first(visit, report, ranking):
    page = visit(report)
    segments = sorted(ranking.segments, key=lambda one: one.outputs[-1].score - one.outputs[0].score)
    assert page.locator(".source .text").all_text_contents() == [one.source for one in segments[:25]]
    page.select_option("#order", "Order of the file")
    assert page.text_content(".source .text") == ranking.segments[0].source
    page.select_option("#order", "narmada furthest behind")
    assert page.locator(".output", has_text="narmada").first.locator(".flag").count()


def test_the_list_can_be_narrowed_to_a_flag(visit, report, ranking):
    page = visit(report)
    page.select_option("#flag", "Wrong language")
    wanted = [
        segment.source
        for segment in ranking.segments
        if any("wrong_language" in output.judgement.flag_names for output in segment.outputs)
    ]
    assert wanted
    assert sorted(page.locator(".source .text").all_text_contents()) == sorted(wanted)


def test_it_fits_a_phone_turns_dark_and_prints_light(visit, report):
    page = visit(report, width=340)
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    ink = "getComputedStyle(document.body).color"
    light = page.evaluate(ink)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(ink) != light
    page.emulate_media(media="print")
    assert page.evaluate(ink) == light
    assert not page.is_visible("#search")


def test_engine_names_stay_text(visit, tmp_path):
    names = ['<img src="x" onerror="console.error(1)">', "</script>\u202e\ud800"]
    outputs = {names[0]: ["नमस्ते"], names[1]: ["नमस्ते"]}
    parakh.rank(["Hello"], outputs, lang="hi", pipeline="checks", report=tmp_path / "names.html")
    page = visit(tmp_path / "names.html")
    assert set(page.locator("#standings tbody th").all_inner_texts()) == {names[0], "</script>\ufffd\ufffd"}
    assert names[0] in page.locator(".name").all_text_contents()
    assert "too little data" in page.inner_text("#standings")
    assert not page.locator("img").count()
