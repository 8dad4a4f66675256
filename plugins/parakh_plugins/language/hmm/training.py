"""Trains the tagger: emissions by multinomial logistic regression with AdaGrad, transitions by counting."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from parakh.plugin import track
from parakh_plugins.language.hmm.features import (
    NEIGHBOURS,
    OWN,
    REACH,
    SHARED,
    bigram_features,
    word_features,
)
from parakh_plugins.language.hmm.model import SLOTS, STEP, FeatureWeights, Scores
from parakh_plugins.language.hmm.treebank import TrainingSentence
from parakh_plugins.language.hmm.words import EDGE, columns_of

_BATCH_SIZE = 256
_EPOCHS = 6
_MIN_STEPS = 600
_MAX_EPOCHS = 40
_LEARNING_RATE = 0.12
_INITIAL_ACCUMULATOR = 0.05
_DROPOUT = 0.2
"""Feature dropout, so that endings and neighbours learn to predict the tags of unknown words."""
_NEGLIGIBLE_ERROR = 0.01
_LATER_LABEL = 0.85
"""Where a source's tag maps to several of the pack's, the prior of the others relative to the first."""

_Rows = NDArray[np.int32]


class _FeatureIndex:
    """Assigns each feature a row of weights for each offset. Row 0 is padding, and stays zero."""

    def __init__(self, examples: Sequence[TrainingSentence], dictionary: Mapping[str, str]) -> None:
        self.size = 1
        self.first_rows: dict[str, dict[str, int]] = {table: {} for table in SLOTS}
        numbers = defaultdict(count(1).__next__, {EDGE: 0})
        margin = [0] * REACH
        text = np.array(
            [*margin, *(n for one in examples for n in (*map(numbers.__getitem__, one.words), *margin))]
        )
        features = word_features(columns_of(numbers), dictionary)
        own = _padded([self._rows("own", names) for names in features.names(OWN)])
        shared = _padded([self._rows("neighbour", names) for names in features.names(SHARED)])
        bigrams = [
            self._rows("pair", list(bigram_features([word.text for word in one.words]))) for one in examples
        ]
        positions = np.flatnonzero(text)
        self.of_words: _Rows = np.column_stack(
            [
                own[text[positions]],
                *(shared[text[positions + offset]] + slot for slot, offset in enumerate(NEIGHBOURS)),
                np.array([row for rows in bigrams for row in rows[1:]], np.int32),
                np.array([row + 1 for rows in bigrams for row in rows[:-1]], np.int32),
            ]
        )

    def _rows(self, table: str, features: list[str]) -> list[int]:
        first_rows = self.first_rows[table]
        for feature in features:
            if feature not in first_rows:
                first_rows[feature] = self.size
                self.size += SLOTS[table]
        return [first_rows[feature] for feature in features]


def fit_emissions(
    examples: Sequence[TrainingSentence], tags: int, dictionary: Mapping[str, str], max_weights: int
) -> tuple[dict[str, FeatureWeights], list[list[int]]]:
    """The feature weights, and each sentence's tags, with ambiguous labels resolved by the model."""
    features = _FeatureIndex(examples, dictionary)
    numbers: dict[tuple[int, ...], int] = defaultdict(count().__next__)
    labels = np.array([numbers[label] for example in examples for label in example.labels])
    shares = np.zeros((len(numbers), tags), np.float32)
    for label, number in numbers.items():
        shares[number, list(label) or slice(None)] = _LATER_LABEL
        shares[number, list(label[:1])] = 1
    lengths = [len(example.words) for example in examples]
    sample_weights = np.repeat(np.array([example.weight for example in examples], np.float32), lengths)
    sample_weights *= np.array(list(map(bool, numbers)))[labels] / sample_weights.max()
    chosen = shares.argmax(axis=1)[labels]
    if (undecided := np.flatnonzero(np.count_nonzero(shares, axis=1)[labels] > 1)).size:
        # Partial labels: a first model is trained on the sets of possible tags, and picks one from each.
        weights = _fit(features, (shares > 0)[labels], sample_weights)
        for position in undecided:
            likelihood = _softmax(weights[features.of_words[position]].sum(axis=0))
            chosen[position] = (likelihood * shares[labels[position]]).argmax()
    weights = _pruned(_fit(features, np.eye(tags, dtype=bool)[chosen], sample_weights), max_weights)
    tables = {name: _table(rows, SLOTS[name], weights) for name, rows in features.first_rows.items()}
    return tables, [part.tolist() for part in np.split(chosen, np.cumsum(lengths)[:-1])]


