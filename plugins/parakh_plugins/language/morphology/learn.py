"""Learns the stem model from a vocabulary, by expectation maximisation over each word's candidate splits.

A stem's support is leave-one-out: it comes from the other word forms that the stem explains. Otherwise every
word would be best explained as a stem with no ending.
"""

from array import array
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

import numpy as np

from parakh.plugin import Floats, track
from parakh.plugin.arrays import totals
from parakh_plugins.language.morphology import model
from parakh_plugins.language.morphology.blocks import in_blocks
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.index import LexiconIndex
from parakh_plugins.language.morphology.inflected import TELLING_LETTERS, InflectedStems
from parakh_plugins.language.morphology.lexicon import Lexicon
from parakh_plugins.language.morphology.model import Event, StemKey, StemModel
from parakh_plugins.language.morphology.splits import Ending, Split

_ITERATIONS = 12
_ITERATIONS_AFTER_PRUNING = 4
_SMOOTHING = 0.1
_TAIL_SHARE = 0.1
"""Scales the count of stems that end in some letters to a new stem's weight: about P(stem length)."""
_MIN_WEIGHT = 1.0
_MIN_SUPPORT = 0.3
_MIN_TELLING_FORMS = 6
"""A stem that is too short to be guessed is learned if it is a word, with this many forms in long endings."""


