"""Finds the entries of language.yaml and spelling.yaml that do nothing."""

from collections.abc import Iterator, Sequence

import regex

from parakh.packs import manifest
from parakh.packs.language import Language
from parakh.packs.parts import Remark
from parakh.text.normaliser import fold
from parakh.yamlfile import PlacedStr

# An Urdu keyboard has a comma of its own, which YAML does not know.
_BETWEEN_WORDS = regex.compile(r"[\s,;،؛]")


def find_slips(language: Language) -> Iterator[Remark]:
    about = language.read(manifest.MANIFEST, manifest.Manifest, learned=False)
    spelling = language.read(manifest.SPELLING, manifest.Spelling)
    neighbours = (neighbour.words for neighbour in about.neighbours.values())
    for words in (about.common_words, *neighbours, spelling.abbreviations, list(spelling.words)):
        yield from _word_list(words)
    for old, new in spelling.letters.items():
        if fold(old) == fold(new):
            yield Remark(f"'{old}' and '{new}' are the same without this rule; remove it", old.place)


def _word_list(words: Sequence[PlacedStr]) -> Iterator[Remark]:
    seen = set()
    for word in words:
        if len(word) > 1 and _BETWEEN_WORDS.search(word):
            yield Remark(f"'{word}' is not one word, so it never matches; part words with ','", word.place)
        elif word in seen:
            yield Remark(f"'{word}' is repeated; remove one", word.place)
        seen.add(word)
