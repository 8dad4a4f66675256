"""Offers each YAML file and trained folder here as a named pipeline."""

from collections.abc import Mapping
from pathlib import Path

from parakh.hookspecs import hookimpl


@hookimpl
def parakh_pipelines() -> Mapping[str, Path]:
    folder = Path(__file__).parent
    trained = {path.parent.name: path for path in folder.glob("*/pipeline.yaml")}
    return {path.stem: path for path in folder.glob("*.yaml")} | trained
