"""The models of Jhaveri, Gupta and Varma (2018), with a pipeline for each row of their Table 2."""

from collections.abc import Mapping
from pathlib import Path

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {}


@hookimpl
def parakh_pipelines() -> Mapping[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).with_name("pipelines").glob("*.yaml"))}
