import pytest

from parakh.plugin.files import StoredArrays, derived_arrays
from parakh_plugins.word_index import WordIndex, index_words


@pytest.mark.parametrize("words", [[], [""], ["घर", "", "a b", *map(str, range(500))]])
def test_words_and_numbers_give_each_other(words):
    index = WordIndex(derived_arrays("words", words, lambda: StoredArrays(index_words(words))).arrays)
    assert list(index) == words
    assert [index.number(word, -1) for word in words] == list(range(len(words)))
    assert index.numbers(words, -1).tolist() == list(range(len(words)))
    others = "घ", "घरों", "\ud800", *map(str, range(500, 900))
    assert {index.number(word, -1) for word in others} == set(index.numbers(others, -1).tolist()) == {-1}
