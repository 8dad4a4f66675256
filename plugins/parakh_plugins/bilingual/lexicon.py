"""Finds the lexicon for a pair of languages, and derives it for their present stem rules."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from parakh.plugin import Language, MissingPartError, Workspace
from parakh.plugin.files import (
    StoredArrays,
    announce_preparation,
    derived_arrays,
    grouped,
)
from parakh_plugins.bilingual.links import links_file, load_links
from parakh_plugins.bilingual.tables import DirectTable, PivotTable, TranslationTable, index_links
from parakh_plugins.stored_words import stem_stored
from parakh_plugins.word_index import WordIndex, index_words

_PAIRS_REMEMBERED = 16
_LAYOUT = "StemLinks.v5"


@dataclass(frozen=True, eq=False)
class BilingualLexicon:
    """Translation probabilities between the stems of two languages, in both directions."""

    forward: TranslationTable
    """For each source stem, the probability of each target stem."""
    backward: TranslationTable
    """For each target stem, the probability of each source stem."""
    languages: tuple[Language, ...]
    """The packs that it came from. It carries the terms of their `bilingual` parts."""

    def source_count(self, stem: str) -> float:
        """How many times the stem was seen translated, or 0: the evidence behind its probabilities."""
        return self.forward.count(stem)

    def target_count(self, stem: str) -> float:
        return self.backward.count(stem)


def load_lexicon(source: Language, target: Language, workspace: Workspace) -> BilingualLexicon:
    """The lexicon in either language's pack, or else one through a pivot language.

    Args:
        source: The language that `forward` translates from.
        target: The language that it translates into.
        workspace: Where to look for a pivot: a language that has a lexicon with both.
    """
    if _are_linked(source, target):
        return _direct(source, target)
    for pivot in workspace.languages():
        if _are_linked(source, pivot) and _are_linked(pivot, target):
            return _pivoted(source, pivot, target)
    raise MissingPartError(
        f"there is no bilingual lexicon between {source.name} and {target.name}; "
        "make one from parallel text or a dictionary with 'parakh lang build'"
    )


def _are_linked(first: Language, second: Language) -> bool:
    return first.has_file(links_file(second.code)) or second.has_file(links_file(first.code))


@lru_cache(_PAIRS_REMEMBERED)
def _pivoted(source: Language, pivot: Language, target: Language) -> BilingualLexicon:
    first, second = _direct(source, pivot), _direct(pivot, target)
    forward, backward = PivotTable(first.forward, second.forward), PivotTable(second.backward, first.backward)
    return BilingualLexicon(forward, backward, tuple(dict.fromkeys(first.languages + second.languages)))


@lru_cache(_PAIRS_REMEMBERED)
def _direct(source: Language, target: Language) -> BilingualLexicon:
    if target.has_file(links_file(source.code)):
        return BilingualLexicon(*_tables(source, target), (target,))
    backward, forward = _tables(target, source)
    return BilingualLexicon(forward, backward, (source,))


def _tables(other: Language, own: Language) -> tuple[DirectTable, DirectTable]:
    """The tables from the other language into the pack's own, and back."""
    inputs = (own.path(links_file(other.code)), other.stem_fingerprint, own.stem_fingerprint, _LAYOUT)
    stored = derived_arrays(f"{own.code}.bilingual.{other.code}", inputs, partial(_derive, other, own))
    other_stems, own_stems = WordIndex(stored.group("other")), WordIndex(stored.group("own"))
    return (
        DirectTable(other_stems, own_stems, stored.group("from other")),
        DirectTable(own_stems, other_stems, stored.group("from own")),
    )


def _derive(other: Language, own: Language) -> StoredArrays:
    announce_preparation()
    links = load_links(path := own.path(links_file(other.code)))
    other_stems = stem_stored(other, links.other_words, path).stems
    own_stems = stem_stored(own, links.own_words, path).stems
    links = replace(links, other_words=other_stems, own_words=own_stems).merged()
    return StoredArrays(
        grouped("other", index_words(links.other_words))
        | grouped("own", index_words(links.own_words))
        | grouped("from other", index_links(len(links.other_words), links.others, links.owns, links.counts))
        | grouped("from own", index_links(len(links.own_words), links.owns, links.others, links.counts))
    )
