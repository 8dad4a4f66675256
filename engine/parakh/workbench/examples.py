"""Runs a pack's `examples.yaml` as tests."""

from collections.abc import Iterator

from parakh.config.settings import Many, Placed, Settings, Version
from parakh.packs.language import Language
from parakh.packs.parts import Remark
from parakh.support.errors import ParakhError
from parakh.text.clean import plain


class ExamplesFile(Settings):
    """`examples.yaml`: the expected tokens, stems, roots and tags of some words and sentences."""

    version: Version = 1
    tokens: dict[Placed, str] = {}
    stems: dict[Placed, str] = {}
    roots: dict[Placed, str] = {}
    tags: Many[Placed] = []


def run_examples(examples: ExamplesFile, language: Language) -> Iterator[Remark | None]:
    """For each example, how it fails, or None if it holds."""
    for text, tokens in examples.tokens.items():
        found = " ".join(language.analyze(text).forms)
        yield _compare(text, "tokens", found, plain(tokens))
    for depth, expected in (("stem", examples.stems), ("root", examples.roots)):
        parses = language.parse_many(list(map(language.normaliser.word, expected)))
        for (word, base), parse in zip(expected.items(), parses, strict=True):
            found, wanted = getattr(parse, depth), language.normaliser.word(base)
            yield None if language.normaliser.word(found) == wanted else _compare(word, depth, found, wanted)
    for sentence in examples.tags:
        yield _check_tags(sentence, language)


def _compare(example: Placed, what: str, found: str, wanted: str) -> Remark | None:
    message = f"{example} gives the {what} {found}, not {wanted}"
    return None if found == wanted else Remark(message, example.place)


def _check_tags(sentence: Placed, language: Language) -> Remark | None:
    tagged = [token.rpartition("/") for token in sentence.split()]
    if not all(word and tag for word, _, tag in tagged):
        raise ParakhError("write each word of a tagged example as word/TAG", sentence.place)
    if not language.has("tagger"):
        return Remark(f"{language.name} has no tagger yet to try this on", sentence.place)
    found = language.tagger.tag([language.normaliser.word(word) for word, _, _ in tagged])
    wrong = [
        f"{word} is {got}, not {tag}" for (word, _, tag), got in zip(tagged, found, strict=True) if got != tag
    ]
    return Remark("; ".join(wrong), sentence.place) if wrong else None
