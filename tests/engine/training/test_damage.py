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
    assert len(words(damaged["addition"])) > len(words(GOOD))
    assert hindi.analyze(damaged["agreement"]).stems == hindi.analyze(GOOD).stems
    assert sorted(words(damaged["order"])) == sorted(words(GOOD))
    assert len(set(words(damaged["unrelated"])) & set(words(GOOD))) < 3


@pytest.mark.parametrize(("kind", "common"), [("grammar", True), ("wording", False)])
def test_one_word_gives_way_to_another_of_its_kind(hindi, kind, common):
    letters = "कखगघचछजझटठडढतथदधनपफबभमयरलवशषसह"
    frequent, everyday = ([letter + ending for letter in letters] for ending in ("ल", "मन"))
    texts = [" ".join(frequent)] * 9 + [" ".join(everyday)] * 3 + [""]
    good = frequent[:4] + everyday[:4]
    changed = words(dict(Damager(texts, hindi).damage(" ".join(good), seed=1))[kind])
    (swap,) = ({old, new} for old, new in zip(good, changed, strict=True) if old != new)
    assert swap <= set(frequent if common else everyday)


def test_the_closing_mark_gives_nothing_away(damaged):
    assert all(text.endswith("।") and text != GOOD for text in damaged.values())


def test_a_short_text_is_left_alone(hindi):
    assert not list(Damager([GOOD], hindi).damage("घर चलो।", seed=0))
