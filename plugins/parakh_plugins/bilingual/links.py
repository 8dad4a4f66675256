"""How often words of two languages translate each other, and the file in which a pack keeps that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, count, repeat
from pathlib import Path

import numpy as np

from parakh.plugin import Floats
from parakh.plugin.arrays import Ints, totals
from parakh.plugin.files import Architecture, StoredArrays, pack_words, unpack_words
from parakh.plugin.packs import MODELS
from parakh_plugins.ngram.store import byte_planes, from_byte_planes
from parakh_plugins.version1 import migrate

_ARCHITECTURE = Architecture("WordLinks.v1", migrate=migrate)
_STEPS_IN_A_LINK = 16


@dataclass(frozen=True)
class Links:
    """Alignment counts for pairs of words. `others` and `owns` are indices into the two word lists."""

    other_words: list[str]
    own_words: list[str]
    others: Ints
    owns: Ints
    counts: Floats

    def merged(self) -> Links:
        """The same links, sorted, with each pair listed once and no word that is unused or repeated."""
        other_words, others = _used(self.other_words, self.others)
        own_words, owns = _used(self.own_words, self.owns)
        keys, rows = np.unique(others * len(own_words) + owns, return_inverse=True)
        others, owns = np.divmod(keys, len(own_words))
        return Links(other_words, own_words, others, owns, totals(rows, self.counts))

    def only(self, rows: Ints) -> Links:
        return Links(self.other_words, self.own_words, self.others[rows], self.owns[rows], self.counts[rows])


def links_file(other: str) -> str:
    """The name within a pack of its links with another language."""
    return f"{MODELS}/bilingual.{other}.safetensors.xz"


def save_links(path: Path, links: Links) -> None:
    links = links.merged()
    arrays = {
        "other.words": pack_words(links.other_words),
        "own.words": pack_words(links.own_words),
        "sizes": byte_planes(np.bincount(links.others)),
        "own": byte_planes(links.owns),
        "counts": byte_planes((links.counts * _STEPS_IN_A_LINK).round().clip(min=1).astype(np.int64)),
    }
    _ARCHITECTURE.write(path, StoredArrays(arrays))


def load_links(path: Path) -> Links:
    with _ARCHITECTURE.read(path, "make it again with `parakh lang build`") as stored:
        other_words, own_words = (unpack_words(stored.arrays[name]) for name in ("other.words", "own.words"))
        sizes, owns, counts = (from_byte_planes(stored.arrays[name]) for name in ("sizes", "own", "counts"))
        others = np.arange(len(other_words)).repeat(sizes)
        return Links(other_words, own_words, others, owns, counts / _STEPS_IN_A_LINK)


def _used(words: Sequence[str], places: Ints) -> tuple[list[str], Ints]:
    """The words at those places, sorted and distinct, and the places in that list."""
    used = sorted(dict.fromkeys(compress(words, np.bincount(places).tolist())))
    new_places = dict(zip(used, count()))
    return used, np.fromiter(map(new_places.get, words, repeat(-1)), np.int64, len(words))[places]
