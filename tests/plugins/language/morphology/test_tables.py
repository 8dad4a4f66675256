from threading import Lock

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from parakh_plugins.language.morphology.tables import KeyTable, LazyLists, first_best

keys = st.integers(-(2**63), 2**63 - 2) | st.integers(-3, 3)


@given(st.dictionaries(keys, st.integers(0, 9)), st.lists(keys))
def test_a_key_table_answers_as_a_dictionary_does(stored, others):
    table = KeyTable(np.array(list(stored), np.int64), np.array(list(stored.values())))
    asked = [*stored, *others]
    assert table.get(np.array(asked, np.int64), -1).tolist() == [stored.get(key, -1) for key in asked]


def test_a_lazy_table_computes_each_cell_once():
    asked = []

    def compute(row, column):
        asked.append((row, column))
        return [(row, number) for number in range(column)]

    table = LazyLists(compute, 3, 2, Lock())
    table.expand(np.array([1, 1]), np.array([2, 0]))
    owners, fields = table.expand(np.array([50, 1, 1, 50]), np.array([1, 0, 2, 1]))
    assert (owners.tolist(), fields.T.tolist()) == ([0, 2, 2, 3], [[50, 0], [1, 0], [1, 1], [50, 0]])
    assert sorted(asked) == [(1, 0), (1, 2), (50, 1)]


def test_the_first_of_the_best_wins():
    assert first_best(np.array([2, 0, 2, 2, 0]), np.array([1.0, 0.0, 3.0, 3.0, 0.0]), 4).tolist() == [1, 2]
