from hypothesis import given
from hypothesis import strategies as st

from parakh_plugins.language.hmm.conditions import Condition, RuleMatcher, WordPattern
from parakh_plugins.language.hmm.words import WordInfo

texts = st.text("ab", min_size=1, max_size=3)
sets = st.frozensets(texts, max_size=2)
affixes = sets.map(tuple)
nothing = st.just(frozenset())


def patterns(exceptions):
    sometimes = nothing | sets
    return st.builds(WordPattern, sometimes, sometimes, affixes, affixes, *[nothing] * 4, exceptions)


some_patterns = patterns(st.frozensets(patterns(nothing), max_size=1))


@given(st.lists(st.tuples(some_patterns, some_patterns), max_size=3), st.lists(st.tuples(texts, texts)))
def test_an_outline_fits_the_rules_that_its_word_does(rules, words):
    matcher = RuleMatcher([Condition(own, ((1, following),), -1, -1) for own, following in rules])
    for text, stem in words:
        word = WordInfo(text, stem, (), frozenset(), "word", ())
        matches = matcher.matches(matcher.outline(*word))
        for number, (own, following) in enumerate(rules):
            found = [bool(match >> number & 1) for match in matches]
            assert found == [True, True, own.matches(word), following.matches(word), True]
