"""Tags sentences: scores each word's tags within the rules' limits, then finds the best path."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from parakh.memo import Memo
from parakh_plugins.hmm import viterbi
from parakh_plugins.hmm.clues import REACH, pair_clues, word_clues
from parakh_plugins.hmm.matcher import Roles, Rules
from parakh_plugins.hmm.model import Model, Scores
from parakh_plugins.hmm.rules import Rule, Rulebook, narrow
from parakh_plugins.hmm.tagset import Tags
from parakh_plugins.hmm.words import EDGE, Word

_RULINGS_REMEMBERED = 20_000
_WORDS_AT_ONCE = 256
_RULED_OUT = 4096.0
_BEAM = np.float32(2.0)
"""A tag whose emission score is this far below the word's best is not searched."""
_MOST_CHOICES = 5
_WINDOW = 2 * REACH + 1


@dataclass(eq=False, slots=True)
class _Entry:
    """All that is known of a word out of context."""

    word: Word
    roles: Roles
    awaits: Rules
    """The rules that fit it, but ask something of its neighbours. `scores` reflects the others."""
    scores: bytes = b""
    """What it adds to the scores of each word in its window. Bytes join faster than arrays stack."""


class _Ruling(NamedTuple):
    """What the word lists and some rules make of a word."""

    scores: Scores
    allowed: Tags
    waiting: list[Rule]
    """The rules that look at the tags beside it, and so wait for the search."""


