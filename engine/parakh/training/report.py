"""How well a trained pipeline follows a lesson."""

from dataclasses import dataclass

import numpy as np

from parakh.scoring import Floats
from parakh.stats.correlation import pearson, spearman
from parakh.training.lessons import Lesson


@dataclass(frozen=True)
class Figures:
    name: str
    rows: int
    seen: bool
    """Whether the combiner or the calibration was fitted on these rows, which flatters them."""
    pearson: float | None
    spearman: float | None
    pair_accuracy: float | None


def measure_figures(lesson: Lesson, scores: Floats, *, seen: bool) -> Figures:
    rated = lesson.kind == "ratings" and bool(np.ptp(scores))
    linear, ordinal = (
        float(measure(lesson.labels, scores)[0]) if rated else None for measure in (pearson, spearman)
    )
    better, worse = scores[lesson.preferred.T]
    accuracy = float(np.mean((better > worse) + (better == worse) / 2)) if len(better) else None
    return Figures(lesson.name, len(scores), seen, linear, ordinal, accuracy)
