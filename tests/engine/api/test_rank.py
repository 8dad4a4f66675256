import math

import pytest

import parakh


@pytest.fixture(scope="module")
def ranking(example):
    return parakh.rank(*example, lang="hi")


def scores_of(ranking):
    return {system.name: system.score for system in ranking.systems}


def test_the_example_is_ranked_as_it_was_written(ranking):
    assert [system.name for system in ranking.systems][2:] == ["narmada", "tapti"]
    assert ranking.beats["ganga"][-1] == "tapti"
    assert ranking.flags["tapti"]["empty"] == 1
    assert sum(system.wins for system in ranking.systems) == pytest.approx(30)
    assert all(system.low < system.score < system.high for system in ranking.systems)


def test_the_best_output_of_each_segment(ranking, example):
    _, outputs = example
    for number, (best, segment) in enumerate(zip(ranking.best, ranking.segments, strict=True)):
        assert best.translation == outputs[best.system][number]
        assert best.score == max(output.score for output in segment.outputs)


def test_a_clear_winner_is_named_and_a_close_one_is_not(example):
    sources, outputs = example
    assert parakh.rank(sources, {"a": outputs["tapti"], "b": outputs["ganga"]}).winner == "b"
    assert parakh.rank(sources[:3], {"a": outputs["tapti"][:3], "b": outputs["ganga"][:3]}).winner is None


def test_an_engine_given_twice_ties_and_changes_no_score(ranking, example):
    sources, outputs = example
    doubled = parakh.rank(sources, outputs | {"again": outputs["narmada"]}, lang="hi")
    assert doubled.near_copies == [["again", "narmada"]]
    assert scores_of(doubled) == pytest.approx(scores_of(ranking) | {"again": scores_of(ranking)["narmada"]})
    assert len({system.rank for system in doubled.systems if system.name in ("again", "narmada")}) == 1


def test_near_copies_do_not_vote_each_other_up(ranking, example):
    sources, outputs = example
    copies = {
        "stop": [text.replace("।", " !") for text in outputs["narmada"]],
        "word": [text.replace(" है", " था") for text in outputs["narmada"]],
    }
    crowded = parakh.rank(sources, outputs | copies, lang="hi")
    assert crowded.near_copies == [["narmada", "stop", "word"]]
    assert scores_of(crowded)["narmada"] == pytest.approx(scores_of(ranking)["narmada"])


def test_with_two_engines_consensus_is_left_out(example):
    sources, outputs = example
    duel = parakh.rank(sources, {name: outputs[name] for name in ("ganga", "narmada")}, features=True)
    own = [output for segment in duel.segments for output in segment.outputs if output.system == "ganga"]
    assert [output.score for output in own] == parakh.score(sources, outputs["ganga"]).values
    assert math.isnan(own[0].judgement.features["agreement.overlap"])


def test_blank_lines_change_nothing(ranking, example):
    sources, outputs = example
    spaced = parakh.rank(["", *sources], {name: ["", *lines] for name, lines in outputs.items()}, lang="hi")
    assert spaced.systems == ranking.systems


def test_one_engine_cannot_be_ranked(example):
    with pytest.raises(parakh.ParakhError, match="two or more engines"):
        parakh.rank(example[0], {"a": example[1]["ganga"]})


def test_restricted_data_is_declared_and_the_default_uses_none(ranking, example):
    assert ranking.notes == []
    assert "CC BY-NC-SA 4.0" in parakh.rank(*example, pipeline="gupta2014").notes[0]


def test_intervals_stay_on_the_scale(example):
    sources, outputs = example
    few = parakh.rank(sources[:3], {name: lines[:3] for name, lines in outputs.items()}, pipeline="checks")
    assert all(0 <= system.low <= system.high <= 100 for system in few.systems)


def test_a_larger_gap_can_be_demanded_where_there_is_consensus(example, write):
    sources, outputs = example
    wary = write("wary.yaml", "extends: default\nmin gap among many: 99")
    assert not any(parakh.rank(sources, outputs, pipeline=wary).beats.values())
    duel = {"a": outputs["ganga"], "b": outputs["tapti"], "copy of b": outputs["tapti"]}
    assert parakh.rank(sources, duel, pipeline=wary).winner == "a"


def test_that_gap_lapses_without_consensus_and_yields_to_a_nearer_min_gap(example, write):
    write("wary.yaml", "extends: default\nmin gap among many: 99")
    for change in ("scorers: {agreement: null}", "min gap: 1"):
        ranking = parakh.rank(*example, pipeline=write("own.yaml", f"extends: wary.yaml\n{change}"))
        assert "tapti" in ranking.beats["ganga"]
