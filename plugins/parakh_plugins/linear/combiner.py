"""A learned sum of signals, whose few weights stay readable in the pipeline's YAML."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field, PositiveFloat, SkipValidation

from parakh.pipeline.calibration import to_score
from parakh.scoring import Column, Combiner, Floats
from parakh.settings import Settings
from parakh.training.lessons import Measured
from parakh_plugins.linear.fitting import Problem, fit_weights

_SOFT_LIMIT = 3.0


class Term(Settings):
    weight: float
    centre: float | None = None
    spread: PositiveFloat | None = None


def _as_term(value: Any) -> Any:
    return value if isinstance(value, Mapping) else {"weight": value}


def standardise(values: Floats, centre: float, spread: float) -> Floats:
    """In spreads from the centre, with wild values drawn in. A missing value adds nothing."""
    softened: Floats = _SOFT_LIMIT * np.arcsinh((values - centre) / (_SOFT_LIMIT * spread))
    return np.nan_to_num(softened)


class Linear(Combiner):
    """A weighted sum of standardised signals, bent into 0 to 100. Training keeps each weight's sign."""

    class Options(Settings):
        signals: dict[SkipValidation[str], Annotated[Term, BeforeValidator(_as_term)]] = Field(
            min_length=1,
            description="Each signal's weight, negative if lower is better. Training starts from these.",
        )

    options: Options

    def __init__(self, options: Options, columns: Mapping[str, Column | None]) -> None:
        super().__init__(options, columns)
        known = self.available(options.signals)
        self._terms = [
            (
                name,
                term.weight,
                known[name].centre if term.centre is None else term.centre,
                term.spread or known[name].spread,
            )
            for name, term in options.signals.items()
            if name in known
        ]

    def combine(self, values: Mapping[str, Floats], size: int) -> Floats:
        parts = (
            weight * standardise(values[name], centre, spread) for name, weight, centre, spread in self._terms
        )
        return to_score(sum(parts, np.zeros(size)))

    @classmethod
    def fit(cls, options: Options, measured: Sequence[Measured]) -> dict[str, Any]:
        """First the signals that `score` has; then, on top of those, the ones that need rivals."""
        terms = {name: _scaled(term, name, measured) for name, term in options.signals.items()}
        scales = {name: (term.centre, term.spread) for name, term in terms.items() if term.spread}
        comparing = np.array([any(name in one.comparing for one in measured) for name in scales], bool)
        tables = [_table(one, scales) for one in measured]
        weights = np.array([terms[name].weight for name in scales])
        problems = [
            Problem(one.lesson, table * ~comparing) for one, table in zip(measured, tables, strict=True)
        ]
        weights = fit_weights(problems, weights, free=~comparing)
        rivalled = [
            Problem(one.lesson, table)
            for one, table in zip(measured, tables, strict=True)
            if table[:, comparing].any()
        ]
        if rivalled:
            weights = fit_weights(rivalled, weights, free=comparing, pairs_only=True)
        fitted = {name: float(f"{weight:.3g}") for name, weight in zip(scales, weights, strict=True)}
        return {
            "signals": {
                name: term.model_dump(exclude_none=True) | {"weight": fitted.get(name, term.weight)}
                for name, term in terms.items()
            }
        }


def _scaled(term: Term, name: str, measured: Sequence[Measured]) -> Term:
    """The term with its signal's centre and spread, taken where possible from real, rated outputs."""
    if term.spread and term.centre is not None:
        return term
    for chosen in ([one for one in measured if one.lesson.kind == "ratings"], measured):
        values = np.concatenate([np.empty(0), *(one.values[name] for one in chosen if name in one.values)])
        if len(values := values[~np.isnan(values)]) and values.std() > 1e-9:
            return Term(
                weight=term.weight, centre=float(f"{values.mean():.4g}"), spread=float(f"{values.std():.4g}")
            )
    return Term(weight=term.weight)


def _table(measured: Measured, scales: Mapping[str, tuple[Any, Any]]) -> Floats:
    missing = np.full(len(measured.lesson.labels), np.nan)
    columns = [standardise(measured.values.get(name, missing), *scale) for name, scale in scales.items()]
    return np.array(columns).reshape(len(scales), len(missing)).T
