"""Analyses batches of words by a grammar, a lexicon and a model."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from parakh.plugin import Floats, collector_paused
from parakh.plugin.arrays import Ints, totals
from parakh.plugin.packs import Parse
from parakh_plugins.language.morphology.blocks import in_blocks
from parakh_plugins.language.morphology.candidates import Candidate, Candidates, find_candidates
from parakh_plugins.language.morphology.codes import encode
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.index import LexiconIndex
from parakh_plugins.language.morphology.lexicon import Lexicon
from parakh_plugins.language.morphology.parses import ParseMaker
from parakh_plugins.language.morphology.roots import Roots
from parakh_plugins.language.morphology.weights import Weights

_MIN_SHARE = 0.02


class Rival(NamedTuple):
    """A plausible candidate."""

    candidate: Candidate
    parse: Parse
    probability: float


class Analyser:
    """Takes normalised words, as they are written."""

    def __init__(self, grammar: Grammar, lexicon: Lexicon, weights: Weights) -> None:
        self.grammar, self._weights = grammar, weights
        self._index = LexiconIndex(grammar, lexicon)
        self.roots = Roots(self._index, weights)
        self._parses = ParseMaker(self._index, self.roots)

    @collector_paused()
    def parses(self, words: Iterable[str]) -> list[Parse]:
        """The best parse of each word."""
        return list(in_blocks(self._best_parses, words))

    def rivals(self, words: Iterable[str]) -> list[list[Rival]]:
        """The plausible candidates of each word, best first."""
        return list(in_blocks(self._rivals, words))

    def derivations(self, candidates: Iterable[Candidate]) -> list[list[Candidate]]:
        """For each candidate, the bases that lead from its stem to its root."""
        return list(in_blocks(self._derivations, candidates))

    def _best_parses(self, words: Sequence[str]) -> list[Parse]:
        found, best = self._candidates(words)
        return self._parses.of(found[best], words)

    def _rivals(self, words: Sequence[str]) -> list[list[Rival]]:
        found, shares = self._plausible(words)
        owners = found.word.tolist()
        parses = self._parses.of(found, list(map(words.__getitem__, owners)))
        distinct: list[dict[object, Rival]] = [{} for _ in words]
        for word, rival in zip(owners, map(Rival, found.objects(), parses, shares.tolist()), strict=True):
            one = rival.candidate
            distinct[word].setdefault((one.stem, one.word_class, one.split.endings), rival)
        return [list(some.values()) for some in distinct]

    def _derivations(self, candidates: Sequence[Candidate]) -> list[list[Candidate]]:
        stems = self.grammar.splitter.scan(encode([one.stem for one in candidates]))
        classes = self.grammar.class_numbers(one.word_class for one in candidates)
        bases: list[list[Candidate]] = [[] for _ in candidates]
        for step in self.roots.of(stems, classes).steps:
            for row, base in zip(step.rows.tolist(), step.bases.objects(), strict=True):
                bases[row].append(base)
        return bases

    def _candidates(self, words: Sequence[str]) -> tuple[Candidates, Ints]:
        return find_candidates(self.grammar.split(words, written=True), self._index, self._weights)

    def _plausible(self, words: Sequence[str]) -> tuple[Candidates, Floats]:
        """The best candidates, then the others from the likeliest down, and each one's share of its word."""
        found, best = self._candidates(words)
        word = found.word
        total = totals(word, found.score)[word]
        total[total == 0] = 1
        guessed = (found.entry < 0) & (found.weight == 0)
        # No tag is reason enough to cut a known word down to an unknown stem.
        invented = (found.row >= len(words)) & guessed & ~guessed[best][word]
        plausible = (found.entry >= 0) | (found.score >= _MIN_SHARE * total) & ~invented
        plausible[best] = False
        others = plausible.nonzero()[0]
        chosen = np.concatenate([best, others[(-found.score[others]).argsort(kind="stable")]])
        return found[chosen], (found.score / total)[chosen]
