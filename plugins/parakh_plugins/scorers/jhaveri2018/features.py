"""The engineered features: the paper's 18, and the 17 of the WMT17 baseline that it adapts."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from parakh.plugin import Floats, Segment, Training, TrainingSet, pairs
from parakh.plugin.files import Arrays, StoredArrays, grouped
from parakh.plugin.text import is_word
from parakh_plugins.scorers.jhaveri2018.ambiguity import translation_counter
from parakh_plugins.scorers.jhaveri2018.corpus import ORDER, Corpus, CorpusLookup
from parakh_plugins.scorers.jhaveri2018.parses import has_parses, parse_heights

FeatureSet = Literal["paper", "original"]
Rows = NDArray[np.float32]
Sentences = Sequence[Sequence[str]]

PARSE_COLUMN = "parse"
_FOLDS = 10
_ABOUT = "features/about"

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class RawFeatures:
    """Computes the features by name, before they are standardised."""

    kind: FeatureSet
    parses: str | None
    """The column of parses, if their height is a feature."""
    source: Corpus
    target: Corpus
    translations: NDArray[np.int64]
    """For each word of `source`, its translations at each least probability. Only `original` has any."""

    def __call__(self, segments: Sequence[Segment]) -> dict[str, Floats]:
        sources, outputs = ([pair[side].words for pair in pairs(segments)] for side in (0, 1))
        read = CorpusLookup(self.source, sources)
        found = {
            "source tokens": _each(len, sources),
            "output tokens": _each(len, outputs),
            "source token length": _each(_token_length, sources),
            "source log probability": read.log_probability(),
            "output log probability": CorpusLookup(self.target, outputs).log_probability(),
            "source punctuation": _each(_punctuation, sources),
            "output punctuation": _each(_punctuation, outputs),
            "output tokens per type": _each(lambda words: len(words) / max(len(set(words)), 1), outputs),
        }
        for n in range(1, ORDER + 1):
            found[f"rare {n}-grams"], found[f"common {n}-grams"] = read.quartile_shares(n)
        if self.kind == "original":
            likely, possible = self.translations.T
            return found | {
                "likely translations": read.word_mean(likely),
                "possible translations": read.word_mean(possible, favour_rare=True),
                "source words seen": read.share_seen(),
            }
        ratio = np.maximum(found["source tokens"], 1) / np.maximum(found["output tokens"], 1)
        found |= {
            "output token length": _each(_token_length, outputs),
            "source to output length": ratio,
            "output to source length": 1 / ratio,
        }
        if self.parses:
            found["parse height"] = np.array(parse_heights(segments, self.parses), np.float64)
        return found

    def rows(self, segments: Sequence[Segment]) -> Floats:
        return np.column_stack(list(self(segments).values()))


@dataclass(frozen=True)
class Features:
    """Gives a row of features for each output, as z-scores by the training rows' mean and deviation."""

    measures: RawFeatures
    centres: Floats
    spreads: Floats
    notes: list[str]

    @property
    def size(self) -> int:
        return len(self.centres)

    def __call__(self, segments: Sequence[Segment]) -> Rows:
        return self._z_scores(self.measures.rows(segments))

    @classmethod
    def fit(cls, kind: FeatureSet, training: Training, parses: str) -> tuple[Features, Rows]:
        """The fitted features, and their cross-fitted values for the training outputs.

        Each fold is measured with the other folds' counts. Counts that held a row would find every one of
        its n-grams familiar, as they never do in new text.
        """
        segments = [segment for dataset in training.datasets for segment in dataset.segments]
        parsed = kind == "paper" and has_parses(segments, parses)
        measures_of = _measurer(kind, training, parses if parsed else None)
        draws = np.concatenate([dataset.draw("folds") for dataset in training.datasets])
        folds = (draws * _FOLDS).astype(int)
        row_folds = folds.repeat([len(segment.outputs) for segment in segments])
        by_fold = [
            measures_of(row_folds != fold).rows(list(compress(segments, folds == fold)))
            for fold in np.unique(folds)
        ]
        rows = np.concatenate(by_fold)[np.argsort(np.argsort(row_folds, kind="stable"))]
        notes = []
        if kind == "paper" and not parsed:
            notes.append(f"Parse height is left out of the features: training had no '{parses}' column.")
            logger.info(notes[0])
        spreads = np.where(np.ptp(rows, axis=0) > 0, rows.std(axis=0), 1)
        features = cls(measures_of(np.ones(len(rows), np.bool_)), rows.mean(axis=0), spreads, notes)
        return features, features._z_scores(rows)

    def tensors(self) -> dict[str, np.ndarray]:
        measures = self.measures
        about = json.dumps({"kind": measures.kind, "parses": measures.parses, "notes": self.notes})
        numbers = {"centres": self.centres, "spreads": self.spreads, "translations": measures.translations}
        corpora = grouped("source", measures.source.arrays()) | grouped("target", measures.target.arrays())
        return grouped("features", numbers | corpora) | {_ABOUT: np.frombuffer(about.encode(), np.uint8)}

    @classmethod
    def from_tensors(cls, arrays: Arrays) -> Features:
        about, group = json.loads(arrays[_ABOUT].tobytes()), StoredArrays(arrays).group
        source, target = (Corpus.from_arrays(group(f"features/{side}")) for side in ("source", "target"))
        own = group("features")
        measures = RawFeatures(about["kind"], about["parses"], source, target, own["translations"])
        return cls(measures, own["centres"], own["spreads"], about["notes"])

    def _z_scores(self, rows: Floats) -> Rows:
        return ((rows - self.centres) / self.spreads).astype(np.float32)


def feature_names(weights: StoredArrays) -> list[str]:
    """The names of the engineered features that a model with these settings is given, in order."""
    if _ABOUT not in weights.arrays:
        return []
    about, empty = json.loads(weights.arrays[_ABOUT].tobytes()), Corpus.of([[]])
    return list(RawFeatures(about["kind"], about["parses"], empty, empty, np.zeros((0, 2), np.int64))([]))


def _measurer(
    kind: FeatureSet, training: Training, parses: str | None
) -> Callable[[NDArray[np.bool_]], RawFeatures]:
    """A function that fits `RawFeatures` to the training outputs that a mask selects."""
    parallel = [pair for dataset in training.datasets for pair in _parallel(dataset)]
    languages = training.datasets[0].source, training.datasets[0].target
    counter = translation_counter(*languages, training.workspace, parallel) if kind == "original" else None

    def fitted(chosen: NDArray[np.bool_]) -> RawFeatures:
        source, target = (Corpus.of(pair[side] for pair in compress(parallel, chosen)) for side in (0, 1))
        translations = counter(source.counts.vocabulary) if counter else []
        return RawFeatures(kind, parses, source, target, np.array(translations, np.int64))

    return fitted


def _parallel(dataset: TrainingSet) -> list[tuple[list[str], list[str]]]:
    """Each source with its correction, or the output itself where it has none."""
    corrections = dataset.corrections or [None] * len(dataset.labels)
    return [
        (source.words, (output if correction is None else correction).words)
        for (source, output), correction in zip(pairs(dataset.segments), corrections, strict=True)
    ]


def _each(measure: Callable[[Sequence[str]], float], sentences: Sentences) -> Floats:
    return np.array(list(map(measure, sentences)), np.float64)


def _token_length(words: Sequence[str]) -> float:
    return sum(map(len, words)) / max(len(words), 1)


def _punctuation(words: Sequence[str]) -> int:
    return len(words) - sum(map(is_word, words))