class StemLearner:
    """Holds every candidate split of every word, as parallel arrays.

    `counts` is the vocabulary, spelled out, and `priors` has the weights that dictionaries give to stems.
    """

    def __init__(
        self,
        grammar: Grammar,
        lexicon: Lexicon,
        counts: Mapping[str, float],
        priors: Mapping[StemKey, float],
        lumping: float,
    ) -> None:
        self._grammar, self._lexicon, self._counts, self._priors = grammar, lexicon, counts, priors
        self._index, self._lumping = LexiconIndex(grammar, lexicon), lumping
        self._stems: dict[StemKey, int] = defaultdict(count().__next__)
        chains: dict[tuple[str, tuple[Ending, ...]], int] = defaultdict(count().__next__)
        rows = array("i")
        telling: dict[int, set[int]] = defaultdict(set)
        for number, candidates in enumerate(in_blocks(self._candidates, track(counts, "Splitting words"))):
            for stem, split, too_short in candidates:
                if too_short:
                    telling[self._stems[stem]].update([number] * (split.size >= TELLING_LETTERS))
                rows.extend((number, self._stems[stem], chains[stem[1], split.endings]))
        # Numbered last, so that a headword that the text lacks is kept too.
        headwords = [self._stems[stem] for stem in priors]
        self._word, self._stem, self._chain = np.array(rows, dtype=np.int64).reshape(-1, 3).T.copy()
        self._own = np.unique(self._word * len(self._stems) + self._stem, return_inverse=True)[1]
        """Numbers each distinct pair of a word and a stem."""
        # A frequent form is better evidence than a rare one, which may be a typo, but not in proportion.
        self._evidence = np.sqrt(np.log2(1 + np.fromiter(counts.values(), float)))[self._word]
        self._prior = np.zeros(len(self._stems))
        self._prior[headwords] = list(priors.values())
        self._allowed = np.ones(len(self._stems), bool)
        self._allowed[[at for at, words in telling.items() if len(words) < _MIN_TELLING_FORMS]] = False
        self._lengths = np.array([len(stem) for stem, _ in self._stems], np.intp)

        self._tails: dict[Event, int] = defaultdict(count().__next__)
        self._tail = np.array([self._tails[model.tail_event(name, stem)] for stem, name in self._stems], int)
        self._events: dict[Event, int] = defaultdict(count().__next__)
        steps = [(at, self._events[event]) for chain, at in chains.items() for event in model.events(*chain)]
        self._step_chain, self._step_event = np.array(steps, int).reshape(-1, 2).T
        self._given = np.unique([given for given, _ in self._events], return_inverse=True)[1]

    def fit(self) -> StemModel:
        posteriors = self._normalised(np.ones(len(self._word)))
        for _ in track(range(_ITERATIONS), "Weighing stems"):
            posteriors = self._iterate(posteriors)
        self._allowed[self._inflected_stems(posteriors)] = False
        for _ in range(_ITERATIONS_AFTER_PRUNING):
            posteriors = self._iterate(posteriors)
        return self._model(posteriors)

    def _candidates(self, words: Sequence[str]) -> list[list[tuple[StemKey, Split, bool]]]:
        """Each word's candidate stems and splits, and whether each stem is too short to be guessed.

        As in the stemmer, lexicon entries exclude all others.
        """
        grammar, index = self._grammar, self._index
        splits = grammar.split(words)
        objects, word = grammar.objects(splits), splits.word.tolist()
        found: list[list[tuple[StemKey, Split, bool]]] = [[] for _ in words]
        rows, entries, closest = index.matches(splits)
        for row, entry in zip(rows[closest].tolist(), entries[closest].tolist(), strict=True):
            found[word[row]].append((index.entries[entry][:2], objects[row], False))
        listed = list(map(bool, found))
        rows, classes = grammar.open_stems(splits)
        columns = (rows, classes, grammar.can_guess(splits, rows, classes))
        for row, number, can_guess in zip(*(column.tolist() for column in columns), strict=True):
            split, name = objects[row], grammar.slots.classes[number]
            if listed[word[row]]:
                continue
            if can_guess or (split.base, name) in self._priors:
                found[word[row]].append(((split.base, name), split, False))
            elif split.base in self._counts and grammar.is_nearly_long_enough(split, name):
                found[word[row]].append(((split.base, name), split, True))
        return found

    def _model(self, posteriors: Floats) -> StemModel:
        return StemModel(self._stem_weights(posteriors), self._probabilities(posteriors))

    def _inflected_stems(self, posteriors: Floats) -> list[int]:
        """The numbers of the stems that are forms of shorter ones."""
        names, fitted = list(self._stems), self._model(posteriors)
        rows = np.flatnonzero(self._allowed[self._stem])
        columns = (values[rows].tolist() for values in (self._stem, self._word, posteriors * self._evidence))
        forms: dict[StemKey, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for stem, word, evidence in zip(*columns, strict=True):
            forms[names[stem]][word] += evidence
        inflected = InflectedStems(self._grammar, fitted, forms, self._priors, self._counts)
        unlisted = (stem for stem in fitted.stems if stem[0] not in self._lexicon.entries)
        return [self._stems[stem] for stem in inflected.among(unlisted)]

    def _normalised(self, scores: Floats) -> Floats:
        scores = scores * self._allowed[self._stem] + np.finfo(float).tiny
        return scores / totals(self._word, scores)[self._word]

    def _iterate(self, posteriors: Floats) -> Floats:
        """One EM iteration: the new posterior probability of each candidate, given its word."""
        guess = model.guess_weight(self._tail_weights(posteriors)[self._tail], self._lengths)
        log_probabilities = np.log(self._event_probabilities(posteriors))
        chain = np.exp(totals(self._step_chain, log_probabilities[self._step_event]))
        weights = self._boosted(self._support(posteriors) + self._prior[self._stem]) + guess[self._stem]
        return self._normalised(weights * chain[self._chain])

    def _stem_weights(self, posteriors: Floats) -> dict[StemKey, float]:
        """The weights of the stems worth storing. A stem attested by only one form is left to be guessed."""
        weights = self._boosted(self._per_stem(posteriors * self._evidence) + self._prior)
        supported = self._per_stem(posteriors * np.minimum(self._support(posteriors), 1))
        kept = self._allowed & (weights >= _MIN_WEIGHT) & ((supported >= _MIN_SUPPORT) | (self._prior > 0))
        return {stem: weights[at] for stem, at in self._stems.items() if kept[at]}

    def _probabilities(self, posteriors: Floats) -> dict[Event, float]:
        rare = _SMOOTHING * _TAIL_SHARE
        tails = zip(self._tails, self._tail_weights(posteriors).tolist(), strict=True)
        return {
            **dict(zip(self._events, self._event_probabilities(posteriors).tolist(), strict=True)),
            **{(given, model.ANY): rare for given, _ in self._tails},
            **{tail: weight for tail, weight in tails if weight > 2 * rare},
        }

    def _per_stem(self, values: Floats) -> Floats:
        return totals(self._stem, values, len(self._stems))

    def _boosted(self, support: Floats) -> Floats:
        """Favour large paradigms, or a verb would lose a few forms to an adjective with only those."""
        return support * (1 + support) ** self._lumping

    def _support(self, posteriors: Floats) -> Floats:
        """For each candidate, the evidence for its stem from other words."""
        evidence = posteriors * self._evidence
        return np.maximum(self._per_stem(evidence)[self._stem] - totals(self._own, evidence)[self._own], 0)

    def _tail_weights(self, posteriors: Floats) -> Floats:
        attested = np.minimum(self._per_stem(posteriors), 1)
        return (totals(self._tail, attested) + _SMOOTHING) * _TAIL_SHARE

    def _event_probabilities(self, posteriors: Floats) -> Floats:
        counts = totals(self._step_event, totals(self._chain, posteriors)[self._step_chain]) + _SMOOTHING
        given: Floats = totals(self._given, counts)[self._given]
        return counts / given
