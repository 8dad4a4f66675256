"""Projects parts of speech across word alignments (Yarowsky and Ngai 2001)."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, islice

import numpy as np

from parakh.plugin import Analysis, track
from parakh.plugin.packs import UNIVERSAL_TAGS
from parakh_plugins.bilingual.align import LengthGroup, align
from parakh_plugins.language.hmm.model import Scores

UNIVERSAL_NUMBERS = {upos: number for number, upos in enumerate(UNIVERSAL_TAGS)}
_OPEN_CLASSES = ("NOUN", "ADJ", "VERB", "X")


def project(others: Sequence[Analysis], owns: Sequence[Analysis]) -> list[Scores]:
    """For each word of `owns`, the expected number of its links to a word of each UPOS in `others`."""
    by_lengths = defaultdict(list)
    for row, (other, own) in enumerate(zip(others, owns, strict=True)):
        by_lengths[len(other), len(own)].append(row)
    (other_ids, other_size), (own_ids, own_size) = _stem_ids(others), _stem_ids(owns)
    batches = [
        LengthGroup(
            np.array([other_ids[row] for row in rows]),
            np.array([own_ids[row] for row in rows]),
            np.ones(len(rows)),
        )
        for rows in by_lengths.values()
    ]
    aligned = align(batches, np.arange(other_size), np.arange(own_size))
    links = {
        row: cells
        for rows, batch in zip(by_lengths.values(), aligned, strict=True)
        for row, cells in zip(rows, batch, strict=True)
    }
    one_hot = np.eye(len(UNIVERSAL_TAGS), dtype=np.float32)
    return [
        links[row].T @ one_hot[_universal_tags(others[row])]
        for row in track(range(len(others)), "Projecting tags")
    ]


def capitalised(sentence: Analysis) -> list[bool]:
    """Which words have a capital that neither starts a sentence nor is that of a heading."""
    forms = sentence.forms
    capitals = [form[0].isupper() for form in forms]
    if sum(capitals) > sum(form[0].islower() for form in forms):
        return [False] * len(forms)
    inside = [False, *(form[0].isalnum() or form == "," for form in forms[:-1])]
    return [capital and within for capital, within in zip(capitals, inside, strict=True)]


def _universal_tags(sentence: Analysis) -> list[int]:
    """Each word's UPOS. Taggers see words in lower case, so names are told by their capitals here."""
    tags = sentence.language.tagger.universal(sentence.words, sentence.tags)
    return [
        UNIVERSAL_NUMBERS["PROPN"]
        if capital and tag in _OPEN_CLASSES
        else UNIVERSAL_NUMBERS.get(tag, UNIVERSAL_NUMBERS["X"])
        for tag, capital in zip(tags, capitalised(sentence), strict=True)
    ]


def _stem_ids(sentences: Sequence[Analysis]) -> tuple[list[list[int]], int]:
    """Each sentence's stems as numbers, and how many distinct stems there are."""
    ids: defaultdict[str, int] = defaultdict(count().__next__)
    words = [word for sentence in sentences for word in sentence.words]
    numbers = (ids[parse.stem] for parse in sentences[0].language.parse_many(words))
    return [list(islice(numbers, len(sentence.words))) for sentence in sentences], len(ids)
