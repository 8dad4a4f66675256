"""Fluency as length-normalised log probability under a language model."""

import numpy as np
from pydantic import Field

from parakh.plugin import Batch, Column, Layer, LocalPath, Scorer, Settings, Signals
from parakh.plugin.arrays import owners_of, sizes_of, totals
from parakh.plugin.packs import LanguageModel
from parakh_plugins.ngram.model import score_sentences

# The mean and standard deviation of `logprob`, measured on machine translations.
_USUAL: dict[Layer, tuple[float, float]] = {
    "word": (-2.9, 0.5),
    "stem": (-2.7, 0.5),
    "root": (-2.7, 0.5),
    "tag": (-0.7, 0.13),
}


class Trigram(Scorer):
    """Log probability per token under the language's model of words, stems, roots or tags."""

    class Options(Settings):
        layer: Layer = Field(default="word", description="What the model is a model of.")
        model: LocalPath | None = Field(
            default=None, description="Your own ARPA or kenlm binary model, in place of the pack's."
        )

    options: Options

    def prepare(self) -> None:
        layer = self.options.layer
        self.columns = {
            "logprob": Column("Mean log10 probability of a token", *_USUAL[layer]),
            "unknown": Column("Share of tokens that the model never saw", centre=0.03, spread=0.05),
        }
        if layer != "word":
            self.require(self.target, "tagger" if layer == "tag" else "stemmer")
        if self.options.model is None:
            self.require(self.target, f"{layer} model")
            self._model: LanguageModel = self.target.model(layer)
        else:
            from parakh_plugins.ngram.query import KenlmModel

            self._model = KenlmModel(self.options.model)

    def score(self, batch: Batch) -> Signals:
        sentences = [output.layer(self.options.layer) for _, output in batch.pairs]
        scores, sizes = score_sentences(self._model, sentences), sizes_of(sentences)
        owners = owners_of(sizes + 1)
        # A URL or a product name is rightly copied; `checks` tells when a copy is wrong.
        lengths = np.where([output.forms == source.forms for source, output in batch.pairs], np.nan, sizes)
        logprob, unknown = totals(owners, scores.log10), totals(owners, scores.unknown)
        return Signals({"logprob": logprob / (lengths + 1), "unknown": unknown / lengths})
