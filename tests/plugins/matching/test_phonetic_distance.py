from itertools import accumulate
from random import Random
from string import ascii_lowercase

import pytest

from parakh_plugins.matching.phonetic_distance import PhoneticDistance
from parakh_plugins.matching.rules import CheckRules
from parakh_plugins.matching.sounds import Sounds


@pytest.mark.parametrize(
    ("word", "cost"),
    [("ikamal", 0.3), ("kmal", 0.1), ("gamal", 0.45), ("kamaral", 0.8), ("kamalsta", 0.36)],
    ids=["added first", "dropped", "changed", "added inside", "ending"],
)
def test_a_word_is_within_a_limit_just_above_its_cost_and_not_below(english, word, cost):
    distance, length = PhoneticDistance(Sounds(english, CheckRules(), [])), 3.8
    assert distance.within((cost + 0.01) / length, ["", "kamal"], ["", "sita", word])
    assert not distance.within((cost - 0.01) / length, ["kamal"], ["", "sita", word])


def test_a_name_is_within_any_limit_of_itself(english):
    assert PhoneticDistance(Sounds(english, CheckRules(), [])).within(0, ["kamal"], ["sita", "kamal"])


def plain_distance(distance, name, word):
    """The whole table of costs, with no bound and no cut-off."""
    gaps = distance._find_gaps(word)
    costs = skips = list(accumulate(gaps))
    for sound, gap in zip(name, distance._find_gaps(name)[1:], strict=True):
        above, costs = costs, [costs[0] + gap]
        for at, theirs in enumerate(word):
            changed = above[at] + distance._changes[sound][theirs]
            costs.append(min(changed, above[at + 1] + gap, costs[-1] + gaps[at + 1]))
    return min(cost + min((skips[-1] - skip) * 0.2, 0.7) for cost, skip in zip(costs, skips, strict=True))


@pytest.mark.parametrize("alike", [[], [["k", "g"], ["v", "u"]]])
def test_the_bounds_rule_out_no_word_that_is_within_the_limit(english, alike):
    distance, chance, answers = PhoneticDistance(Sounds(english, CheckRules(), alike)), Random(0), []
    sounds = ascii_lowercase + "aaaeiou"
    for _ in range(3000):
        name = "".join(chance.choices(sounds, k=chance.randint(1, 10)))
        edits = ([one, "", chance.choice(sounds), one + chance.choice(sounds)] for one in name)
        word = "".join(chance.choices(choices, [6, 1, 1, 1])[0] for choices in edits)
        limit, measured = chance.choice([0.11, 0.18, 0.3, 0.38]), distance._measure(name)
        lacked, budget = (measured.classes & distance._find_lacks(word)).bit_count(), limit * measured.length
        answers.append(distance.within(limit, [name], [word]))
        assert answers[-1] == (max(plain_distance(distance, name, word), 0.55 * lacked) <= budget)
    assert 0.3 < sum(answers) / len(answers) < 0.7
