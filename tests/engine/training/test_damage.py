import pytest

from parakh.training.damage import Damager

GOOD = "छोटे लड़के आज बाज़ार से किताबें नहीं लाए।"


@pytest.fixture(scope="module")
def damaged(hindi, example):
    return dict(Damager([GOOD, "छोटा लड़का किताब लाया।", *example[1]["ganga"]], hindi).damage(GOOD, seed=0))


def words(text):
    return text.rstrip("।").split()


def test_each_kind_does_what_it_says(damaged, hindi):
    assert len(words(damaged["omission"])) <= len(words(GOOD)) - 2
    assert damaged["negation"] == GOOD.replace(" नहीं", "")
    assert sum(old != new for old, new in zip(words(GOOD), words(damaged["entity"]), strict=True)) == 1
    assert hindi.analyze(damaged["agreement"]).stems == hindi.analyze(GOOD).stems
    assert sorted(words(damaged["order"])) == sorted(words(GOOD))
    assert len(set(words(damaged["unrelated"])) & set(words(GOOD))) < 3


def test_the_closing_mark_gives_nothing_away(damaged):
    assert all(text.endswith("।") and text != GOOD for text in damaged.values())


def test_a_short_text_is_left_alone(hindi):
    assert not list(Damager([GOOD], hindi).damage("घर चलो।", seed=0))
