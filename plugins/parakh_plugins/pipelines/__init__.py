"""Offers each YAML file in this folder as a named pipeline."""

from collections.abc import Mapping
from pathlib import Path

from parakh.hookspecs import hookimpl


@hookimpl
def parakh_pipelines() -> Mapping[str, Path]:
    return {path.stem: path for path in Path(__file__).parent.glob("*.yaml")}
