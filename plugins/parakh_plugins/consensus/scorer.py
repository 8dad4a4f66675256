"""Engines seldom make the same mistake, so an output that resembles its rivals tends to be right."""

from collections import Counter
from collections.abc import Sequence
from math import fsum, nan

from pydantic import Field

from parakh.scoring import Column, Scorer, Segment, Signals
from parakh.settings import Settings
from parakh.text.overlap import GRAM_SIZE, character_grams, overlap

# Two outputs agree with each other equally, which says nothing about either.
FEWEST_VOTERS = 3
_LEAST_QUALITY = 0.001


class Consensus(Scorer):
    """Mean character overlap with the rival outputs. Near-copies of one engine share one vote."""

    class Options(Settings):
        size: int = Field(
            default=GRAM_SIZE, ge=1, le=10, description="The length of the character runs compared."
        )
        beta: float = Field(
            default=2, gt=0, description="How much more a missing run costs than an extra one."
        )
        trust: float = Field(
            default=1, ge=0, le=20, description="A rival's vote weighs as its own score to this power."
        )

    options: Options
    columns = {"overlap": Column("Mean overlap with the rivals, from 0 to 1", centre=0.61, spread=0.14)}
    compares_outputs = True

    def score(self, segments: Sequence[Segment]) -> Signals:
        return Signals({"overlap": [value for segment in segments for value in self._agreement(segment)]})

    def _agreement(self, segment: Segment) -> list[float]:
        families = segment.families or range(len(segment.outputs))
        members = Counter(families)
        if len(members) < FEWEST_VOTERS:
            return [nan] * len(families)
        grams = [character_grams(output, self.options.size) for output in segment.outputs]
        qualities = segment.quality or [1.0] * len(grams)
        weights = [
            max(quality / 100, _LEAST_QUALITY) ** self.options.trust / members[family]
            for quality, family in zip(qualities, families, strict=True)
        ]
        agreement = []
        for own, family in zip(grams, families, strict=True):
            rivals = [rival for rival, other in enumerate(families) if other != family]
            # Exact sums, so that equal outputs tie whatever order they come in.
            votes = fsum(weights[rival] * overlap(own, grams[rival], self.options.beta) for rival in rivals)
            agreement.append(votes / fsum(weights[rival] for rival in rivals))
        return agreement
