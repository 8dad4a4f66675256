"""A language: its folder of data, and the plugins that read it."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar, get_args

import regex

from parakh.config.components import configure
from parakh.config.registry import Registry
from parakh.config.settings import Settings, read_settings, validate
from parakh.packs import manifest, misfiled
from parakh.packs.analysis import Analysis, split_together
from parakh.packs.manifest import BuiltPart, Credit, Manifest, Spelling
from parakh.packs.parts import (
    LanguageModel,
    LanguageModels,
    LanguagePart,
    Layer,
    Parse,
    Reading,
    Stemmer,
    Tagger,
)
from parakh.support.batches import batches
from parakh.support.errors import MissingPartError, Place
from parakh.support.files import digest
from parakh.support.memo import BatchMemo, Memo, lazy
from parakh.text.normaliser import Normaliser
from parakh.text.tokeniser import Tokeniser
from parakh.text.unspaced import Unspaced
from parakh.yamlfile import PlacedDict, load_yaml

_MODEL_LAYERS: dict[str, Layer] = {f"{layer} model": layer for layer in get_args(Layer)}
# The blocks that Unicode sets aside for scripts that run from right to left.
_RIGHT_TO_LEFT_BLOCKS = (range(0x0590, 0x0900), range(0x10800, 0x11000), range(0x1E800, 0x1F000))
_Schema = TypeVar("_Schema", bound=Settings)
_Part = TypeVar("_Part", bound=LanguagePart)


class Language:
    """A language's normaliser, tokeniser, stemmer, tagger and models. `parakh.language` makes one.

    Args:
        code: The language's code, such as `hi`.
        folder: Its pack. Without one, the language can only normalise and tokenise.
        registry: The installed plugins.
        known: The name and script of a language that has no pack.
    """

    def __init__(
        self, code: str, folder: Path | None, registry: Registry, known: Manifest | None = None
    ) -> None:
        self.code = code
        self.folder = folder
        self.registry = registry
        self._checked = False
        self.manifest = (
            self.read(manifest.MANIFEST, Manifest)
            if folder
            else known or Manifest(name=code, script=manifest.UNKNOWN_SCRIPT)
        )
        self.name = self.manifest.name
        self._parses, self._readings = BatchMemo(self._parse_new), BatchMemo(self._read_new)
        self.parse = self._parses.__getitem__
        """The stem, root and suffixes of a normalised word. For many words, use `parse_many`."""
        self.readings = self._readings.__getitem__
        """Every plausible reading of a normalised word. That of `parse` is first."""

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def analyze(self, text: str, *, tokenized: bool = False, entities: Collection[str] = ()) -> Analysis:
        """The tokens of a text, with their stems and tags.

        Args:
            text: Any text in this language.
            tokenized: Split it at spaces and tabs only.
            entities: HTML entities, such as `&quot;`, to read as their characters.
        """
        return Analysis(text, self, tokenized=tokenized, entities=entities)

    def analyze_many(self, texts: Iterable[str], *, tokenized: bool = False) -> Iterator[Analysis]:
        """`analyze` of each text, in order. Texts are analysed in batches, which is quicker.

        Args:
            texts: Any number of texts, which are read as needed.
            tokenized: Split them at spaces and tabs only.
        """
        for batch in _text_batches(texts):
            analyses = [self.analyze(text, tokenized=tokenized) for text in batch]
            if not tokenized:
                split_together(analyses, self)
            words = [word for analysis in analyses for word in analysis.words]
            self.parse_many(words)
            self.readings_many(words)
            if self.has("tagger"):
                tagged = self.tagger.tag_many([analysis.words for analysis in analyses])
                for analysis, tags in zip(analyses, tagged, strict=True):
                    analysis.tags = tags
            yield from analyses

    def words_many(self, texts: Iterable[str]) -> Iterator[list[str]]:
        """`analyze(text).words` of each text, in order: the quickest way to only normalise and tokenise.

        Args:
            texts: Any number of texts, which are read as needed.
        """
        return chain.from_iterable(map(self.tokeniser.words_many, _text_batches(texts)))

    def parse_many(self, words: Sequence[str]) -> list[Parse]:
        """`parse` of each word. New words are parsed together, which is far quicker than one by one.

        Without a stemmer, a word is its own stem.

        Args:
            words: Normalised words, which may repeat.
        """
        return self._parses.of(words)

    def readings_many(self, words: Sequence[str]) -> list[Sequence[Reading]]:
        """`readings` of each word, found together as in `parse_many`.

        Args:
            words: Normalised words, which may repeat.
        """
        return self._readings.of(words)

    def path(self, name: str) -> Path:
        """The path of a file of the pack, whether or not it exists.

        Args:
            name: Its path within the pack, such as `stems.yaml`.
        """
        if self.folder is None:
            raise MissingPartError(f"there is no language pack for '{self.code}'")
        return self.folder / name

    def has_file(self, name: str) -> bool:
        """Whether the pack has a file.

        Args:
            name: Its path within the pack.
        """
        return self.folder is not None and (self.folder / name).is_file()

    def read(self, name: str, schema: type[_Schema], *, learned: bool = True) -> _Schema:
        """Read and validate a YAML file of the pack. A missing file is read as empty.

        Args:
            name: Its path within the pack.
            schema: The `Settings` class that describes it.
            learned: Fill in the keys that it lacks from `models/learned.<name>`, which a build writes.
        """
        self._check_files(name)
        data = load_yaml(self.path(name)) if self.has_file(name) else PlacedDict()
        written = validate(schema, data, Place(self.path(name)) if self.folder else None)
        if not (learned and self.has_file(fallback := manifest.LEARNED.format(name=name))):
            return written
        for key, value in load_yaml(self.path(fallback)).items():
            if key.replace(" ", "_") not in written.model_fields_set:
                data[key] = value
        return validate(schema, data)

    def _check_files(self, wanted: str) -> None:
        """Check the rule files once, on first use. Listing packs needs and checks only the manifest."""
        if wanted == manifest.MANIFEST and self.has_file(wanted):
            misfiled.check_text(self.path(wanted))
        elif self.folder and not self._checked:
            misfiled.check_files(self.folder, self.registry)
            self._checked = True

    @lazy
    def _spelling(self) -> Spelling:
        return self.read(manifest.SPELLING, Spelling)

    @lazy
    def normaliser(self) -> Normaliser:
        return Normaliser(self._spelling.letters, self._spelling.words)

    @lazy
    def tokeniser(self) -> Tokeniser:
        pairs = [(rule.first, rule.second) for rule in self._spelling.unspaced]
        cut = Memo(Unspaced(pairs, self.normaliser).cut).__getitem__ if pairs else None
        return Tokeniser(self._spelling.abbreviations, self._spelling.letters, cut, self.normaliser)

    @lazy
    def script_letter(self) -> regex.Pattern[str]:
        """Matches one letter or sign of the language's script."""
        return regex.compile(rf"[\p{{Script={self.manifest.script}}}&&[\p{{L}}\p{{M}}]]", regex.V1)

    @lazy
    def right_to_left(self) -> bool:
        """Whether the language's script runs from right to left."""
        letters = self.script_letter.findall("".join(map(chr, chain(*_RIGHT_TO_LEFT_BLOCKS))))
        return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters)

    @lazy
    def stemmer(self) -> Stemmer:
        return self._part("stemmer", "stemmers", Stemmer)

    @lazy
    def tagger(self) -> Tagger:
        return self._part("tagger", "taggers", Tagger)

    @lazy
    def language_models(self) -> LanguageModels:
        return self._part("language_models", "language_models", LanguageModels)

    def model(self, layer: Layer) -> LanguageModel:
        """The language model of one layer.

        Args:
            layer: `word`, `stem`, `root` or `tag`.
        """
        return self.language_models.model(layer)

    def has(self, part: str) -> bool:
        """Whether the pack has a part.

        Args:
            part: `stemmer`, `tagger`, a layer's model such as `stem model`, or the name of a builder.
        """
        if part in _MODEL_LAYERS:
            return self.manifest.language_models is not None and self.language_models.has(_MODEL_LAYERS[part])
        if part == "stemmer":
            return self.manifest.stemmer is not None
        if part == "tagger":
            return self.manifest.tagger is not None and self.tagger.ready()
        return part in self.provenance

    def built_parts(self, part: str) -> list[str]:
        """The keys of `provenance` whose files a part reads.

        Args:
            part: A name as for `has`.
        """
        if part in _MODEL_LAYERS:
            files = set(self.language_models.layer_files(_MODEL_LAYERS[part]))
        elif part in ("stemmer", "tagger"):
            files = set(getattr(self, part).files())
        else:
            return [part]
        return [name for name, built in self.provenance.items() if files & set(map(self.path, built.files))]

    def credits(self, part: str) -> list[Credit]:
        """The data sets that a part was built from.

        Args:
            part: A name as for `has`.
        """
        return [credit for name in self.built_parts(part) for credit in self.provenance[name].sources]

    @lazy
    def provenance(self) -> dict[str, BuiltPart]:
        """The data behind each built part."""
        records = sorted(self.folder.glob(manifest.RECORD.format(part="*"))) if self.folder else []
        return {path.name.partition(".")[0]: read_settings(BuiltPart, path) for path in records}

    @lazy
    def fingerprint(self) -> str:
        """A hash of every rule and model in the pack."""
        if self.folder is None:
            return digest([])
        chosen = (self.manifest.stemmer, self.manifest.tagger, self.manifest.language_models)
        plugins = [
            self.registry.entry(kind, choice["use"]).version
            for kind, choice in zip(("stemmers", "taggers", "language_models"), chosen, strict=True)
            if choice and "use" in choice
        ]
        return digest([*plugins, *(item for path in pack_files(self.folder) for item in (path.name, path))])

    @lazy
    def word_fingerprint(self) -> str:
        """A hash of the spelling rules: the cache key for anything derived from normalised words."""
        return digest([self.path(manifest.SPELLING)] if self.has_file(manifest.SPELLING) else [])

    @lazy
    def stem_fingerprint(self) -> str:
        """A hash of the stemmer and its files: the cache key for anything derived from stems or roots."""
        if not self.has("stemmer"):
            return self.word_fingerprint
        stemmer = self.stemmer
        files = [path for path in stemmer.files() if path.is_file()]
        choice = [type(stemmer).__qualname__, stemmer.options.model_dump_json(), self.manifest.script]
        return digest([self.word_fingerprint, *choice, *files])

    def _parse_new(self, words: list[str]) -> Iterable[Parse]:
        if not (self.manifest.stemmer and any(words)):
            return map(Parse, words, words)
        parses = list(self.stemmer.parse_many(list(filter(None, words))))
        if "" in words:
            parses.insert(words.index(""), Parse("", ""))
        return parses

    def _read_new(self, words: list[str]) -> Iterable[Sequence[Reading]]:
        if not (self.manifest.stemmer and any(words)):
            return ([Reading(Parse(word, word))] for word in words)
        readings = list(self.stemmer.readings_many(list(filter(None, words))))
        if "" in words:
            readings.insert(words.index(""), [Reading(Parse("", ""))])
        return readings

    def _part(self, key: str, kind: str, base: type[_Part]) -> _Part:
        if (choice := getattr(self.manifest, key)) is None:
            what = key.replace("_", " ")
            raise MissingPartError(
                f"{self.name} has no {what}; choose one with '{what}:' in its language.yaml"
            )
        found, options = configure(self.registry, kind, base, choice)
        return found(options, self)


def _text_batches(texts: Iterable[str]) -> Iterator[list[str]]:
    return batches([texts] if isinstance(texts, str) else texts, len)


def pair_name(source: Language, target: Language) -> str:
    """Such as `en-hi`: the key of calibrations, and of the weights learned for one pair."""
    return f"{source.code}-{target.code}"


def right_to_left(*languages: Language) -> list[str]:
    """The codes of those languages whose script runs from right to left."""
    return [language.code for language in languages if language.right_to_left]


def pack_files(folder: Path) -> Iterator[Path]:
    """The rule and model files of a pack, in a fixed order. Editors' backups are not among them."""
    rules = [*folder.glob("*.yaml"), *folder.glob("*.tsv"), *folder.glob("*.txt")]
    paths = sorted(rules) + sorted(folder.glob(f"{manifest.MODELS}/*"))
    return (path for path in paths if path.is_file() and not path.name.startswith((".", "~")))