class Decoder:
    """A rulebook and a model over the same tags."""

    def __init__(self, rulebook: Rulebook, model: Model) -> None:
        self._rulebook = rulebook
        self._model = model
        self._transitions = viterbi.prepare(model.transitions)
        self._in_context = sum(1 << rule.order for rule in rulebook.rules if rule.condition.around)
        self._ruling = lru_cache(_RULINGS_REMEMBERED)(self._rule)
        self._entry = Memo(lambda text: self._enter(rulebook.describe(text))).__getitem__
        self._margin = [self._enter(EDGE)] * REACH
        self._margin[0].awaits = 0

    def words(self, texts: Sequence[str]) -> list[Word]:
        return [entry.word for entry in map(self._entry, texts)]

    def decode(self, sentences: Sequence[Sequence[str]]) -> list[list[int]]:
        """The number of each word's tag. The sentences are scored as one text, with edges between them."""
        entries, starts = self._margin.copy(), []
        for sentence in sentences:
            starts.append(len(entries))
            entries += map(self._entry, sentence)
            entries += self._margin
        new = list({entry for entry in entries if not entry.scores})
        for start in range(0, len(new), _WORDS_AT_ONCE):
            self._score(new[start : start + _WORDS_AT_ONCE])
        scores = self._emissions(entries)
        waiting = self._apply_context_rules(entries, scores)
        edges = [start - back for start in (*starts, len(entries)) for back in range(1, REACH + 1)]
        tags = self._search(scores, waiting, edges)
        return [tags[start : start + len(words)] for start, words in zip(starts, sentences, strict=True)]

    def _emissions(self, entries: list[_Entry]) -> Scores:
        tags, cell = len(self._model.tags), np.dtype(np.float32).itemsize
        word_scores = b"".join([entry.scores for entry in (*self._margin, *entries, *self._margin)])
        # A view in which [slot, position] is that slot of the word that many places into the window.
        strides = ((_WINDOW + 1) * tags * cell, _WINDOW * tags * cell, cell)
        windows: Scores = np.ndarray((_WINDOW, len(entries), tags), np.float32, word_scores, 0, strides)
        pairs = self._model.tables["pair"].look_up(pair_clues([entry.word.text for entry in entries]))
        scores: Scores = np.add.reduce(windows) + pairs[1:, 0] + pairs[:-1, 1]
        return scores

    def _apply_context_rules(self, entries: list[_Entry], scores: Scores) -> dict[int, _Ruling]:
        """Changes the scores, and returns the rulings that have rules still waiting."""
        waiting = {}
        for at, before, entry, after in zip(count(1), entries, entries[1:], entries[2:]):
            if (fired := entry.awaits & before.roles.previous & after.roles.next) and (
                fired := fired & entries[at - 2].roles.second_previous & entries[at + 2].roles.second_next
            ):
                listed, alone = entry.word.listed, entry.roles.own & ~self._in_context
                ruling = self._ruling(listed, alone | fired)
                scores[at] += ruling.scores - self._ruling(listed, alone).scores
                if ruling.waiting:
                    waiting[at] = ruling
        return waiting

    def _search(self, scores: Scores, waiting: dict[int, _Ruling], edges: list[int]) -> list[int]:
        best, doubts = _choices(scores, edges)
        penalties: dict[int, viterbi.Penalty] = {}
        for position, (_, allowed, rules) in waiting.items():
            tags = {best[position], *(tag for tag, _ in doubts.get(position, ()))}
            if all(rule.favoured >> tag & 1 for rule in rules for tag in tags):
                continue
            row = scores[position].tolist()
            # Each rule needs a tag that would satisfy it, however little the model thinks of that tag.
            wanted = (self._rulebook.tagset.members(allowed & rule.favoured) for rule in rules)
            tags.update(max(some, key=row.__getitem__) for some in wanted if some)
            doubts[position] = [(tag, row[tag]) for tag in sorted(tags)]
            penalties[position] = partial(_penalty, allowed, rules)
        return viterbi.decode(best, doubts, penalties, self._transitions)

    def _enter(self, word: Word) -> _Entry:
        roles = self._rulebook.matcher.roles(word)
        return _Entry(word, roles, roles.own & self._in_context)

    def _score(self, entries: list[_Entry]) -> None:
        model = self._model
        own_clues, shared_clues = zip(
            *[word_clues(one.word, model.dictionary) for one in entries], strict=True
        )
        own, shared = model.tables["own"].totals(own_clues), model.tables["neighbour"].totals(shared_clues)
        own[:, 0] += [
            self._ruling(one.word.listed, one.roles.own & ~self._in_context).scores for one in entries
        ]
        windows = np.concatenate([shared[:, :REACH], own, shared[:, REACH:]], axis=1)
        for entry, window in zip(entries, windows, strict=True):
            entry.scores = window.tobytes()

    def _rule(self, listed: tuple[str, ...], fired: Rules) -> _Ruling:
        tagset, rules = self._rulebook.tagset, self._rulebook.members(fired)
        limits = self._rulebook.limits(listed, rules)
        scores = np.zeros(len(tagset.names), np.float32)
        scores[tagset.members(~limits.allowed)] = -_RULED_OUT
        for rule in limits.applied:
            scores[tagset.members(~rule.favoured)] -= rule.cost or 0
        return _Ruling(scores, limits.allowed, [rule for rule in rules if rule.condition.sees_tags])


def _choices(scores: Scores, edges: list[int]) -> tuple[list[int], dict[int, viterbi.Choices]]:
    """Each word's best tag, and the choices of those whose best tag has a close rival."""
    best = scores.argmax(axis=1)
    every, edge = np.arange(len(best)), scores.shape[1]
    top = scores[every, best]
    close = scores > (top - _BEAM)[:, None]
    close[every, best] = close[edges] = False
    best[edges] = edge
    doubts: dict[int, viterbi.Choices] = {}
    for cell in np.flatnonzero(close).tolist():
        position, tag = divmod(cell, edge)
        if position not in doubts:
            doubts[position] = [(best.item(position), top.item(position))]
        doubts[position].append((tag, scores.item(cell)))
    for choices in doubts.values():
        if len(choices) > _MOST_CHOICES:
            choices[:] = sorted(choices, key=itemgetter(1), reverse=True)[:_MOST_CHOICES]
    return best.tolist(), doubts


def _penalty(allowed: Tags, rules: list[Rule], before: int, tag: int, after: int) -> float:
    applied = narrow(allowed, [rule for rule in rules if rule.condition.fits_tags(before, after)]).applied
    return sum(rule.cost or _RULED_OUT for rule in applied if not rule.favoured >> tag & 1)
