"""Error rates on data whose truth is known. The limits allow for the noise of so few trials."""

import numpy as np
import pytest

from parakh.stats.agreement import MEASURES, measure_agreement
from parakh.stats.ranking import rank_engines

TRIALS = 300
MOST_FALSE = 0.085
LEAST_COVERED = 0.91


def normal(segments):
    return lambda random: (random.normal(size=(segments, 2)), None)


def in_documents(*sizes):
    documents = np.repeat(range(len(sizes)), sizes)
    return lambda random: (
        random.normal(size=(len(sizes), 2))[documents] + random.normal(size=(len(documents), 2)),
        documents,
    )


def one_skewed(random):
    return np.column_stack([1 - random.exponential(size=30), random.normal(0, 0.3, 30)]), None


def many_skewed(random):
    return 1 - random.exponential(size=(60, 8)), None


def patchy(random):
    scores = random.normal(0, 2, (60, 1)) + random.normal(size=(60, 4))
    return np.where(random.random(scores.shape) < 0.4, np.nan, scores), None


EQUAL_ENGINES = {
    "3 segments": normal(3),
    "8 segments": normal(8),
    "100 segments": normal(100),
    "2 documents": in_documents(30, 30),
    "3 documents": in_documents(30, 30, 30),
    "uneven documents": in_documents(60, 30, 20, 10, 10, 5, 5, 3, 2, 2, 1, 1),
    "one skewed engine": one_skewed,
    "8 skewed engines": many_skewed,
    "missing segments": patchy,
}


@pytest.mark.parametrize("case", EQUAL_ENGINES)
def test_equal_engines_rarely_have_a_winner_and_intervals_hold_the_truth(case):
    random = np.random.default_rng(0)
    false, covered = [], []
    for _ in range(TRIALS):
        scores, documents = EQUAL_ENGINES[case](random)
        standings = rank_engines(scores, "abcdefgh"[: scores.shape[1]], documents=documents)
        false.append(any(comparison.decided for comparison in standings.comparisons))
        covered += [system.low <= 0 <= system.high for system in standings.systems]
    assert np.mean(false) <= MOST_FALSE
    assert np.mean(covered) >= LEAST_COVERED


def test_a_real_gap_is_found_about_as_often_as_by_a_t_test():
    random = np.random.default_rng(0)
    # A gap of 2.8 standard errors, which a t test finds four times in five.
    tables = random.normal([0.28 * np.sqrt(2), 0], 1, (TRIALS, 100, 2))
    assert np.mean([rank_engines(scores, "ab").comparisons[0].decided for scores in tables]) > 0.72


def test_equal_predictors_rarely_differ_and_intervals_hold_the_truth():
    random = np.random.default_rng(0)
    segments, engines = np.divmod(np.arange(180), 3)
    documents = segments // 3
    r = 0.6
    # What these measures are for normal data whose correlation is r.
    truths = [r, 6 / np.pi * np.arcsin(r / 2), 2 / np.pi * np.arcsin(r), 0.5 + np.arcsin(r) / np.pi]
    false, covered = [], []
    for _ in range(TRIALS):
        labels, *noises = random.normal(size=(3, 20))[:, documents] + random.normal(size=(3, 180))
        guesses = {name: r * labels + 0.8 * noise for name, noise in zip("ab", noises, strict=True)}
        found = measure_agreement(labels, guesses, segments=segments, engines=engines, documents=documents)
        false.append([comparison.significant for comparison in found.comparisons])
        estimates = [getattr(found.predictors[0], name) for name in MEASURES[:4]]
        covered.append([e.low <= truth <= e.high for e, truth in zip(estimates, truths, strict=True)])
    assert np.mean(false, axis=0).max() <= MOST_FALSE
    assert np.mean(covered, axis=0).min() >= LEAST_COVERED
