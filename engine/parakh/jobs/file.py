"""Jobs described in YAML files."""

from pathlib import Path

from parakh.api.evaluation import Evaluation
from parakh.api.loading import PathLike
from parakh.api.ranking import Ranking
from parakh.errors import ParakhError, unknown_name
from parakh.jobs.evaluate import EvaluateJob
from parakh.jobs.rank import RankJob
from parakh.jobs.score import ScoreJob, ScoreSummary
from parakh.jobs.train import Trained, TrainJob
from parakh.settings import validate
from parakh.yamlfile import load_yaml, place_of

AnyJob = RankJob | ScoreJob | EvaluateJob | TrainJob
TASKS: dict[str, type[AnyJob]] = {
    "rank": RankJob,
    "score": ScoreJob,
    "evaluate": EvaluateJob,
    "train": TrainJob,
}


def load_job(path: Path) -> AnyJob:
    data = load_yaml(path)
    task = data.get("task")
    if not isinstance(task, str):
        raise ParakhError(f"'task' is missing; add it, with one of {', '.join(TASKS)}", data.place)
    if task not in TASKS:
        raise ParakhError(unknown_name("task", task, TASKS), place_of(task))
    return validate(TASKS[task], data)


def run(job: PathLike) -> Ranking | ScoreSummary | Evaluation | Trained:
    """Carry out the job in a YAML file, and write the files that it names."""
    return load_job(Path(job)).run()
