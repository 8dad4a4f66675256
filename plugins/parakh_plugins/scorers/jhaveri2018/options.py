"""The options of the networks. The default sizes are the paper's, or else those of its authors' code."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from parakh.plugin import Analysis, LocalPath, Many, TrainingOnly
from parakh_plugins.scorers.jhaveri2018.estimator import Estimator
from parakh_plugins.scorers.jhaveri2018.fasttext import VectorFolder
from parakh_plugins.scorers.jhaveri2018.features import PARSE_COLUMN

_SHAPE = "shape"
"""Marks an option that is stored with the weights, since they fit no other value."""

_Optimiser = Literal["adam", "adadelta"]
_Size = Annotated[int, Field(gt=0, le=10_000), _SHAPE]
_Widths = Annotated[Many[Annotated[int, Field(gt=0, le=100)]], Field(min_length=1), _SHAPE]


class NetworkOptions(Estimator.Options):
    max_length: ClassVar[int] = 100
    """The most symbols of each side that the network takes at a time."""
    scored_together: ClassVar[int] = 32
    """The most pairs in a batch that is being scored."""

    vocabulary_size: PositiveInt = Field(default=40_000, description="The most words known on each side.")
    embedding_size: _Size = 300
    epochs: PositiveInt = Field(default=25, description="The most passes over the training data.")
    patience: PositiveInt = Field(default=2, description="How many epochs with no gain on dev end training.")
    batch_size: PositiveInt = 50
    optimiser: _Optimiser = Field(
        default="adam", description="The authors used Adadelta, which takes longer."
    )
    learning_rate: PositiveFloat | None = Field(
        default=None, description="By default 0.001, or 1 for Adadelta."
    )
    averaging: NonNegativeFloat = Field(
        default=0.5, description="Keep a running mean of the weights over about this many epochs."
    )

    def symbols(self, text: Analysis) -> Sequence[str]:
        """What the network reads of a text."""
        return text.words

    def shape(self) -> dict[str, Any]:
        fields = type(self).model_fields
        return {name: value for name, value in self if _SHAPE in fields[name].metadata}


class CopiedOptions(NetworkOptions):
    copies: Annotated[int, Field(gt=0, le=100), _SHAPE] = Field(
        default=3, description="How many networks are averaged, and trained as one."
    )


class FeatureOptions(NetworkOptions):
    features: Annotated[Literal["paper", "original", "none"], _SHAPE] = Field(
        default="paper", description="The engineered features: the paper's, or the WMT17 baseline's."
    )
    parses: str = Field(default=PARSE_COLUMN, description="The column of the sources' bracketed parses.")
    perceptron_size: _Size = 50


class SiameseOptions(CopiedOptions):
    scored_together = 256  # Its cost is that of a batch's distinct words.
    filters: _Size = Field(default=200, description="Of each width.")
    filter_widths: _Widths = [3, 4, 5]
    sentence_size: _Size = 500
    vectors: TrainingOnly[VectorFolder | None] = Field(
        default=None, description="A folder with each language's fastText vectors, to start from."
    )


class CombinedOptions(SiameseOptions, FeatureOptions):
    pass


class ShefOptions(FeatureOptions):
    max_length = 500
    embedding_size: _Size = 50
    filters: _Size = Field(default=50, description="Of each width, in each of four layers.")
    filter_widths: _Widths = [1, 2, 3, 4]
    optimiser: _Optimiser = Field(default="adadelta", description="Adam learns less in this network.")

    def symbols(self, text: Analysis) -> Sequence[str]:
        return " ".join(text.words)


class RnnOptions(CopiedOptions):
    scored_together = 64
    hidden_size: _Size = Field(default=500, description="Of each direction of each GRU.")
    summary_attention: Annotated[bool, _SHAPE] = Field(
        default=False, description="Summarise by attention over the words, not by the last states."
    )


class PostechOptions(NetworkOptions):
    hidden_size: _Size = Field(default=500, description="Of each direction of each GRU.")
    learning: Literal["two-step", "stack-propagation", "multi-task"] = Field(
        default="two-step",
        description="Whether the estimator follows the predictor, adjusts it, or joins it.",
    )
    parallel: TrainingOnly[LocalPath | None] = Field(
        default=None, description="Text for the predictor besides the post-edits: source, tab, translation."
    )
    sampled_words: PositiveInt = Field(
        default=2000, description="How many words outside a batch the predictor's softmax weighs in training."
    )
