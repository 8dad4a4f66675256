"""Gupta, Joshi and Mathur (2014): sum the probabilities of the trigrams that a model holds.

The columns `trigrams`, `sum` and `average` are those of the paper's Table 5.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

import numpy as np
from pydantic import Field

from parakh.plugin import Analysis, Batch, Column, Layer, Many, Scorer, Settings, Signals
from parakh.plugin.arrays import bounds_of, owners_of, sizes_of, totals
from parakh.plugin.text import is_word
from parakh_plugins.bilingual.lexicon import load_lexicon
from parakh_plugins.ngram.model import score_sentences

ORDER = 3


class _TrigramSum(Scorer):
    layers: Sequence[Layer]
    keeps: Callable[[Iterable[bool]], bool]
    """Given which of a trigram's words are listed, whether the trigram counts."""

    def prepare(self) -> None:
        for layer in self.layers:
            self.require(self.target, f"{layer} model")
        self._models = {layer: self.target.model(layer) for layer in self.layers}
        self.columns = {
            "average": Column("The sum over the number of trigrams", centre=0.12, spread=0.05),
            "trigrams": Column("The number of trigrams in the output", centre=20, spread=10),
            "sum": Column(
                "The kept trigrams' probabilities, summed; the mean of the layers", centre=2.5, spread=1.5
            ),
        }
        if len(self.layers) > 1:
            self.columns |= {
                f"{layer}_sum": Column(f"That sum for the {layer}s alone") for layer in self.layers
            }

    @abstractmethod
    def listed(self, source: Analysis, output: Analysis) -> list[bool]:
        """For each word of the output, whether the lexicon has it."""

    def score(self, batch: Batch) -> Signals:
        outputs = [output for _, output in batch.pairs]
        self.target.parse_many([word for output in outputs for word in output.words])  # Quicker together.
        counts, ends = zip(*(self._trigrams(*pair) for pair in batch.pairs), strict=True)
        owners = owners_of(sizes_of(ends))
        starts = bounds_of(sizes_of([output.words for output in outputs]) + 1)
        kept = starts[owners] + np.fromiter(chain.from_iterable(ends), np.intp)
        trigrams, by_layer = np.array(counts, np.float64), []
        for layer, model in self._models.items():
            log10, matched, _ = score_sentences(model, [output.layer(layer) for output in outputs])
            by_layer.append(totals(owners, 10 ** log10[kept] * (matched[kept] >= ORDER), len(outputs)))
        total = np.mean(by_layer, axis=0)
        columns = {"average": total / np.maximum(trigrams, 1), "trigrams": trigrams, "sum": total}
        return Signals(
            columns | {f"{layer}_sum": sums for layer, sums in zip(self.layers, by_layer, strict=True)}
        )

    def _trigrams(self, source: Analysis, output: Analysis) -> tuple[int, list[int]]:
        """The number of trigrams, and the last word's place in each that is kept."""
        # The paper's Tables 2 and 3 form no trigram with the closing punctuation.
        length = max((place + 1 for place, word in enumerate(output.words) if is_word(word)), default=0)
        ends = range(ORDER - 1, length)
        listed = self.listed(source, output)
        return len(ends), [end for end in ends if self.keeps(listed[end + 1 - ORDER : end + 1])]


class LinguisticRanker(_TrigramSum):
    """The paper's ranker: root and tag trigrams, all of whose words are in the language's word list."""

    class Options(Settings):
        layers: Many[Layer] = Field(default=["root", "tag"], min_length=1, description="The layers averaged.")

    options: Options
    keeps = staticmethod(all)

    def prepare(self) -> None:
        self.layers = list(dict.fromkeys(self.options.layers))
        super().prepare()
        self.require(self.target, "root model")
        self._word_list = self.target.model("root")

    def listed(self, source: Analysis, output: Analysis) -> list[bool]:
        return [root in self._word_list for root in output.roots]


class BaselineRanker(_TrigramSum):
    """The paper's baseline: word trigrams that hold a translation of some source word."""

    class Options(Settings):
        least: float = Field(default=0.05, ge=0, le=1, description="The lowest probability of a translation.")

    options: Options
    layers = ("word",)
    keeps = staticmethod(any)

    def prepare(self) -> None:
        super().prepare()
        self._lexicon = load_lexicon(self.source, self.target, self.workspace)
        for language in self._lexicon.languages:
            self.require(language, "bilingual")

    def listed(self, source: Analysis, output: Analysis) -> list[bool]:
        offered = (self._lexicon.forward.get(stem, {}).items() for stem in set(source.stems))
        translations = {
            stem for options in offered for stem, chance in options if chance >= self.options.least
        }
        return [stem in translations for stem in output.stems]
