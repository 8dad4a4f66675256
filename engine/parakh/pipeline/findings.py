"""Gathers what several scorers find in one batch."""

from collections.abc import Sequence

import numpy as np

from parakh.analysis import Span
from parakh.scoring import Flag, Floats, Scorer, Signals


class Findings:
    def __init__(self, size: int) -> None:
        self.size = size
        self.values: dict[str, Floats] = {}
        """Each signal as `scorer.column`, and each scorer's first also as `scorer`."""
        self.flags: list[list[Flag]] = [[] for _ in range(size)]
        self.caps: Floats = np.ones(size)
        """The share of its score that each output's flags leave it."""
        self._unmatched: list[Sequence[Sequence[Span]]] = []

    def add(self, name: str, scorer: Scorer, signals: Signals | None) -> None:
        """Without signals, the scorer's columns are missing for every output."""
        for column in scorer.columns:
            given = np.full(self.size, np.nan) if signals is None else signals.columns[column]
            self.values[f"{name}.{column}"] = self._as_column(given)
        if scorer.columns:
            self.values[name] = self.values[f"{name}.{next(iter(scorer.columns))}"]
        if signals is None:
            return
        for row, raised in enumerate(signals.flags):
            self.flags[row] += raised
            for flag in sorted({flag.name for flag in raised}):
                self.caps[row] *= scorer.caps.get(flag, 100) / 100
        if signals.unmatched:
            self._unmatched.append(signals.unmatched)

    def unmatched(self, row: int) -> tuple[Span, ...]:
        """The source words that no scorer could match."""
        each = [set(spans[row]) for spans in self._unmatched]
        return tuple(sorted(set.intersection(*each))) if each else ()

    def _as_column(self, values: object) -> Floats:
        column = np.asarray(values, dtype=np.float64)
        if column.shape != (self.size,):
            raise ValueError(f"a column has the shape {column.shape} for {self.size} outputs")
        return np.where(np.isfinite(column), column, np.nan)
