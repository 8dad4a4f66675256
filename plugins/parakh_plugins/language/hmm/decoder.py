"""Tags sentences: computes emission scores, applies the rules, then runs the Viterbi search."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parakh.plugin.arrays import BatchMemo
from parakh_plugins.language.hmm import viterbi
from parakh_plugins.language.hmm.conditions import Outline, RuleMask
from parakh_plugins.language.hmm.features import OWN, REACH, SHARED, bigram_keys, word_features
from parakh_plugins.language.hmm.hashing import Hashes, hash_texts
from parakh_plugins.language.hmm.model import STEP, IndexedModel, Scores
from parakh_plugins.language.hmm.rules import Rulebook, TagRule, narrow
from parakh_plugins.language.hmm.tagset import TagMask
from parakh_plugins.language.hmm.words import EDGE, Words, columns_of

_CACHE_SIZE = 20_000
_WORDS_AT_ONCE = 2048
_RULED_OUT = 4096.0
_BEAM = np.float32(2.0)
"""A tag whose emission score is this far below the word's best is not searched."""
_MAX_CANDIDATES = 5
_WINDOW = 2 * REACH + 1


class _RuleEffect(NamedTuple):
    """The effect of the word lists and a set of rules on a word's tag scores and allowed tags."""

    scores: Scores
    allowed: TagMask
    deferred: list[TagRule]
    """The rules that test neighbouring tags, and so are applied during the search."""


