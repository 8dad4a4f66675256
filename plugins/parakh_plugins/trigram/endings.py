"""Word order and agreement, judged on endings, which a small corpus covers far better than it does words."""

from collections.abc import Sequence
from math import nan

from parakh.analysis import Analysis
from parakh.memo import Memo
from parakh.scoring import Column, Scorer, Segment, Signals, pairs
from parakh_plugins.ngram.counts import NgramCounts
from parakh_plugins.ngram.models import derive_from_words
from parakh_plugins.ngram.tokens import merge_numbers

FREQUENT_WORDS = 300
"""So many of the commonest words stand for themselves, as they carry the grammar too."""
_WORDS_REMEMBERED = 60_000


class Endings(Scorer):
    """How much likelier the output's endings and frequent words are in their order than in any order."""

    columns = {"order": Column("Mean log10 gain of a token from its context", centre=0.3, spread=0.15)}

    def prepare(self) -> None:
        self.require(self.target, "stemmer")
        self.require(self.target, "word model")
        self._model = derive_from_words(self.target, "endings", self.target.stem_fingerprint, self._reduce)
        self._token = Memo(self._find_token, _WORDS_REMEMBERED).__getitem__

    def score(self, segments: Sequence[Segment]) -> Signals:
        return Signals({"order": [self._gain(*pair) for pair in pairs(segments)]})

    def _gain(self, source: Analysis, output: Analysis) -> float:
        if output.forms == source.forms:
            return nan
        tokens = list(map(self._token, output.words))
        return (self._model.logprob(tokens) - sum(map(self._model.unigram, tokens))) / (len(tokens) + 1)

    def _find_token(self, word: str) -> str:
        word = merge_numbers(word)
        return word if word in self._model else self._ending(word)

    def _ending(self, word: str) -> str:
        parse = self.target.parse(word)
        return f"[{'+'.join((*sorted(parse.features), *parse.suffixes[-1:]))}]"

    def _reduce(self, counts: NgramCounts) -> NgramCounts:
        def normal(counted: str) -> str:
            return merge_numbers(self.target.normaliser.word(counted))

        frequent = set(map(normal, counts.vocabulary[:FREQUENT_WORDS]))
        return counts.mapped(
            lambda counted: word if (word := normal(counted)) in frequent else self._ending(word)
        )
