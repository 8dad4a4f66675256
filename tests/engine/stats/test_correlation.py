import itertools

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from parakh.stats.correlation import kendall, pairs_within, pearson, spearman

ORACLES = [(pearson, stats.pearsonr), (spearman, stats.spearmanr), (kendall, stats.kendalltau)]
tied_rows = st.lists(st.tuples(*[st.integers(0, 4)] * 3), min_size=2, max_size=70)


@pytest.mark.parametrize(("correlate", "oracle"), ORACLES)
@given(rows=tied_rows)
def test_correlations_match_scipy(correlate, oracle, rows):
    x, y, _ = np.array(rows, dtype=float).T
    assume(np.ptp(x) and np.ptp(y))
    assert correlate(x, y)[0] == pytest.approx(oracle(x, y).statistic, abs=1e-12)


@pytest.mark.parametrize(("correlate", "oracle"), ORACLES)
def test_a_rows_influence_is_what_leaving_it_out_would_change(correlate, oracle):
    x, noise = np.random.default_rng(0).normal(size=(2, 2000))
    x, y = x.round(), x + noise
    value, influence = correlate(x, y)
    changes = [value - oracle(np.delete(x, row), np.delete(y, row)).statistic for row in range(20)]
    assert influence[:20] == pytest.approx(changes, abs=1e-5)


@given(tied_rows)
def test_pairs_within_groups_match_a_count_of_every_pair(rows):
    pairs = [(a, b) for a, b in itertools.permutations(rows, 2) if a[0] == b[0] and a[1] > b[1]]
    right, counted = pairs_within(*np.array(rows).T)
    assert counted.sum() == len(pairs)
    assert right.sum() == sum((a[2] > b[2]) + (a[2] == b[2]) / 2 for a, b in pairs)
