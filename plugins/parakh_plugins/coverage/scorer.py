"""The `coverage` scorer."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from parakh.analysis import Analysis, Span
from parakh.scoring import Column, Scorer, Segment, Signals, pairs
from parakh_plugins.coverage.copies import is_correct_copy
from parakh_plugins.coverage.matcher import matcher_for

# At this many deviations from the usual length, `length` is a half. People mind shortness more.
_FAR_BELOW = 2.0
_FAR_ABOVE = 4.0
_LEAST_CREDIT = 0.5


class Coverage(Scorer):
    """How much of the source and of the translation has a counterpart in the other."""

    columns: Mapping[str, Column] = {
        "source": Column("share of the source's content words that are accounted for", 0.87, 0.12),
        "translation": Column("share of the translation's content words that are accounted for", 0.85, 0.12),
        "length": Column("closeness to the usual length, from 0 to 1", 0.88, 0.16),
    }

    def prepare(self) -> None:
        self._matcher = matcher_for(self)

    def score(self, segments: Sequence[Segment]) -> Signals:
        rows = np.array([self._row(source, output) for source, output in pairs(segments)])
        columns = dict(zip(self.columns, rows.reshape(-1, len(self.columns)).T, strict=True))
        if not (self.explain and self._matcher.lexicon):
            return Signals(columns)
        return Signals(columns, unmatched=[self._unmatched(*pair) for pair in pairs(segments)])

    def _unmatched(self, source: Analysis, output: Analysis) -> list[Span]:
        if is_correct_copy(source, output, self._matcher):
            return []
        words = self._matcher.match(source, output).source.credits
        return [source.spans[place] for place, credit, _ in words if credit < _LEAST_CREDIT]

    def _row(self, source: Analysis, output: Analysis) -> tuple[float, float, float]:
        matcher = self._matcher
        match = matcher.match(source, output)
        if is_correct_copy(source, output, matcher):
            return 1.0, 1.0, 1.0
        deviation = match.length.deviation
        length = 1 / (1 + (deviation / (_FAR_BELOW if deviation < 0 else _FAR_ABOVE)) ** 2)
        if matcher.lexicon is None:
            return math.nan, math.nan, length
        return match.source.share, match.output.share, length
