"""Fluency as length-normalised log probability under a language model."""

import numpy as np
from pydantic import Field

from parakh.plugin import Batch, Column, Layer, LocalPath, Scorer, Settings, Signals
from parakh.plugin.arrays import output_tokens, owners_of, totals
from parakh.plugin.packs import LanguageModel
from parakh_plugins.ngram.model import NgramModel, score_sentences
from parakh_plugins.scorers.trigram.ids import layer_ids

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
        layer, (tokens, sizes) = self.options.layer, batch.shared(output_tokens)
        # A tag depends on its sentence, and the other layers on the word alone.
        if isinstance(self._model, NgramModel) and layer != "tag":
            scores = self._model.score_batch(layer_ids(self._model, self.target, layer)(tokens), sizes)
        else:
            scores = score_sentences(self._model, [output.layer(layer) for _, output in batch.pairs])
        owners = owners_of(sizes + 1)
        # A URL or a product name is rightly copied; `checks` tells when a copy is wrong.
        lengths = np.where([output.forms == source.forms for source, output in batch.pairs], np.nan, sizes)
        logprob, unknown = totals(owners, scores.log10), totals(owners, scores.unknown)
        return Signals({"logprob": logprob / (lengths + 1), "unknown": unknown / lengths})
