import numpy as np
import pytest
from scipy import stats

from parakh.stats.runs import over_runs, welch


@pytest.mark.parametrize("sizes", [(2, 2), (3, 3), (3, 10), (10, 10)])
def test_welchs_test_is_scipys_with_whole_degrees_of_freedom(sizes):
    random = np.random.default_rng(0)
    one, other = random.normal(0.4, 0.02, sizes[0]), random.normal(0.42, 0.01, sizes[1])
    theirs = stats.ttest_ind(one, other, equal_var=False)
    expected = 2 * stats.t.sf(abs(theirs.statistic), int(theirs.df))
    assert welch(one.tolist(), other.tolist()) == pytest.approx(expected)


def test_a_model_that_ignores_its_seed_is_tested_against_the_others_spread():
    varied = [0.41, 0.44, 0.40]
    assert welch([0.3] * 3, varied) == pytest.approx(stats.ttest_1samp(varied, 0.3).pvalue)


@pytest.mark.parametrize(("values", "baseline"), [([0.9], [0.1, 0.2]), ([0.9, 0.9], [0.1, 0.1])])
def test_nothing_is_significant_without_a_spread(values, baseline):
    figure = over_runs(values, baseline)
    assert figure.gap > 0.7
    assert (figure.p_value, figure.significant) == (None, False)
