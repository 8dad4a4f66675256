"""The `encoder` scorer. Listing its options does not load torch."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from parakh.plugin import (
    Batch,
    Column,
    Language,
    LocalPath,
    Many,
    MissingPartError,
    ParakhError,
    Place,
    Scorer,
    Segment,
    Settings,
    Signals,
    lazy,
    pair_name,
)
from parakh_plugins.matching import language_checks
from parakh_plugins.matching.check import run_checks
from parakh_plugins.matching.matcher import matcher_for
from parakh_plugins.neural.extra import require_extra
from parakh_plugins.neural.memory import explaining_full_gpu
from parakh_plugins.word_errors.model import WordModel, WordWeights, WrongAbove

if TYPE_CHECKING:
    from parakh.plugin import Training
    from parakh_plugins.neural.encoder import Encoder

LABSE = "sentence-transformers/LaBSE"
_PINNED = {LABSE: "836121a0533e5664b21c7aacc5d22951f2b8b25b"}
_FEWEST_TOKENS_TO_FLAG = 8
"""A free translation of a shorter source may be no more like it than an unrelated text is."""
_BATCH_SCALE_ON_GPU = 8


class EncoderScorer(Scorer):
    """Reads the source and the translation with a pretrained multilingual encoder. Needs `[neural]`."""

    class Options(Settings):
        encoder: str = Field(default=LABSE, description="A BERT or XLM-R model on Hugging Face.")
        revision: str | None = Field(default=None, description="Its commit. The default encoder's is pinned.")
        folder: LocalPath | None = Field(default=None, description="An encoder on disk, to use instead.")
        languages: Many[str] = Field(default=[], description="The codes of all that the encoder knows.")
        unrelated_below: float | None = Field(
            default=None, ge=0, le=1, description="Flag `unrelated` under this similarity of the two sides."
        )
        integers: bool = Field(default=True, description="Multiply in 8 bits where that is faster.")
        weights: LocalPath | None = Field(default=None, description="What `parakh train` has learned.")
        word_weights: WordWeights = None
        wrong_above: WrongAbove = 0.65
        wrong_above_in: dict[str, WrongAbove] = Field(
            default={}, description="Another `wrong above` for some language pairs, such as `en-hi`."
        )

    columns: Mapping[str, Column] = {
        "rating": Column("how people would rate it, in standard deviations", 0.07, 0.57),
        "preference": Column("how free of errors it seems, for ordering rivals", -0.2, 0.94),
        "difficulty": Column("how far below the usual rating such a source is translated", 0.0, 0.43),
        "source": Column("mean similarity of the source's pieces to their best matches", 0.81, 0.046),
        "translation": Column("mean similarity of the translation's pieces to theirs", 0.81, 0.04),
    }
    overrules = language_checks.OVERRULES
    learned_columns = ("rating", "preference", "difficulty")
    threaded = True

    @explaining_full_gpu()
    def prepare(self) -> None:
        _require_known(self.options, [self.source, self.target])
        self._encoder = _encoder(self.options, self.device)
        from parakh_plugins.scorers.encoder.model import load_model

        self._model = load_model(self.options.weights, self._encoder) if self.options.weights else None
        if self._encoder.on_gpu:
            self.batch_scale = _BATCH_SCALE_ON_GPU
        if self.target.folder is None:
            # To the encoder a copy is a perfect match, and without a pack `checks` is not there to object.
            self.caps, self._matcher = language_checks.CAPS, matcher_for(self)
            self.notes.append(
                f"With no pack for '{self.target.code}', another language in its script can score as well as "
                "the right one. `parakh lang new` starts a pack, which brings the checks."
            )

    @explaining_full_gpu()
    def score(self, batch: Batch) -> Signals:
        from parakh_plugins.scorers.encoder.signals import measure
        from parakh_plugins.scorers.encoder.wrong_words import WordMarker

        _require_vocabulary(self.options, self._encoder, batch)
        pair = pair_name(self.source, self.target)
        marker = None
        if batch.explain and self.options.word_weights:
            wrong_above = self.options.wrong_above_in.get(pair, self.options.wrong_above)
            marker = WordMarker(self._encoder, self._word_model, batch, pair, wrong_above)
        visit = marker.mark if marker else None
        found = measure(self._encoder, self._model, batch, pair, integers=self.options.integers, visit=visit)
        least = self.options.unrelated_below or -math.inf
        unrelated = [
            (recall + precision) / 2 < least and len(source.forms) >= _FEWEST_TOKENS_TO_FLAG
            for (source, _), recall, precision in zip(
                batch.pairs, found["source"], found["translation"], strict=True
            )
        ]
        columns = {name: found.get(name, [math.nan] * len(unrelated)) for name in self.columns}
        checks = (language_checks.UNTRANSLATED, language_checks.OTHER_SCRIPT)
        flags = run_checks(checks, batch, self._matcher) if self.caps else ()
        return Signals(columns, flags, unrelated=unrelated, spans=marker.spans if marker else ())

    @lazy
    def _word_model(self) -> WordModel:
        from parakh_plugins.scorers.encoder.word_features import feature_set

        return WordModel.load(self.options.word_weights, feature_set(self._encoder))

    @classmethod
    @explaining_full_gpu()
    def fit(cls, options: Options, training: Training, weights: Path) -> bool:
        encoder = _encoder_to_train(options, training)
        from parakh_plugins.scorers.encoder.fitting import fit_model

        fit_model(encoder, training, options.weights).save(weights, encoder)
        return True

    @classmethod
    @explaining_full_gpu()
    def fit_words(cls, options: Options, training: Training, weights: Path) -> None:
        encoder = _encoder_to_train(options, training)
        from parakh_plugins.scorers.encoder.fitting import fit_wrong_words
        from parakh_plugins.scorers.encoder.word_features import feature_set

        fit_wrong_words(encoder, training, options.word_weights).save(weights, feature_set(encoder))


def _encoder_to_train(options: EncoderScorer.Options, training: Training) -> Encoder:
    encoder = _encoder(options, training.device)
    for dataset in training.datasets:
        _require_known(options, [dataset.source, dataset.target])
        _require_vocabulary(options, encoder, dataset.segments)
    return encoder


def _encoder(options: EncoderScorer.Options, device: str) -> Encoder:
    require_extra()
    from parakh_plugins.neural.encoder import load_encoder

    if options.folder and not options.folder.is_dir():
        raise ParakhError("there is no such folder; correct the encoder's 'folder'", Place(options.folder))
    revision = options.revision or _PINNED.get(options.encoder)
    return load_encoder(str(options.folder or options.encoder), revision, device)


def _require_known(options: EncoderScorer.Options, languages: Sequence[Language]) -> None:
    for language in languages:
        if options.languages and language.code not in options.languages:
            raise MissingPartError(f"the encoder does not know {language.name}")


def _require_vocabulary(
    options: EncoderScorer.Options, encoder: Encoder, segments: Sequence[Segment]
) -> None:
    """Refuse a text of mostly unknown words, unless `languages` vouches for the encoder."""
    if options.languages:
        return
    texts = [text for segment in segments for text in (segment.source, *segment.outputs)]
    for text in texts:
        if not encoder.knows(text.cleaned):
            raise ParakhError(
                f"the encoder knows few of the words of '{text.text[:40]}'; choose an encoder that knows "
                f"{text.language.name}, or if this one does, list it under 'languages'"
            )
