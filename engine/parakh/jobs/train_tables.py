"""`parakh.train`: a training job from keyword arguments."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from parakh.api.loading import PathLike
from parakh.jobs.train import Trained, TrainJob
from parakh.settings import validate

Tables = PathLike | Sequence[PathLike]


def train(
    pipeline: PathLike,
    *,
    train: Tables,
    output: PathLike,
    dev: Tables = (),
    label: str | None = None,
    lower_is_better: bool | None = None,
    holds: str | None = None,
    scale: tuple[float, float] | None = None,
    **job: Any,
) -> Trained:
    """Train on tables of ratings, rankings or post-edits, and write the folder `output`.

    Other keywords are those of a job: `only`, `lang`, `source_lang`, `lang_dir`, `columns`, `seed`, `device`.
    """

    def described(tables: Tables) -> list[dict[str, Any]]:
        paths = [tables] if isinstance(tables, str | os.PathLike) else tables
        how = {"label": label, "lower_is_better": lower_is_better, "holds": holds, "scale": scale}
        return [{"table": Path(path), **how} for path in paths]

    named = pipeline if isinstance(pipeline, str) else Path(pipeline)
    given = {"pipeline": named, "train": described(train), "dev": described(dev), "output": Path(output)}
    return validate(TrainJob, given | job).run()
