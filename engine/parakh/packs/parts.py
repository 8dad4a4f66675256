"""The base classes of the plugins that a `language.yaml` chooses."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from parakh.config.components import Component
from parakh.config.settings import Settings
from parakh.packs.universal import UNIVERSAL_TAGS
from parakh.support.errors import ParakhError, Place

if TYPE_CHECKING:
    from parakh.packs.language import Language

Layer = Literal["word", "stem", "root", "tag"]


class Parse(NamedTuple):
    """A stemmer's analysis of one word."""

    stem: str
    root: str
    suffixes: tuple[str, ...] = ()
    """The endings removed to reach the root, left to right."""
    features: frozenset[str] = frozenset()
    """The word's class and the slots that its endings fill, such as `noun` and `case`, for tag rules."""


class Reading(NamedTuple):
    """One of the ways in which a word can be parsed. The word's tag in its sentence chooses among them."""

    parse: Parse
    probability: float = 1.0
    """Its share among the word's readings, whatever the sentence."""
    word_class: str = ""
    upos: frozenset[str] = frozenset(UNIVERSAL_TAGS)
    """The universal tags that a word can have in this reading."""
    feats: Mapping[str, str] = MappingProxyType({})
    """Its morphological features, as Universal Dependencies names them: `{"Number": "Plur"}`."""
    guessed: bool = False
    """Whether its stem is in no lexicon, written or learned."""
    listed: bool = False
    """Whether its stem is in a lexicon that a person wrote."""

    def __str__(self) -> str:
        kind = f" ({self.word_class})" if self.word_class else ""
        return " + ".join((self.parse.stem + kind, *self.parse.suffixes))


class Correction(NamedTuple):
    """A person's analysis of a normalised word, from a row of a table."""

    word: str
    stem: str
    word_class: str
    """Empty if any class will do."""
    root: str
    """Empty if it is not given."""
    place: Place


class Remark(NamedTuple):
    """A message about a line of a pack: why a word got its stem or tag, or what is wrong with a rule."""

    message: str
    place: Place | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class RuleFile(Settings):
    """The schema of one of a scorer's `pack_files`, if `lang check` is to test it as well as read it."""

    def lint(self) -> Iterable[Remark]:
        """Rules that repeat, or can never fire."""
        return ()

    def run_examples(self, language: Language) -> Iterable[Remark | None]:
        """For each example in the file, how it fails, or None if it holds.

        Args:
            language: The language whose pack holds the file.
        """
        return ()

    def alter(self, language: Language, texts: Sequence[str]) -> Iterable[dict[str, str]]:
        """For each text, copies in which one thing has changed its meaning, by the kind of change.

        `lang check` counts how many are caught beside the translation of the text as it was.

        Args:
            language: The language whose pack holds the file.
            texts: Sentences in that language.
        """
        return ()


class LanguagePart(Component, ABC):
    """A plugin that serves one language. It should read its files on first use, not when it is made.

    Args:
        options: The plugin's `Options`, from language.yaml.
        language: The language that it serves.
    """

    def __init__(self, options: Any, language: Language) -> None:
        self.options = options
        self.language = language

    def files(self) -> Iterable[Path]:
        """The rule and model files that its results depend on, whether or not they exist."""
        return ()

    def check(self) -> Iterable[Remark]:
        """Lint warnings, such as rules that never fire. A fatal problem raises `ParakhError` instead."""
        return ()


