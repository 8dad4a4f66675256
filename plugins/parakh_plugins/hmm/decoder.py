"""Tags a sentence: scores each word's tags within the rules' limits, then finds the best path."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import compress, count
from operator import and_, itemgetter
from typing import NamedTuple

import numpy as np

from parakh_plugins.hmm import viterbi
from parakh_plugins.hmm.clues import REACH, pair_clues, word_clues
from parakh_plugins.hmm.model import Model, Scores
from parakh_plugins.hmm.rules import Rule, Rulebook, narrow
from parakh_plugins.hmm.tagset import Tags
from parakh_plugins.hmm.words import EDGE, Word

_WORDS_REMEMBERED = 100_000
_RULED_OUT = 4096.0
_BEAM = np.float32(2.0)
"""A tag whose emission score is this far below the word's best is not searched."""
_MOST_CHOICES = 5
_WINDOW = 2 * REACH + 1


class _Entry(NamedTuple):
    """All that is known of a word out of context. In the sets of rules, a rule's bit is its order."""

    word: Word
    scores: bytes
    """What it adds to the scores of each word in its window. Bytes join faster than arrays stack."""
    rules: tuple[Rule, ...]
    """The rules that fit it. `scores` reflects those that ask nothing of the neighbours."""
    awaits: int
    """Those of its rules that do ask something of the neighbours."""
    suits_as_previous: int
    suits_as_next: int


class _Waiting(NamedTuple):
    """Rules that look at the tags beside a word, and the tags that the other rules have left it."""

    allowed: Tags
    rules: list[Rule]


class Decoder:
    """A rulebook and a model over the same tags."""

    def __init__(self, rulebook: Rulebook, model: Model) -> None:
        self._rulebook = rulebook
        self._model = model
        self._transitions = model.transitions.tolist()
        self._asked_of = {
            side: [
                (1 << rule.order, pattern)
                for rule in rulebook.rules
                for at, pattern in rule.condition.around
                if at == side
            ]
            for side in (-1, 1)
        }
        self._rule_scores = lru_cache(_WORDS_REMEMBERED)(self._work_out_rule_scores)
        self._entry = lru_cache(_WORDS_REMEMBERED)(lambda text: self._enter(rulebook.describe(text)))
        self._margin = [self._enter(EDGE)._replace(awaits=0)] * REACH

    def words(self, texts: Sequence[str]) -> list[Word]:
        return [self._entry(text).word for text in texts]

    def decode(self, texts: Sequence[str]) -> list[int]:
        """The number of each word's tag."""
        if not texts:
            return []
        entries = [*self._margin, *map(self._entry, texts), *self._margin]
        words, word_scores, rules, awaits, as_previous, as_next = zip(*entries, strict=True)
        scores = self._emissions(texts, b"".join(word_scores))
        waiting = {}
        # Three sets of bits find the few words where a context rule may fire.
        for at in compress(count(1), map(and_, map(and_, as_previous, awaits[1:]), as_next[2:])):
            listed = words[at].listed
            fired = tuple([rule for rule in rules[at] if rule.condition.fits_neighbours(words, at)])
            scores[at - REACH] += self._rule_scores(listed, fired) - self._rule_scores(listed, _alone(fired))
            if late := [rule for rule in fired if rule.condition.sees_tags]:
                waiting[at - REACH] = _Waiting(self._rulebook.limits(listed, fired).allowed, late)
        return self._search(scores, waiting)

    def _emissions(self, texts: Sequence[str], word_scores: bytes) -> Scores:
        # A view in which [slot, position] is that slot of the word that many places into the window.
        tags, cell = len(self._model.tags), np.dtype(np.float32).itemsize
        strides = ((_WINDOW + 1) * tags * cell, _WINDOW * tags * cell, cell)
        windows: Scores = np.ndarray((_WINDOW, len(texts), tags), np.float32, word_scores, 0, strides)
        pairs = self._model.tables["pair"].look_up(pair_clues(texts))
        scores: Scores = np.add.reduce(windows) + pairs[1:, 0] + pairs[:-1, 1]
        return scores

    def _search(self, scores: Scores, waiting: dict[int, _Waiting]) -> list[int]:
        best = scores.argmax(axis=1).tolist()
        doubts = _doubts(scores, best)
        penalties: dict[int, viterbi.Penalty] = {}
        for position, (allowed, rules) in waiting.items():
            tags = {best[position], *(tag for tag, _ in doubts.get(position, ()))}
            if all(rule.favoured >> tag & 1 for rule in rules for tag in tags):
                continue
            row = scores[position].tolist()
            # Each rule needs a tag that would satisfy it, however little the model thinks of that tag.
            wanted = (self._rulebook.tagset.members(allowed & rule.favoured) for rule in rules)
            tags.update(max(some, key=row.__getitem__) for some in wanted if some)
            doubts[position] = [(tag, row[tag]) for tag in sorted(tags)]
            penalties[position] = partial(_penalty, allowed, rules)
        return viterbi.decode(best, doubts, penalties, self._transitions) if doubts else best

    def _enter(self, word: Word) -> _Entry:
        rules = self._rulebook.rules_for(word)
        own_clues, shared_clues = word_clues(word, self._model.dictionary)
        own = np.add.reduce(self._model.tables["own"].look_up(own_clues))
        own += self._rule_scores(word.listed, _alone(rules))
        shared = np.add.reduce(self._model.tables["neighbour"].look_up(shared_clues))
        return _Entry(
            word,
            shared[:REACH].tobytes() + own.tobytes() + shared[REACH:].tobytes(),
            rules,
            awaits=sum([1 << rule.order for rule in rules if rule.condition.around]),
            suits_as_previous=~sum([bit for bit, pattern in self._asked_of[-1] if not pattern.matches(word)]),
            suits_as_next=~sum([bit for bit, pattern in self._asked_of[1] if not pattern.matches(word)]),
        )

    def _work_out_rule_scores(self, listed: tuple[str, ...], rules: tuple[Rule, ...]) -> Scores:
        tagset = self._rulebook.tagset
        limits = self._rulebook.limits(listed, rules)
        scores = np.zeros(len(tagset.names), np.float32)
        scores[tagset.members(~limits.allowed)] = -_RULED_OUT
        for rule in limits.applied:
            scores[tagset.members(~rule.favoured)] -= rule.cost or 0
        return scores


def _alone(rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
    return tuple([rule for rule in rules if not rule.condition.around])


def _doubts(scores: Scores, best: list[int]) -> dict[int, viterbi.Choices]:
    """The choices of each word whose best tag has a close rival."""
    doubts: dict[int, viterbi.Choices] = {}
    close = scores > np.maximum.reduce(scores, axis=1, keepdims=True) - _BEAM
    positions, tags = close.nonzero()
    for position, tag in zip(positions.tolist(), tags.tolist(), strict=True):
        if tag != best[position]:
            if position not in doubts:
                doubts[position] = [(best[position], scores.item(position, best[position]))]
            doubts[position].append((tag, scores.item(position, tag)))
    for choices in doubts.values():
        if len(choices) > _MOST_CHOICES:
            choices[:] = sorted(choices, key=itemgetter(1), reverse=True)[:_MOST_CHOICES]
    return doubts


def _penalty(allowed: Tags, rules: list[Rule], before: int, tag: int, after: int) -> float:
    applied = narrow(allowed, [rule for rule in rules if rule.condition.fits_tags(before, after)]).applied
    return sum(rule.cost or _RULED_OUT for rule in applied if not rule.favoured >> tag & 1)
