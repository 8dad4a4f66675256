"""A serious flag outweighs a score: in review, within a budget, and among rival outputs."""

import pytest

import parakh
from parakh import Flag, Judgement
from parakh.api.options import ScoreOptions
from parakh.pipeline.flow import Judged

WARNING = "Do not take this medicine with alcohol."
FAITHFUL, REVERSED = "यह दवा शराब के साथ न लें।", "यह दवा शराब के साथ लें।"


def judged(score, *levels):
    return Judgement(score, tuple(Flag(f"{level}_slip", 0, 1, level=level) for level in levels))


ROWS = [judged(10), judged(90, "minor"), judged(70, "major"), judged(95, "minor", "critical"), judged(80)]


@pytest.mark.parametrize(
    ("options", "marked"),
    [
        ({}, []),
        ({"threshold": 50}, [0, 2, 3]),
        ({"threshold": 50, "review_on": "none"}, [0]),
        ({"threshold": 50, "review_on": "critical"}, [0, 3]),
        ({"review_on": "minor"}, [1, 2, 3]),
        ({"review_on": "major_slip"}, [2]),
        ({"review_on": "critical, minor_slip"}, [1, 3]),
        ({"review_on": ["critical", "minor_slip"]}, [1, 3]),
        ({"budget": "20%"}, [3]),
        ({"budget": "40%"}, [2, 3]),
        ({"budget": "60%"}, [0, 2, 3]),
        ({"budget": "40%", "review_on": "none"}, [0, 2]),
    ],
)
def test_which_rows_go_to_review(options, marked):
    found = ScoreOptions(**options).mark_review((judgement, 1) for judgement in ROWS)
    assert [row for row, (*_, review) in enumerate(found) if review] == marked


def test_the_summary_says_why(cli, write):
    pairs = [(WARNING, FAITHFUL), (WARNING, REVERSED), (WARNING, "")]
    table = write("in.jsonl", [{"source": source, "translation": text} for source, text in pairs])
    gated = cli("score", table, "--lang", "hi", "--threshold", 100).err
    assert "\n  2 with a major or critical flag\n  1 more with a score below 100\n" in gated
    assert "Errors: 2 critical, 0 major, 0 minor." in gated
    short = cli("score", table, "--lang", "hi", "--budget", "34%").err
    assert "The budget has no room for 1 segment with a major or critical flag." in short


def test_a_folder_is_gated_like_a_file_and_remembers_why(write, tmp_path):
    for name, text in {"a": FAITHFUL, "b": REVERSED}.items():
        write(f"corpus/{name}.jsonl", [{"source": WARNING, "translation": text}])

    def run(**options):
        return parakh.score_folder(tmp_path / "corpus", tmp_path / "out", lang="hi", threshold=0, **options)

    for summary in (run(), run()):
        assert (summary.review.segments, summary.review.for_flags, summary.errors.total()) == (1, 1, 1)
    assert summary.skipped == 2
    assert run(review_on="none").review.segments == 0


def test_a_serious_flag_is_never_best_while_a_sound_rival_exists(monkeypatch):
    verdicts = [judged(90, "major"), judged(60, "minor"), judged(40), judged(80, "critical")]
    monkeypatch.setattr("parakh.api.ranking.judge_together", lambda *_, **__: Judged(verdicts, {}, [], []))
    ranking = parakh.rank([WARNING], {name: [FAITHFUL] for name in "abcd"}, lang="hi", pipeline="checks")
    assert [(one.system, one.rank) for one in ranking.segments[0].outputs] == list(
        zip("bcad", range(1, 5), strict=True)
    )
    assert [system.name for system in ranking.systems if system.wins] == ["b"]


def test_dropping_one_negation_in_twenty_loses_to_the_faithful_twin_among_five(example):
    sources, outputs = example

    def lines(texts, warning):
        return [f"{warning if at % 20 == 0 else texts[at % 30]} ({at})" for at in range(240)]

    engines = {name: lines(texts, FAITHFUL) for name, texts in outputs.items()}
    engines["careless"] = lines(outputs["ganga"], REVERSED)
    ranking = parakh.rank(lines(sources, WARNING), engines, lang="hi")
    [duel] = [pair for pair in ranking.comparisons if {pair.better, pair.worse} == {"ganga", "careless"}]
    assert (duel.better, duel.decided) == ("ganga", True)
    assert duel.gap < 5
    assert not any(best.translation.startswith(REVERSED) for best in ranking.best)
