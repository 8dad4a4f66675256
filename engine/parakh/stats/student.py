"""Student's t distribution, which is all that the statistics would need SciPy for."""

import math
from functools import cache

import numpy as np

ALPHA = 0.05
"""The chance of error that tests and intervals allow."""

SMALLEST_P = 1e-12
_MOST_FREEDOM = 1000


def two_tails(t: float, freedom: int) -> float:
    """The chance of a value beyond -t or t, by the finite series for whole degrees of freedom."""
    freedom = min(freedom, _MOST_FREEDOM)
    angle = math.atan(abs(t) / math.sqrt(freedom))
    odd = freedom % 2
    powers = np.arange(2 + odd, freedom, 2)
    series = 1 + float(np.cumprod((powers - 1) / powers * math.cos(angle) ** 2).sum())
    within = math.sin(angle) * series
    if odd:
        within = (angle + within * math.cos(angle) * (freedom > 1)) * 2 / math.pi
    return max(1 - within, SMALLEST_P)


@cache
def critical_value(freedom: int) -> float:
    """The t whose two tails hold `ALPHA`."""
    low, high = 0.0, 1 / ALPHA
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if two_tails(middle, freedom) > ALPHA else (low, middle)
    return high
