"""Compares the length of a translation with what is usual for its pair of languages."""

import math
from typing import NamedTuple

from parakh_plugins.coverage.reading import Reading

# The spread of the log ratio: a part that stays in any text, and one that averages out in long ones.
_STEADY_SPREAD = 0.06
_SPREAD_OF_ONE_CHARACTER = 1.2
# Where a pack gives no usual length, it may be this far from the other's.
_UNKNOWN_SPREAD = 0.3
# Keeps the ratio of very short texts within bounds.
_PADDING = 4


class Length(NamedTuple):
    log_ratio: float
    """0 at the usual length, and negative below it."""
    spread: float
    """How much good translations of such a source vary."""

    @property
    def deviation(self) -> float:
        return self.log_ratio / self.spread


class Yardstick:
    """Measures texts in characters of prose, given the usual length of each language."""

    def __init__(self, source_length: float | None, target_length: float | None) -> None:
        self._source_length = source_length or 1.0
        self._target_length = target_length or 1.0
        self._steady_spread = _STEADY_SPREAD if source_length and target_length else _UNKNOWN_SPREAD

    def measure(self, source: Reading, output: Reading) -> Length:
        expected = sum([len(word.normal) for word in source.words]) / self._source_length + _PADDING
        # What is copied keeps the source's length.
        copied = sum([len(word.normal) for word in output.words if word.normal in source.vocabulary])
        translated = sum([len(word.normal) for word in output.words]) - copied
        actual = copied / self._source_length + translated / self._target_length + _PADDING
        spread = math.hypot(self._steady_spread, _SPREAD_OF_ONE_CHARACTER / math.sqrt(expected))
        return Length(math.log(actual / expected), spread)
