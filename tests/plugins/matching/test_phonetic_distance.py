import pytest

from parakh_plugins.matching.phonetic_distance import PhoneticDistance
from parakh_plugins.matching.rules import CheckRules
from parakh_plugins.matching.sounds import Sounds


@pytest.mark.parametrize(
    ("word", "cost"),
    [("kamal", 0), ("ikamal", 0.3), ("kmal", 0.1), ("gamal", 0.45), ("kamaral", 0.8), ("kamalsta", 0.36)],
    ids=["same", "added first", "dropped", "changed", "added inside", "ending"],
)
def test_a_word_is_within_a_limit_just_above_its_cost_and_not_below(english, word, cost):
    distance, length = PhoneticDistance(Sounds(english, CheckRules(), [])), 3.8
    assert distance.within((cost + 0.01) / length, ["", "kamal"], ["", "sita", word])
    assert not distance.within((cost - 0.01) / length, ["kamal"], ["", "sita", word])
