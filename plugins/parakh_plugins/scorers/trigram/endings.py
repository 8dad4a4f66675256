"""Word order and agreement, judged on endings, which a small corpus covers far better than it does words."""

import numpy as np
from pydantic import Field

from parakh.plugin import Batch, Column, Scorer, Settings, Signals
from parakh.plugin.arrays import Ints, Tokens, WordTable, bounds_of, output_tokens, owners_of, totals
from parakh_plugins.ngram.counts import NgramCounts
from parakh_plugins.ngram.models import derive_from_words
from parakh_plugins.ngram.tokens import MARKERS, UNKNOWN, merge_numbers
from parakh_plugins.scorers.trigram.word_order import CAP, FLAG, WordOrder
from parakh_plugins.stored_words import StemmedWords, ending_of

FREQUENT_WORDS = 300
"""This many of the commonest words are kept whole, since function words carry grammar too."""


class Endings(Scorer):
    """How much likelier the output's endings and frequent words are in their order than in any order."""

    columns = {"order": Column("Mean log10 gain of a token from its context", centre=0.3, spread=0.15)}
    local_flags = (FLAG,)

    class Options(Settings):
        shuffled_odds: float | None = Field(
            default=None, ge=0, description="Flag `word_order` over these log odds that words were shuffled."
        )

    def prepare(self) -> None:
        self.require(self.target, "stemmer")
        self.require(self.target, "word model")
        self._model = derive_from_words(self.target, "endings", self.target.stem_fingerprint, _reduce)
        self._ids = WordTable(self._find_ids)
        self._word_order = None
        if self.options.shuffled_odds is not None:
            self.caps = {FLAG: CAP}
            self._word_order = WordOrder(self, self._model, self.options.shuffled_odds)

    def score(self, batch: Batch) -> Signals:
        words, sizes = batch.shared(output_tokens)
        ids = self._ids(words)
        in_order = self._model.score_batch(ids, sizes).log10
        alone = totals(owners_of(sizes), self._model.unigrams[ids], len(sizes))
        gain = totals(owners_of(sizes + 1), in_order, len(sizes)) - alone
        copied = [output.forms == source.forms for source, output in batch.pairs]
        columns = {"order": np.where(copied, np.nan, gain / (sizes + 1))}
        if self._word_order is None:
            return Signals(columns)
        without_ends = np.delete(in_order, bounds_of(sizes + 1)[1:] - 1)
        gains = np.where(ids == UNKNOWN, 0, without_ends - self._model.frequencies[ids])
        return Signals(columns, self._word_order.flags(batch, ids, gains))

    def _find_ids(self, tokens: Tokens) -> Ints:
        """Each word's token in the model: the word if it is frequent, or else its ending."""
        words = list(map(merge_numbers, map(self.target.normaliser.word, tokens.forms)))
        whole, endings = self._model.ids(words), map(ending_of, self.target.parse_many(words))
        return np.where(whole == UNKNOWN, self._model.ids(endings), whole)


def _reduce(counts: NgramCounts, stored: StemmedWords) -> NgramCounts:
    frequent = set(stored.words[: FREQUENT_WORDS - len(MARKERS)])
    pairs = zip(stored.words, stored.endings, strict=True)
    return counts.mapped([word if word in frequent else ending for word, ending in pairs])
