import pytest
from hypothesis import given
from hypothesis import strategies as st

from parakh.support.errors import ParakhError, Place
from parakh_plugins.language.morphology import tails
from parakh_plugins.language.morphology.codes import START, Text, encode
from parakh_plugins.language.morphology.tails import TailAutomaton, Tails, factored, in_turn

letters = st.text("ab", max_size=4)
tail_lists = st.lists(letters | letters.map(START.__add__), max_size=5)


@given(tail_lists, st.lists(letters, max_size=5), letters, st.lists(st.text("abc", max_size=7), max_size=9))
def test_each_place_of_each_word_passes_the_tests_that_it_ends_in(first, second, plain, words):
    alone = Tails(factored(first))
    joined = Tails(in_turn(alone.patterns, factored(second)))
    spellings = {alone: tuple(first), joined: tuple(a + b for a in first for b in second), plain: plain}
    automaton, text = TailAutomaton(spellings, Place("stems.yaml")), Text(encode(words))
    group_of, matches = automaton.view(spellings)
    found = [matches[group] for group in group_of[automaton.scan(text)[:-1]]]
    prefixes = [START + word[:size] for word in words for size in range(len(word) + 1)]
    assert found == [{test for test, ends in spellings.items() if one.endswith(ends)} for one in prefixes]


def test_a_letter_class_costs_no_more_states_than_one_letter():
    def size(letters):
        return TailAutomaton(
            [Tails(factored(a + b + "z" for a in letters for b in letters))], Place("stems.yaml")
        ).size

    assert size("abcdefgh") == size("a")


def test_rules_with_too_many_states_are_refused(monkeypatch):
    monkeypatch.setattr(tails, "MAX_STATES", 3)
    with pytest.raises(ParakhError, match=r"stems\.yaml: the rules are too intricate"):
        TailAutomaton(["abcdef"], Place("stems.yaml"))
