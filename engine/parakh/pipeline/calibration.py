"""Maps a combiner's score to the rating that people would be expected to give."""

import numpy as np
from pydantic import Field, PositiveFloat

from parakh.scoring import Floats
from parakh.settings import Settings

OTHER_LANGUAGES = "other"
_EDGE = 1e-12
_LEAST_SLOPE = 0.05
_STEPS = 50


def to_score(log_odds: Floats) -> Floats:
    """The logistic function, as a percentage."""
    score: Floats = 100 * np.exp(-np.logaddexp(0, -log_odds))
    return score


def to_log_odds(score: Floats | float) -> Floats:
    share = np.clip(np.asarray(score) / 100, _EDGE, 1 - _EDGE)
    log_odds: Floats = np.log(share / (1 - share))
    return log_odds


class Curve(Settings):
    """A straight line between log odds. It always rises, and two numbers can be fitted to few ratings."""

    usual: float = Field(gt=0, lt=100, description="The rating that a combined score of 50 stands for.")
    slope: PositiveFloat = 1.0

    def __call__(self, combined: Floats) -> Floats:
        return to_score(to_log_odds(self.usual) + self.slope * to_log_odds(combined))

    @classmethod
    def fit(cls, combined: Floats, ratings: Floats) -> "Curve":
        """By Newton's method on the cross-entropy, so that the mean score comes to the mean rating."""
        design = np.column_stack([np.ones(len(combined)), to_log_odds(combined)])
        line = np.zeros(2)
        for _ in range(_STEPS):
            share = to_score(design @ line) / 100
            # The unit ridge on the curvature damps each step without moving the optimum.
            curvature = (design.T * share * (1 - share)) @ design + np.eye(2)
            line += np.linalg.solve(curvature, design.T @ (ratings / 100 - share))
        if line[1] < _LEAST_SLOPE:  # Ratings that do not follow the score must not turn it over.
            line = np.array([to_log_odds(ratings.mean()) - _LEAST_SLOPE * design[:, 1].mean(), _LEAST_SLOPE])
        return cls(
            usual=round(float(np.clip(to_score(line[0]), 0.01, 99.99)), 2), slope=round(float(line[1]), 3)
        )
