"""A pack's language models, derived from its counts under its present rules."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

from pydantic import Field, PositiveInt

from parakh.plugin import Language, Layer, Many, MissingPartError, Settings
from parakh.plugin.files import StoredArrays, announce_preparation, derived_arrays, digest
from parakh.plugin.packs import LanguageModels
from parakh_plugins.ngram.counts import NgramCounts
from parakh_plugins.ngram.model import LAYOUT, NgramModel, estimate_arrays
from parakh_plugins.ngram.store import counts_file, load_counts
from parakh_plugins.ngram.tokens import merge_numbers
from parakh_plugins.stored_words import StemmedWords, stem_stored

Conversion = Callable[[NgramCounts, StemmedWords], NgramCounts]
"""From a pack's word counts, and the stems of their `tokens`, to the counts of a model."""


class NgramModels(LanguageModels):
    """Kneser-Ney models of words, stems, roots and tags."""

    class Options(Settings):
        least_counts: Many[PositiveInt] = Field(
            default=[], description="Prunes the models: the least count of a pair, of a triple, and so on."
        )

    def __init__(self, options: Options, language: Language) -> None:
        super().__init__(options, language)
        self._load_once = cache(self._load)

    def files(self) -> list[Path]:
        return [self.language.path(counts_file(layer)) for layer in ("word", "tag")]

    def layer_files(self, layer: Layer) -> list[Path]:
        return [self.language.path(_counts_for(layer))]

    def has(self, layer: Layer) -> bool:
        return self.language.has_file(_counts_for(layer))

    def model(self, layer: Layer) -> NgramModel:
        return self._load_once(layer)

    def _load(self, layer: Layer) -> NgramModel:
        language = self.language
        if not self.has(layer):
            cure = f"make one from {'tagged ' if layer == 'tag' else ''}text with 'parakh lang build'"
            raise MissingPartError(f"{language.name} has no {layer} model; {cure}")
        rules = language.stem_fingerprint if layer in ("stem", "root") else language.word_fingerprint
        inputs = language.path(_counts_for(layer)), rules
        arrays = _derive(language, layer, inputs, partial(self._counts, layer), self.options.least_counts)
        return NgramModel(arrays, merge_numbers)

    def _counts(self, layer: Layer) -> NgramCounts:
        language = self.language
        if layer == "stem":
            counts, stemmed = _stemmed_counts(language)
            return counts.mapped(stemmed.stems)
        counts = load_counts(language.path(_counts_for(layer)))
        if layer == "tag":
            return counts
        words = list(map(language.normaliser.word, counts.tokens))
        return counts.mapped(words if layer == "word" else [one.root for one in language.parse_many(words)])


def derive_from_words(language: Language, name: str, rules: str, convert: Conversion) -> NgramModel:
    """A model of the pack's word counts as `convert` changes them. `name` and `rules` are its cache key."""
    if not language.has_file(counts_file("word")):
        raise MissingPartError(f"{language.name} has no word counts")
    inputs = language.path(counts_file("word")), rules
    return NgramModel(_derive(language, name, inputs, lambda: convert(*_stemmed_counts(language))))


def _derive(
    language: Language,
    name: str,
    inputs: Sequence[str | Path],
    count: Callable[[], NgramCounts],
    least_counts: Sequence[int] = (),
) -> StoredArrays:
    def compute() -> StoredArrays:
        announce_preparation()
        return estimate_arrays(count(), least_counts)

    return derived_arrays(f"{language.code}.{name}", (*inputs, str(least_counts), LAYOUT), compute)


def _stemmed_counts(language: Language) -> tuple[NgramCounts, StemmedWords]:
    return _read_and_stem(language, digest([language.path(counts_file("word"))]))


@lru_cache(1)  # A pipeline derives several models from them in a row.
def _read_and_stem(language: Language, _contents: str) -> tuple[NgramCounts, StemmedWords]:
    counts = load_counts(path := language.path(counts_file("word")))
    return counts, stem_stored(language, counts.tokens, path)


def _counts_for(layer: Layer) -> str:
    return counts_file("tag" if layer == "tag" else "word")