def _fit(features: _FeatureIndex, possible: NDArray[np.bool], sample_weights: Scores) -> Scores:
    random = np.random.default_rng(0)
    weights = np.zeros((features.size, possible.shape[1]), np.float32)
    squares = np.full_like(weights, _INITIAL_ACCUMULATOR)
    batches = -(-len(possible) // _BATCH_SIZE)
    epochs = min(max(_EPOCHS, _MIN_STEPS // batches), _MAX_EPOCHS)
    for _ in track(range(epochs), "Training the tagger"):
        for batch in np.array_split(random.permutation(len(possible)), batches):
            rows = features.of_words[batch]
            rows *= random.random(rows.shape, np.float32) >= _DROPOUT
            predicted = _softmax(weights.take(rows.T, axis=0).sum(axis=0) / (1 - _DROPOUT))
            wanted = predicted * possible[batch]
            errors = wanted / wanted.sum(axis=1, keepdims=True) - predicted
            wrong = (errors.max(axis=1) > _NEGLIGIBLE_ERROR) & (sample_weights[batch] > 0)
            touched, gradient = _sum_by_row(rows[wrong], (errors * sample_weights[batch, None])[wrong])
            squares[touched] += gradient**2
            weights[touched] += _LEARNING_RATE * gradient / np.sqrt(squares[touched])
    return weights


def _sum_by_row(rows: _Rows, errors: Scores) -> tuple[_Rows, Scores]:
    words, columns = rows.nonzero()
    touched, groups = np.unique(rows[words, columns], return_inverse=True)
    tags = errors.shape[1]
    cells = groups[:, None] * tags + np.arange(tags)
    sums = np.bincount(cells.ravel(), errors[words].ravel(), len(touched) * tags)
    return touched, sums.reshape(-1, tags).astype(np.float32)


def _softmax(scores: Scores) -> Scores:
    # The floor keeps a label that the model finds impossible from dividing by zero.
    odds = np.exp(np.maximum(scores - scores.max(axis=-1, keepdims=True), -40))
    shares: Scores = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def _pruned(weights: Scores, most: int) -> Scores:
    smallest = np.quantile(abs(weights), max(0, 1 - most / weights.size))
    return np.where(abs(weights) >= smallest, np.rint(weights / STEP) * STEP, 0)


def _table(first_rows: dict[str, int], slots: int, weights: Scores) -> FeatureWeights:
    names = sorted(first_rows)
    found = weights[np.array([first_rows[name] for name in names])[:, None] + np.arange(slots)]
    kept = np.flatnonzero(found.any(axis=(1, 2)))
    steps = np.rint(found[kept] / STEP).clip(-127, 127).astype(np.int8)
    return FeatureWeights([names[number] for number in kept], steps)


def _padded(rows: list[list[int]]) -> _Rows:
    width = max(map(len, rows))
    return np.array([row + [0] * (width - len(row)) for row in rows], np.int32)


def estimate_transitions(sentences: Sequence[Sequence[int]], weights: Sequence[float], tags: int) -> Scores:
    """log P(tag | two tags before) - log P(tag), with Witten-Bell smoothing. Tag `tags` is the boundary.

    Emission scores are log P(tag | features). Dividing by P(tag) here turns them into scaled likelihoods.
    """
    counts = np.zeros((tags + 1,) * 3)
    heaviest = max(weights)
    for sentence, weight in zip(sentences, weights, strict=True):
        path = np.array([tags, tags, *sentence, tags])
        np.add.at(counts, (path[:-2], path[1:-1], path[2:]), weight / heaviest)
    unigram = counts.sum(axis=(0, 1)) + 1
    unigram /= unigram.sum()
    estimate = unigram
    for seen in (counts.sum(axis=0), counts):
        novelty = np.count_nonzero(seen, axis=-1, keepdims=True) + 1
        estimate = (seen + novelty * estimate) / (seen.sum(axis=-1, keepdims=True) + novelty)
    ratios: Scores = np.log(estimate / unigram).astype(np.float32)
    return ratios
