"""Matches a document with its translations, by block and then by sentence."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parakh.plugin import Language, Level, ParakhError, Place
from parakh.plugin.monolingual import Counterpart, Match, Mismatch, MonolingualFormat, ReadFile
from parakh_plugins.monolingual.alignment import (
    BLOCK_SHAPES,
    SENTENCE_SHAPES,
    Profile,
    Profiler,
    UnitAligner,
    length_misfit,
)
from parakh_plugins.monolingual.links import Link, common_groups
from parakh_plugins.monolingual.sentences import split_sentences

HEADING, LIST_ITEM, CELL, CAPTION = "heading", "list item", "table cell", "caption"
_SENTENCE = "sentence"
_BLOCKS_AT_ONCE = 500
_MAX_BLOCKS = 100_000
_MAX_BLOCK_CHARACTERS = 200_000


class Block(NamedTuple):
    kind: str
    """`paragraph`, `heading` and so on, as messages name it."""
    text: str
    line: int | None = None


class DocumentFormat(MonolingualFormat[Block]):
    """Running text. Its blocks are read without its code."""

    def match(self, source: ReadFile[Block], translations: Sequence[ReadFile[Block]]) -> Iterator[Match]:
        for file in (source, *translations):
            _check_size(file)
        target = translations[0].language
        aligner = UnitAligner(source.language, target, source.workspace)
        profiles = _profiles(source.units, aligner.source)
        alignments = [
            aligner.align(profiles, _profiles(file.units, aligner.target), BLOCK_SHAPES)
            for file in translations
        ]
        heading = ""
        for group in common_groups(len(source.units), alignments):
            blocks = [source.units[place] for place in group.source]
            found = [
                [file.units[place] for place in places]
                for file, places in zip(translations, group.outputs, strict=True)
            ]
            heading = blocks[0].text if blocks and blocks[0].kind == HEADING else heading
            where = {"heading": heading, "block": group.source.start + 1 if blocks else None}
            if blocks and any(found):
                matches = _match_sentences(blocks, found, aligner, source.language, target)
            else:
                matches = iter([(_joined(blocks), [_counterpart(blocks, own) for own in found])])
            yield from (Match(where, text, counterparts) for text, counterparts in matches)


def _profiles(blocks: Sequence[Block], profiler: Profiler) -> list[Profile]:
    parts = (blocks[start : start + _BLOCKS_AT_ONCE] for start in range(0, len(blocks), _BLOCKS_AT_ONCE))
    return [
        one
        for part in parts
        for one in profiler([block.text for block in part], [block.kind for block in part])
    ]


def _check_size(file: ReadFile[Block]) -> None:
    if len(file.units) > _MAX_BLOCKS:
        raise ParakhError(f"the document has more than {_MAX_BLOCKS:,} blocks; split it", Place(file.path))
    for block in file.units:
        if len(block.text) > _MAX_BLOCK_CHARACTERS:
            message = f"this {block.kind} has more than {_MAX_BLOCK_CHARACTERS:,} characters; split it"
            raise ParakhError(message, Place(file.path, block.line))


def _match_sentences(
    blocks: list[Block], found: list[list[Block]], aligner: UnitAligner, source: Language, target: Language
) -> Iterator[tuple[str, list[Counterpart]]]:
    sentences, outputs = _sentences(blocks, source), [_sentences(own, target) for own in found]
    alignments = [_sentence_links(sentences, own, aligner) for own in outputs]
    for group in common_groups(len(sentences), alignments):
        wanted = [sentences[place] for place in group.source]
        # An engine that lacks the whole block is told so, and not that it lacks a sentence.
        counterparts = [
            _counterpart(wanted if own or not wanted else blocks, [own[place] for place in places])
            for own, places in zip(outputs, group.outputs, strict=True)
        ]
        yield _joined(wanted), counterparts


def _sentences(blocks: list[Block], language: Language) -> list[Block]:
    return [
        Block(_SENTENCE, text, one.line) for one in blocks for text in split_sentences(one.text, language)
    ]


def _sentence_links(source: list[Block], output: list[Block], aligner: UnitAligner) -> list[Link]:
    whole = [Link(range(len(source)), range(len(output)))]
    if len(source) == len(output) == 1:
        return whole
    wanted, given = aligner.source([one.text for one in source]), aligner.target([one.text for one in output])
    links = aligner.align(wanted, given, SENTENCE_SHAPES)
    matched = [link for link in links if link.source and link.output]
    if not output or len(matched) == len(links):
        return links

    def misfit(some: list[Link]) -> float:
        return length_misfit(
            sum(wanted[place].length for link in some for place in link.source),
            sum(given[place].length for link in some for place in link.output),
        )

    # Sentences that were reordered or run together leave gaps too, but the lengths then still agree.
    return links if matched and misfit(matched) < misfit(whole) else whole


def _counterpart(wanted: Sequence[Block], found: Sequence[Block]) -> Counterpart:
    if found:
        extra = None if wanted else Mismatch("extra", "major", f"the source has no such {found[0].kind}")
        return Counterpart(_joined(found), found[0].line, extra)
    if wanted:
        # Sentences are aligned less surely than blocks.
        level: Level = "major" if wanted[0].kind == _SENTENCE else "critical"
        return Counterpart(
            mismatch=Mismatch("missing", level, f"the translation lacks this {wanted[0].kind}")
        )
    return Counterpart()


def _joined(blocks: Sequence[Block]) -> str:
    return " ".join(block.text for block in blocks)
