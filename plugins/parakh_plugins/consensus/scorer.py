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


class Consensus(Scorer):
    """Mean character overlap with the rival outputs. Near-copies of one engine share one vote."""

    class Options(Settings):
        size: int = Field(
            default=GRAM_SIZE, ge=1, le=10, description="The length of the character runs compared."
        )
        beta: float = Field(
            default=2, gt=0, description="How much more a missing run costs than an extra one."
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
        # An exact sum, so that equal outputs tie whatever order they come in.
        return [
            fsum(
                overlap(own, rival, self.options.beta) / members[rival_family]
                for rival, rival_family in zip(grams, families, strict=True)
                if rival_family != family
            )
            / (len(members) - 1)
            for own, family in zip(grams, families, strict=True)
        ]
