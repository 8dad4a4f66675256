"""Ridge regression on summaries: weights that all languages share, and a correction for each pair."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import torch
from torch import Tensor

SHARED = "shared"
_PENALTY = 10.0
_LEAST_SPREAD = 1e-3


class Rated(NamedTuple):
    """Summaries in one pair of languages, with a label and a weight for each."""

    pair: str
    summaries: Tensor
    labels: Tensor
    weights: Tensor


@dataclass(frozen=True)
class Probe:
    """Each vector ends with its intercept. A pair that had no ratings gets the shared one alone."""

    vectors: Mapping[str, Tensor] = field(default_factory=dict)

    def __call__(self, summaries: Tensor, pair: str) -> Tensor:
        known = (vector for name, vector in self.vectors.items() if name in (SHARED, pair))
        vector = sum(known, torch.zeros(summaries.shape[1] + 1))
        return summaries @ vector[:-1] + vector[-1]

    def fitted(self, rated: Sequence[Rated], statistics: int) -> "Probe":
        """Learn what this probe gets wrong. The fewer the ratings, the less it moves.

        The first `statistics` numbers of a summary are together allowed as much say as all the rest.
        """
        everything = _joined(rated, SHARED)
        size = everything.summaries.shape[1]
        crowd = torch.tensor([statistics] * statistics + [size - statistics] * (size - statistics))
        scale = everything.summaries.std(0, correction=0).clamp(min=_LEAST_SPREAD) * crowd.sqrt()
        # What is shared is learned once. After that, one pair's ratings leave the other pairs alone.
        probe = self if self.vectors else self._corrected(everything, scale)
        for pair in sorted({part.pair for part in rated}):
            probe = probe._corrected(_joined([part for part in rated if part.pair == pair], pair), scale)
        return probe

    def _corrected(self, rated: Rated, scale: Tensor) -> "Probe":
        errors, shares = rated.labels - self(rated.summaries, rated.pair), rated.weights / rated.weights.sum()
        centre, mean, roots = shares @ rated.summaries, shares @ errors, rated.weights.sqrt()
        rows = (rated.summaries - centre).div_(scale).mul_(roots[:, None])
        gram = rows.T @ rows + _PENALTY * torch.eye(len(scale))
        slopes = torch.linalg.solve(gram, rows.T @ (roots * (errors - mean))) / scale
        change = torch.cat([slopes, (mean - centre @ slopes)[None]])
        return Probe({**self.vectors, rated.pair: self.vectors.get(rated.pair, 0) + change})


def _joined(parts: Sequence[Rated], pair: str) -> Rated:
    return Rated(pair, *map(torch.cat, zip(*(part[1:] for part in parts), strict=True)))