class Decoder:
    """Tags batches of sentences with a rulebook and a model that share a tag set.

    Each distinct word is encoded once, as a record for each of the five positions of a window. A record holds
    the word's contribution to the centre word's scores, the rules whose test it passes at that position, and
    its hash, for bigrams. Records are cached as bytes, which join faster than arrays stack.
    """

    def __init__(self, rulebook: Rulebook, model: IndexedModel) -> None:
        self._rulebook = rulebook
        self._model = model
        self._names = [*rulebook.tagset.names, ""]  # The last is the sentence boundary.
        self._transitions = viterbi.prepare(model.transitions)
        self._rule_bytes = len(rulebook.rules) // 8 + 1
        self._record = np.dtype(
            [
                ("scores", np.float32, (len(model.tags),)),
                ("rules", np.uint8, (self._rule_bytes,)),
                ("key", np.uint64),
                ("scale", np.uint64),
            ],
            align=True,
        )
        self._in_context = sum(1 << rule.order for rule in rulebook.rules if rule.condition.around)
        self._in_context_mask = self._pack([self._in_context])
        self._effect = lru_cache(_CACHE_SIZE)(self._find_effect)
        self._context_effect = lru_cache(_CACHE_SIZE)(self._find_context_effect)
        self._rule_records = lru_cache(_CACHE_SIZE)(self._find_rule_records)
        self._entries = BatchMemo(self._encode)
        self._edge = self._edge_entry()

    def decode(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
        """Each word's tag. The sentences are scored as one sequence, with boundary tokens between them."""
        texts: list[str] = []
        ends = []
        for sentence in sentences:
            texts += sentence
            ends.append(len(texts))
            texts += [EDGE.text] * REACH
        windows = self._windows(texts, ends)
        scores = self._emissions(windows)
        deferred = self._apply_context_rules(texts, np.bitwise_and.reduce(windows["rules"]), scores)
        names = self._names
        tags = [names[tag] for tag in self._search(scores, deferred, ends)]
        return [tags[end - len(words) : end] for end, words in zip(ends, sentences, strict=True)]

    def _windows(self, texts: list[str], ends: list[int]) -> NDArray[np.void]:
        """A strided view: `[offset, position]` is the record of that word of a position's window."""
        entries, margin, size = self._entries.of(texts), [self._edge] * REACH, self._record.itemsize
        for end in ends:
            entries[end : end + REACH] = margin
        joined, strides = b"".join(margin + entries + margin), ((_WINDOW + 1) * size, _WINDOW * size)
        return np.ndarray((_WINDOW, len(texts)), self._record, joined, 0, strides)

    def _emissions(self, windows: NDArray[np.void]) -> Scores:
        scores: Scores = np.add.reduce(windows["scores"])
        before = windows[REACH - 1]
        keys = bigram_keys(Hashes(before["key"], before["scale"]), windows[REACH]["key"])
        bigrams = self._model.tables["pair"].look_up(keys) * np.float32(STEP)
        scores[:-1] += bigrams[1:, 0]
        scores += bigrams[:, 1]
        return scores

    def _apply_context_rules(
        self, texts: list[str], fired: NDArray[np.uint8], scores: Scores
    ) -> dict[int, _RuleEffect]:
        """Apply the rules that test nearby words to `scores`. Returns the effects with deferred rules."""
        deferred = {}
        for at in set((fired & self._in_context_mask).nonzero()[0].tolist()):
            change, effect = self._context_effect(
                self._rulebook.listed.get(texts[at], ()), fired[at].tobytes()
            )
            scores[at] += change
            if effect.deferred:
                deferred[at] = effect
        return deferred

    def _search(self, scores: Scores, deferred: dict[int, _RuleEffect], ends: list[int]) -> list[int]:
        best, ambiguous = _candidates(scores)
        margin = [self._rulebook.tagset.edge] * REACH
        for end in ends:
            best[end : end + REACH] = margin
        penalties: dict[int, viterbi.Penalty] = {}
        for position, (_, allowed, rules) in deferred.items():
            tags = {best[position], *(tag for tag, _ in ambiguous.get(position, ()))}
            if all(rule.favoured >> tag & 1 for rule in rules for tag in tags):
                continue
            row = scores[position].tolist()
            # Each rule needs a tag that would satisfy it, even one outside the beam.
            wanted = (self._rulebook.tagset.members(allowed & rule.favoured) for rule in rules)
            tags.update(max(some, key=row.__getitem__) for some in wanted if some)
            ambiguous[position] = tuple((tag, row[tag]) for tag in sorted(tags))
            penalties[position] = partial(_penalty, allowed, rules)
        return viterbi.decode(best, ambiguous, penalties, self._transitions)

    def _encode(self, texts: list[str]) -> Iterator[bytes]:
        for start in range(0, len(texts), _WORDS_AT_ONCE):
            words = self._rulebook.properties(texts[start : start + _WORDS_AT_ONCE])
            yield from self._records(words).view(f"V{_WINDOW * self._record.itemsize}").ravel().tolist()

    def _edge_entry(self) -> bytes:
        """The boundary token's records. No rule fires on it, and it has only one candidate tag."""
        [records] = self._records(columns_of([EDGE]))
        records["rules"][REACH] = 0
        records["scores"][REACH] = -_RULED_OUT * np.arange(len(self._model.tags))
        return bytes(records.tobytes())

    def _records(self, words: Words) -> NDArray[np.void]:
        """Each word's five records."""
        model, outlines = self._model, map(self._rulebook.matcher.outline, *words)
        joined = bytearray().join(map(self._rule_records, outlines))
        records = np.frombuffer(joined, self._record).reshape(-1, _WINDOW)
        keys = word_features(words, model.dictionary).keys()
        own, shared = (
            model.tables[table].look_up(keys[rows]).sum(axis=0, dtype=np.int16)
            for table, rows in (("own", OWN), ("neighbour", SHARED))
        )
        steps = np.concatenate([shared[:, :REACH], own, shared[:, REACH:]], axis=1)
        records["scores"] += steps * np.float32(STEP)
        records["key"].T[:], records["scale"].T[:] = hash_texts(words.texts)
        return records

    def _find_rule_records(self, outline: Outline) -> bytes:
        """The part of a word's records that is due to the rules. Those that test no neighbour give scores."""
        matches, records = self._rulebook.matcher.matches(outline), np.zeros(_WINDOW, self._record)
        records["rules"] = self._pack(matches).reshape(_WINDOW, -1)
        effect = self._effect(outline[-1], matches.own & ~self._in_context)
        records["scores"][REACH] = effect.scores + self._model.bias
        return records.tobytes()

    def _pack(self, sets: Iterable[RuleMask]) -> NDArray[np.uint8]:
        return np.frombuffer(b"".join([rules.to_bytes(self._rule_bytes) for rules in sets]), np.uint8)

    def _find_context_effect(self, listed: tuple[str, ...], packed: bytes) -> tuple[Scores, _RuleEffect]:
        """The change in a word's scores due to rules that test nearby words, and the effect of all rules."""
        fired = int.from_bytes(packed)
        effect = self._effect(listed, fired)
        return effect.scores - self._effect(listed, fired & ~self._in_context).scores, effect

    def _find_effect(self, listed: tuple[str, ...], fired: RuleMask) -> _RuleEffect:
        tagset, rules = self._rulebook.tagset, self._rulebook.members(fired)
        constraints = self._rulebook.constraints(listed, rules)
        scores = np.zeros(len(tagset.names), np.float32)
        scores[tagset.members(~constraints.allowed)] = -_RULED_OUT
        for rule in constraints.applied:
            scores[tagset.members(~rule.favoured)] -= rule.cost or 0
        return _RuleEffect(scores, constraints.allowed, [rule for rule in rules if rule.condition.sees_tags])


def _candidates(scores: Scores) -> tuple[list[int], dict[int, viterbi.Candidates]]:
    """Each word's best tag, and the candidate tags of the words that have several within the beam."""
    best, tags = scores.argmax(axis=1), scores.shape[1]
    best_cells = np.arange(0, scores.size, tags) + best
    top = scores.take(best_cells)
    close = scores > (top - _BEAM)[:, None]
    close.put(best_cells, False)
    ambiguous: dict[int, viterbi.Candidates] = {}
    for cell in close.ravel().nonzero()[0].tolist():
        position, tag = divmod(cell, tags)
        if position not in ambiguous:
            ambiguous[position] = ((best.item(position), top.item(position)),)
        ambiguous[position] += ((tag, scores.item(cell)),)
    for position, candidates in ambiguous.items():
        if len(candidates) > _MAX_CANDIDATES:
            ambiguous[position] = tuple(sorted(candidates, key=itemgetter(1), reverse=True)[:_MAX_CANDIDATES])
    return best.tolist(), ambiguous


def _penalty(allowed: TagMask, rules: list[TagRule], before: int, tag: int, after: int) -> float:
    """What the deferred rules subtract from the score of `tag` between the tags `before` and `after`."""
    applied = narrow(allowed, [rule for rule in rules if rule.condition.fits_tags(before, after)]).applied
    return sum(rule.cost or _RULED_OUT for rule in applied if not rule.favoured >> tag & 1)