class Stemmer(LanguagePart):
    """Splits normalised words into a stem, a root and suffixes."""

    @abstractmethod
    def parse(self, word: str) -> Parse:
        """The stem, root and suffixes of a word. `Language.parse` caches the result.

        Args:
            word: A normalised token, never empty. It may be a number or punctuation.
        """

    def readings(self, word: str) -> Sequence[Reading]:
        """Every plausible reading of a word: that of `parse(word)`, then the others from the likeliest down.

        Args:
            word: A normalised token, never empty.
        """
        return [Reading(self.parse(word))]

    def parse_many(self, words: Sequence[str]) -> Sequence[Parse]:
        """`parse` of each word. Override it if a batch is quicker.

        Args:
            words: Normalised tokens, none of them empty.
        """
        return list(map(self.parse, words))

    def readings_many(self, words: Sequence[str]) -> Sequence[Sequence[Reading]]:
        """`readings` of each word. Override it if a batch is quicker.

        Args:
            words: Normalised tokens, none of them empty.
        """
        return list(map(self.readings, words))

    def correct(self, corrections: Sequence[Correction]) -> int:
        """Record corrections in the pack's files, all or none, and return the number of new entries.

        Args:
            corrections: The rows that were given to `lang stems --corrections`.
        """
        raise ParakhError(f"the stemmer of {self.language.name} has no lexicon to correct")

    def feature_names(self) -> frozenset[str]:
        """Every name that can be among a parse's features."""
        return frozenset()

    def explain(self, word: str) -> list[Remark]:
        """The entries and rules that gave `parse(word)`.

        Args:
            word: A normalised token.
        """
        return [Remark(self.summary())]

    def explain_reading(self, word: str, number: int) -> list[Remark]:
        """The entries and rules that gave one of a word's readings. Override this with `readings`.

        Args:
            word: A normalised token.
            number: The reading's index in `readings(word)`.
        """
        return self.explain(word)

    def explain_many(self, words: Sequence[str], numbers: Sequence[int]) -> Sequence[list[Remark]]:
        """`explain_reading` of each word. Override it if a batch is quicker.

        Args:
            words: Normalised tokens, none of them empty.
            numbers: The index of a reading for each.
        """
        return list(map(self.explain_reading, words, numbers))


class Tagger(LanguagePart):
    """Gives each normalised word of a sentence its part of speech."""

    def ready(self) -> bool:
        """Whether the pack holds enough to tag with."""
        return True

    @abstractmethod
    def tag(self, words: Sequence[str]) -> list[str]:
        """One tag for each word, from the language's own tag set.

        Args:
            words: The normalised tokens of one sentence, punctuation included.
        """

    def tag_many(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
        """`tag` of each sentence. Override this if a batch is quicker.

        Args:
            sentences: The normalised tokens of each sentence.
        """
        return list(map(self.tag, sentences))

    def universal(self, words: Sequence[str], tags: Sequence[str]) -> list[str]:
        """Each word's Universal Dependencies tag (UPOS). Override this unless `tag` gives UPOS.

        Args:
            words: The normalised tokens of one sentence.
            tags: What `tag` returned for them.
        """
        return list(tags)

    def read_as(self, tag: str, tagset: str) -> Sequence[str]:
        """The language's own tags that a corpus's tag maps to. Empty if the tag should be ignored.

        Args:
            tag: A tag from the corpus.
            tagset: The name of the corpus's tag set, as given to `lang check --tagset`.
        """
        return (tag,)

    def explain(self, words: Sequence[str]) -> list[list[Remark]]:
        """For each word, the rules or the model that gave its tag.

        Args:
            words: The normalised tokens of one sentence.
        """
        return [[Remark(self.summary())] for _ in words]


class NgramScore(NamedTuple):
    """A language model's score for one token, given those before it."""

    log10: float
    matched: int
    """The length of the longest n-gram that the model holds."""
    unknown: bool


class LanguageModel(Protocol):
    """Probabilities of token sequences."""

    def logprob(self, tokens: Sequence[str]) -> float:
        """The log10 probability of a sentence, its end included."""

    def scores(self, tokens: Sequence[str]) -> list[NgramScore]:
        """One score for each token, and a last one for the end of the sentence."""

    def __contains__(self, token: str) -> bool: ...


class LanguageModels(LanguagePart):
    """A language's models, one for each layer."""

    def layer_files(self, layer: Layer) -> Iterable[Path]:
        """The files behind one layer's model, whose licences apply to it.

        Args:
            layer: `word`, `stem`, `root` or `tag`.
        """
        return self.files()

    @abstractmethod
    def has(self, layer: Layer) -> bool:
        """Whether the pack holds what one layer's model needs.

        Args:
            layer: `word`, `stem`, `root` or `tag`.
        """

    @abstractmethod
    def model(self, layer: Layer) -> LanguageModel:
        """The model of one layer. Load it once, and return the same object afterwards.

        Args:
            layer: A layer for which `has` is true.
        """
