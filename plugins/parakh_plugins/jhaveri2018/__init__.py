"""The models of Jhaveri, Gupta and Varma (2018), with a pipeline for each row of their Table 2."""

from collections.abc import Mapping
from pathlib import Path

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {
        "svr": f"{__name__}.svr:Svr",
        "postech": f"{__name__}.scorers:PostechScorer",
        "shef-cnn": f"{__name__}.scorers:ShefScorer",
        "rnn": f"{__name__}.scorers:RnnScorer",
        "cnn-siamese": f"{__name__}.scorers:SiameseScorer",
        "cnn-combined": f"{__name__}.scorers:CombinedScorer",
    }


@hookimpl
def parakh_pipelines() -> Mapping[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).with_name("pipelines").glob("*.yaml"))}
