"""Intervals for statistics that have limits, which a symmetric interval would overrun."""

import math

from parakh.stats.inference import FEWEST_SEGMENTS, Estimate, Statistic
from parakh.stats.student import critical_value

_NEARLY_PERFECT = 1 - 1e-12


def correlation_estimate(correlation: Statistic) -> Estimate:
    """The interval on Fisher's z scale."""
    r, spread = correlation.value, correlation.spread
    if spread is None or correlation.segment_count < FEWEST_SEGMENTS or abs(r) > _NEARLY_PERFECT:
        return Estimate(r)
    low, high = (math.tanh(math.atanh(r) + side * spread.reach(side) / (1 - r * r)) for side in (-1, 1))
    return Estimate(r, low, high)


def share_estimate(share: Statistic) -> Estimate:
    """Wilson's interval, for the number of independent trials that would give the same spread."""
    p, spread = share.value, share.spread
    if spread is None:
        return Estimate(p)
    trials = p * (1 - p) / spread.error**2 if spread.error else spread.freedom + 1
    pull = critical_value(spread.freedom) ** 2 / trials
    centre, reach = p + pull / 2, math.sqrt(pull * p * (1 - p) + pull * pull / 4)
    low, high = (centre - reach) / (1 + pull), (centre + reach) / (1 + pull)
    return Estimate(p, min(max(low, 0.0), p), max(min(high, 1.0), p))
