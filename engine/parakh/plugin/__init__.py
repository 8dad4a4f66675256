"""All that a plugin imports. This has what scorers and combiners need; the submodules have the rest."""

from parakh.config.credentials import secret
from parakh.config.hookspecs import Classes, hookimpl
from parakh.config.settings import LocalPath, Many, Placed, Settings, Version, read_settings
from parakh.packs.analysis import Analysis, Span, Token
from parakh.packs.language import Language, pair_name
from parakh.packs.parts import Layer
from parakh.plugin.aligner import Aligner, Rendering
from parakh.plugin.batch import FEWEST_VOTERS, Batch, Cells, Segment, pairs
from parakh.plugin.combiner import SOURCE_WORDS, Combiner
from parakh.plugin.costly import CostlyScorer, NoVerdictError
from parakh.plugin.scorer import Column, Flag, Level, Scorer, Signals
from parakh.plugin.training import Kind, Measured, Training, TrainingOnly, TrainingSet
from parakh.stats.arrays import Floats
from parakh.stats.logistic import to_log_odds, to_score
from parakh.support.collector import collector_paused
from parakh.support.errors import (
    MissingPartError,
    NoRowsError,
    OtherPairError,
    ParakhError,
    Place,
    require_libraries,
    unknown_name,
)
from parakh.support.memo import lazy
from parakh.support.progress import task, track
from parakh.support.version import __version__
from parakh.workspace import Workspace
from parakh.yamlfile import PlacedStr, place_of

__all__ = [
    "FEWEST_VOTERS",
    "SOURCE_WORDS",
    "Aligner",
    "Analysis",
    "Batch",
    "Cells",
    "Classes",
    "Column",
    "Combiner",
    "CostlyScorer",
    "Flag",
    "Floats",
    "Kind",
    "Language",
    "Layer",
    "Level",
    "LocalPath",
    "Many",
    "Measured",
    "MissingPartError",
    "NoRowsError",
    "NoVerdictError",
    "OtherPairError",
    "ParakhError",
    "Place",
    "Placed",
    "PlacedStr",
    "Rendering",
    "Scorer",
    "Segment",
    "Settings",
    "Signals",
    "Span",
    "Token",
    "Training",
    "TrainingOnly",
    "TrainingSet",
    "Version",
    "Workspace",
    "__version__",
    "collector_paused",
    "hookimpl",
    "lazy",
    "pair_name",
    "pairs",
    "place_of",
    "read_settings",
    "require_libraries",
    "secret",
    "task",
    "to_log_odds",
    "to_score",
    "track",
    "unknown_name",
]  # fmt: skip
