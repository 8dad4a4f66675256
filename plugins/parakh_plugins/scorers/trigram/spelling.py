"""Garbled, glued and badly transliterated words, found by a model of the letters inside words."""

from itertools import chain

import numpy as np

from parakh.plugin import Batch, Column, Floats, Scorer, Signals
from parakh.plugin.arrays import Memo, Tokens, WordTable, output_tokens, owners_of, sizes_of, totals
from parakh_plugins.ngram.counts import NgramCounts, count_letters
from parakh_plugins.ngram.models import derive_from_words
from parakh_plugins.stored_words import StemmedWords

ORDER = 5


class SpellingScorer(Scorer):
    """Log probability per letter of the words in the language's script, under a character 5-gram model."""

    columns = {"logprob": Column("Mean log10 probability of a letter", centre=-0.8, spread=0.07)}

    def prepare(self) -> None:
        self.require(self.target, "word model")
        self._in_script = Memo(self.target.script_letter.match)
        key = self.target.word_fingerprint + self.target.manifest.script
        self._model = derive_from_words(self.target, "letters", key, self._count_letters)
        self._rates = WordTable(self._rate)

    def score(self, batch: Batch) -> Signals:
        tokens, sizes = batch.shared(output_tokens)
        logprob, letters = (totals(owners_of(sizes), values, len(sizes)) for values in self._rates(tokens).T)
        return Signals({"logprob": logprob / np.where(letters, letters, np.nan)})

    def _rate(self, tokens: Tokens) -> Floats:
        """Each word's log probability, and its number of letters plus one for the end marker."""
        words = list(map(self.target.normaliser.word, tokens.forms))
        sizes = sizes_of(words)
        scores = self._model.score_batch(self._model.ids(chain.from_iterable(words)), sizes)
        rates = np.column_stack([totals(owners_of(sizes + 1), scores.log10), sizes + 1])
        rates[[not self._in_script[word[:1]] for word in words]] = 0
        return rates

    def _count_letters(self, _counts: NgramCounts, stored: StemmedWords) -> NgramCounts:
        """Each distinct word counts once, since it is new words that the model has to judge."""
        words = [word for word in dict.fromkeys(stored.words) if self._in_script[word[:1]]]
        return count_letters(words, ORDER).without_singletons(ORDER - 1)
