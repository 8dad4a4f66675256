from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from parakh.plugin import vocabulary
from parakh.plugin.ragged import Ragged, sizes_of
from parakh.plugin.vocabulary import Vocabulary, WordTable, tokens_of
from parakh.support.memo import Memo


class Spelling(NamedTuple):
    length: np.ndarray
    letters: Ragged


def spell(tokens):
    sizes = sizes_of(tokens.forms)
    return Spelling(sizes, Ragged(np.array([ord(letter) for letter in "".join(tokens.forms)], int), sizes))


def as_lists(spelling):
    return [values.tolist() for values in (spelling.length, *spelling.letters)]


@given(st.lists(st.lists(st.text("abक", max_size=3))))
def test_a_table_answers_as_its_function_does_and_asks_once_a_form(batches):
    known, asked = Vocabulary(), []
    table = WordTable(lambda tokens: asked.extend(tokens.forms) or spell(tokens))
    for forms in batches:
        tokens = known.number(forms)
        assert tokens.forms == forms
        assert as_lists(table(tokens)) == as_lists(spell(tokens))
    assert sorted(asked) == sorted({form for forms in batches for form in forms})


def test_a_full_vocabulary_is_replaced_and_its_tokens_still_read(make_pack, monkeypatch):
    monkeypatch.setattr(vocabulary, "_words_remembered", 3)
    language, table = make_pack({}), WordTable(spell)
    old, _ = tokens_of([language.analyze("a bb ccc dddd eeeee")])
    new, sizes = tokens_of([language.analyze("eeeee a"), language.analyze("a")])
    assert (new.vocabulary.forms, sizes.tolist()) == (["eeeee", "a"], [2, 1])
    assert table(new).length.tolist() == [5, 1, 1]
    assert table(old).length.tolist() == [1, 2, 3, 4, 5]


def test_two_languages_share_their_room_and_the_word_caches_go_with_it(english, hindi, monkeypatch):
    monkeypatch.setattr(vocabulary, "_thread", vocabulary._PerThread())
    monkeypatch.setattr(vocabulary, "_words_remembered", 3)
    words, sized = Memo(len), Memo(len, 10)
    assert words["a"] == sized["a"] == 1
    old = [tokens_of([language.analyze("a b c")])[0].vocabulary for language in (english, hindi)]
    vocabulary.make_room(english)
    assert (vocabulary.vocabulary_of(english), len(words)) == (old[0], 1)
    vocabulary.make_room(english, hindi)
    assert vocabulary.vocabulary_of(english) is not old[0]
    assert (len(words), len(sized)) == (0, 1)


def test_a_failure_leaves_the_table_sound():
    known, table = Vocabulary(), WordTable(lambda tokens: np.array(list(map(int, tokens.forms)), int))
    with pytest.raises(ValueError, match="invalid literal"):
        table(known.number(["1", "x"]))
    assert table(known.number(["2", "1"])).tolist() == [2, 1]


def test_threads_can_share_a_table(make_pack):
    language, table = make_pack({}), WordTable(spell)
    batches = [[str(number**2) for number in range(start, start + 3000)] for start in range(0, 32_000, 1000)]
    with ThreadPoolExecutor(4) as pool:
        found = list(
            pool.map(
                lambda forms: table(vocabulary.vocabulary_of(language).number(forms)).length.tolist(), batches
            )
        )
    assert found == [list(map(len, forms)) for forms in batches]
