"""What a scorer or a combiner is given to learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, permutations
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from parakh.packs.language import Language
from parakh.scoring import Floats, Segment
from parakh.workspace import Workspace

Kind = Literal["ratings", "preferences"]


@dataclass(frozen=True)
class Lesson:
    """Judged outputs in one pair of languages. No text is blank.

    `labels` has one value for each output, in the order of `pairs(segments)`, and higher is better.
    `ratings` can be compared across segments. `preferences` (rankings, post-edits, injected errors) only
    order the outputs of one segment.
    """

    name: str
    kind: Kind
    source: Language
    target: Language
    segments: Sequence[Segment]
    labels: Floats
    weight: float = 1.0

    @cached_property
    def standard(self) -> Floats:
        """The labels with mean 0 and spread 1, since each group of raters has a scale of its own."""
        standard: Floats = (self.labels - self.labels.mean()) / (self.labels.std() or 1)
        return standard

    @cached_property
    def preferred(self) -> NDArray[np.intp]:
        """A row `(better, worse)` of output positions for each two different rivals that are judged apart."""
        starts = accumulate((len(segment.outputs) for segment in self.segments), initial=0)
        found = [
            (start + better, start + worse)
            for start, segment in zip(starts, self.segments, strict=False)
            for better, worse in permutations(range(len(segment.outputs)), 2)
            if self.labels[start + better] > self.labels[start + worse]
            and segment.outputs[better].cleaned != segment.outputs[worse].cleaned
        ]
        return np.array(found, dtype=np.intp).reshape(-1, 2)


@dataclass(frozen=True)
class Training:
    """One run of training."""

    lessons: Sequence[Lesson]
    dev: Sequence[Lesson]
    """Other examples, by which to choose when to stop. Never learned from."""
    workspace: Workspace
    checkpoints: Path
    """A folder that survives an interruption. It is emptied if the data or the options change."""
    seed: int = 0
    device: str = "auto"
