"""Engines seldom make the same mistake, so an output that resembles its rivals tends to be right."""

from collections import Counter
from collections.abc import Sequence
from math import fsum, nan

from pydantic import Field

from parakh.pipeline.contest import FEWEST_VOTERS
from parakh.scoring import Column, Scorer, Segment, Signals
from parakh.settings import Settings
from parakh.text.overlap import GRAM_SIZE, character_grams, overlap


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
        least_quality: float = Field(
            default=20, ge=1, le=100, description="An output that scores less by itself has no vote."
        )

    options: Options
    columns = {
        "overlap": Column("Mean overlap with the rivals, from 0 to 1", centre=0.61, spread=0.14),
        "lead": Column("How far that is above the rivals' own, which leaves the source out", spread=0.1),
    }
    compares_outputs = True

    def score(self, segments: Sequence[Segment]) -> Signals:
        found = list(map(self._agreement, segments))
        overlaps = [value for values, _ in found for value in values]
        leads = [value - usual for values, usual in found for value in values]
        return Signals({"overlap": overlaps, "lead": leads})

    def _agreement(self, segment: Segment) -> tuple[list[float], float]:
        """Each output's overlap, and the voters' mean."""
        families = segment.families or range(len(segment.outputs))
        qualities = segment.quality or [100.0] * len(families)
        voters = [at for at, quality in enumerate(qualities) if quality >= self.options.least_quality]
        members = Counter(families[at] for at in voters)
        if len(members) < FEWEST_VOTERS:
            return [nan] * len(families), nan
        weights = {at: (qualities[at] / 100) ** self.options.trust / members[families[at]] for at in voters}
        grams = [character_grams(output, self.options.size) for output in segment.outputs]
        agreement = []
        for own, family in zip(grams, families, strict=True):
            rivals = [at for at in voters if families[at] != family]
            # Exact sums, so that equal outputs tie whatever order they come in.
            votes = fsum(weights[at] * overlap(own, grams[at], self.options.beta) for at in rivals)
            agreement.append(votes / fsum(weights[at] for at in rivals))
        return agreement, fsum(weights[at] * agreement[at] for at in voters) / fsum(weights.values())
