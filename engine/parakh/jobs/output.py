"""What jobs add to rows, and where they may write."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from parakh.errors import ParakhError, Place
from parakh.pipeline.runner import Judgement, Pipeline

MARK_PREFIX = "qe_"


def mark_names(pipeline: Pipeline, features: bool, *extra: str) -> list[str]:
    """The columns that a job adds to each row."""
    return [
        MARK_PREFIX + name for name in ("score", "flags", *extra, *(pipeline.features if features else ()))
    ]


def marks(judgement: Judgement, **extra: object) -> dict[str, object]:
    values = {"score": judgement.score, "flags": judgement.flag_names, **extra, **judgement.features}
    return {MARK_PREFIX + name: value for name, value in values.items()}


def check_distinct(written: Mapping[str, Path | None], kept: Sequence[Path | None]) -> None:
    """Refuse to write over a file whose content the result does not hold, or to write one file twice."""
    taken = {path.resolve(): "an input" for path in kept if path}
    for name, path in written.items():
        if path and path.resolve() in taken:
            message = f"'{name}' would overwrite {taken[path.resolve()]}; choose another name"
            raise ParakhError(message, Place(path))
        if path:
            taken[path.resolve()] = f"the file of '{name}'"
