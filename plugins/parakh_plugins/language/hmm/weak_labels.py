"""Labels untagged text for training: by the tag rules, the grammar, a dictionary and projected tags.

Projected tags are pooled by word, stem and morphology, which averages out the errors of single alignments.
A word whose evidence leaves several tags gets them all as a partial label (Täckström et al. 2013).
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from parakh.plugin import Analysis, track
from parakh_plugins.language.hmm.decoder import Decoder
from parakh_plugins.language.hmm.model import Scores
from parakh_plugins.language.hmm.projection import UNIVERSAL_NUMBERS, capitalised
from parakh_plugins.language.hmm.rules import Constraints, Rulebook, narrow
from parakh_plugins.language.hmm.treebank import TrainingSentence
from parakh_plugins.language.hmm.words import WordInfo

WORD_CLASSES = {
    name: upos
    for upos, names in {
        "NOUN": "noun n",
        "PROPN": "name propn",
        "VERB": "verb v v.ptcp",
        "ADJ": "adjective adj",
        "ADV": "adverb adv",
        "PRON": "pronoun pron",
        "NUM": "numeral num",
        "ADP": "postp prep",
        "DET": "det",
        "CCONJ": "conj",
        "PART": "particle",
        "INTJ": "intj",
    }.items()
    for name in names.split()
}
"""The UPOS of the usual names for word classes in grammars, Wiktionary and UniMorph."""

_OF_SHAPE = {"number": "NUM", "punctuation": "PUNCT", "symbol": "SYM"}
_PRIOR = {"NOUN": 1.0, "VERB": 0.4, "PROPN": 0.3, "ADJ": 0.3, "ADV": 0.15}
_PRIOR_OF_CLOSED_CLASSES = 0.05
_PSEUDO_LINKS = 1.0
"""How many links the estimate from a broader group of words counts for."""
_FLOOR = 0.02
_CERTAIN = 1000.0
# The factors by which each kind of evidence multiplies the odds of the tags that it speaks for.
_IN_DICTIONARY = 20.0
_INFLECTED = 10.0
_UNINFLECTED = 2.0
_CAPITAL = 50.0
_LINKED_HERE = 3.0
_TREEBANK = 10.0
_RIVAL = 0.5
"""A tag stays in a partial label if its score is at least this share of the best."""


class WeakLabeller:
    """`votes` is the result of `project` for the sentences, or empty if they have no translation."""

    def __init__(
        self,
        rulebook: Rulebook,
        dictionary: Mapping[str, str],
        sentences: Sequence[Analysis],
        votes: Sequence[Scores],
    ) -> None:
        self._rulebook, self._dictionary, self._sentences, self._votes = (
            rulebook,
            dictionary,
            sentences,
            votes,
        )
        texts = {text for sentence in sentences for text in sentence.words}
        self._described = dict(zip(texts, rulebook.describe(texts), strict=True))
        self._word_scores = cache(self._score_word)
        self._factors = cache(self._find_factors)
        self._columns = [UNIVERSAL_NUMBERS[upos] for upos in rulebook.tagset.universal]
        self._prior = np.array([_PRIOR.get(upos, _PRIOR_OF_CLOSED_CLASSES) for upos in UNIVERSAL_NUMBERS])
        by_word: dict[str, Scores] = defaultdict(_no_votes)
        for sentence, rows in zip(sentences, votes, strict=False):
            for text, row in zip(sentence.words, rows, strict=True):
                by_word[text] += row
        self._pooled: dict[Hashable, Scores] = defaultdict(_no_votes)
        for text, row in by_word.items():
            *broader, own = _groups(self._described[text])
            self._pooled[own] = row
            for group in broader:
                self._pooled[group] += row / max(row.sum(), 1)  # So that no frequent word speaks for all.

    def examples(self, count: int, weight: float, first: Decoder | None) -> Iterator[TrainingSentence]:
        """The first `count` sentences. `first`, trained on a treebank, adds its conventions."""
        for row, sentence in enumerate(track(self._sentences[:count], "Labelling untagged text")):
            words = [self._described[text] for text in sentence.words]
            universal = np.array(list(map(self._word_scores, words)))
            if self._votes:
                universal *= 1 + _LINKED_HERE * self._votes[row]
            universal[capitalised(sentence), UNIVERSAL_NUMBERS["PROPN"]] *= _CAPITAL
            scores = universal[:, self._columns]
            if first:
                tags = map(self._rulebook.tagset.number, first.decode([sentence.words])[0])
                scores[range(len(words)), list(tags)] *= _TREEBANK
            scores = self._with_rules(words, scores)
            yield TrainingSentence(words, list(map(_partial_label, scores.tolist())), weight, as_written=True)

    def _score_word(self, word: WordInfo) -> Scores:
        """The odds of each UPOS, out of context."""
        estimate = self._prior / self._prior.sum()
        for group in _groups(word):
            seen = self._pooled.get(group, _no_votes())
            estimate = (seen + _PSEUDO_LINKS * estimate) / (seen.sum() + _PSEUDO_LINKS)
        odds: Scores = estimate + _FLOOR * self._prior
        listed = self._dictionary.get(word.text) or self._dictionary.get(word.stem, "")
        odds[_universal(listed.split())] *= _IN_DICTIONARY
        odds[_universal(word.features)] *= _INFLECTED if word.suffixes else _UNINFLECTED
        if word.shape in _OF_SHAPE:
            odds[UNIVERSAL_NUMBERS[_OF_SHAPE[word.shape]]] += _CERTAIN
        return odds

    def _with_rules(self, words: Sequence[WordInfo], scores: Scores) -> Scores:
        """Apply the word lists and rules. Those that test a neighbour's tag see its best tag so far."""
        fired = [self._rulebook.fired(words, position) for position in range(len(words))]
        early = [
            self._rulebook.constraints(word.listed, rules) for word, rules in zip(words, fired, strict=True)
        ]
        scores = scores * np.stack(list(map(self._factors, early)))
        best = [*scores.argmax(axis=1).tolist(), self._rulebook.tagset.edge]
        for position, rules in enumerate(fired):
            around = best[position - 1], best[position + 1]
            late = (rule for rule in rules if rule.condition.sees_tags and rule.condition.fits_tags(*around))
            scores[position] *= self._factors(narrow(early[position].allowed, late))
        return scores

    def _find_factors(self, constraints: Constraints) -> Scores:
        """What the constraints multiply each tag's odds by."""
        tagset = self._rulebook.tagset
        factors = np.ones(tagset.edge, np.float32)
        factors[tagset.members(~constraints.allowed)] = 0
        for rule in constraints.applied:
            factors[tagset.members(~rule.favoured)] *= np.exp(-(rule.cost or 0))
        return factors


def _no_votes() -> Scores:
    return np.zeros(len(UNIVERSAL_NUMBERS), np.float32)


def _groups(word: WordInfo) -> list[Hashable]:
    """The groups whose votes a word shares, from the broadest to the word alone."""
    classes = word.features.intersection(WORD_CLASSES)
    return [(word.features, word.text[-2:]), (word.stem, classes), word.text]


def _universal(names: Iterable[str]) -> list[int]:
    """The UPOS of these word classes. A noun may also be a name."""
    found = {WORD_CLASSES[name] for name in map(str.lower, names) if name in WORD_CLASSES}
    return [UNIVERSAL_NUMBERS[upos] for upos in found | ({"PROPN"} if "NOUN" in found else set())]


def _partial_label(scores: list[float]) -> tuple[int, ...]:
    least = _RIVAL * max(scores)
    return tuple(
        sorted((tag for tag, score in enumerate(scores) if score >= least), key=lambda tag: -scores[tag])
    )
