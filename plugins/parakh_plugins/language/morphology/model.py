"""The learned stem model: a weight for each stem, and the probabilities of endings and of unseen stems.

A candidate's score is (its stem's weight + the weight of an unseen stem of that shape) times the probability
of its endings. Probabilities are stored by name, with a default for unknown names, so an edited rule works
without a rebuild.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from parakh.plugin import Floats, Language, ParakhError, Place
from parakh.plugin.arrays import Ints
from parakh.plugin.files import read_lines, write_text
from parakh.plugin.packs import MODELS
from parakh_plugins.language.morphology.morphotactics import STEM
from parakh_plugins.language.morphology.script import Script
from parakh_plugins.language.morphology.splits import Ending

STEMS = f"{MODELS}/stems.tsv.xz"
PROBABILITIES = f"{MODELS}/stems.chances.tsv.xz"
_HEADERS = {
    STEMS: "# parakh stems 1: stem, class, weight",
    PROBABILITIES: "# parakh chances 1: given, next, chance",
}

ANY = "*"
NOTHING = "nothing"
_TAIL_LETTERS = 2
_LETTER_PROBABILITY = 0.06
"""The probability of each letter of an unseen stem, apart from its last two."""
_BY_LENGTH = np.array([_LETTER_PROBABILITY ** (length - _TAIL_LETTERS) for length in range(300)])
"""It ends in zeros. NumPy's own powers differ by processor in the last bit, which would decide ties."""
_MAX_GUESS_WEIGHT = 0.1
"""The upper bound on an unseen stem's weight, which keeps it below that of any learned stem."""

StemKey = tuple[str, str]
"""A spelled-out stem and its class."""
Event = tuple[str, str]
"""The key of a conditional probability: the context, and the outcome."""


def events(word_class: str, endings: Sequence[Ending]) -> Iterator[Event]:
    """The events that generate these endings: each next slot, each slot's ending, and the end of the word."""
    previous = STEM
    for ending in endings:
        yield slot_event(word_class, previous, ending.slot)
        yield ending_event(word_class, ending.slot, ending.letters)
        previous = ending.slot
    yield slot_event(word_class, previous, NOTHING)


def slot_event(word_class: str, previous: str, slot: str) -> Event:
    return f"{word_class} after {previous}", slot


def ending_event(word_class: str, slot: str, letters: str) -> Event:
    return f"{slot} of {word_class}", letters


def tail_event(word_class: str, stem: str) -> Event:
    return f"new {word_class} ending in", stem[-_TAIL_LETTERS:]


def derivation_event(stem: str, base: str) -> Event:
    """The model holds it, with probability 0, only for a derivation that is known to be false."""
    return f"base of {stem}", base


def guess_weight(tail_weights: Floats, lengths: Ints) -> Floats:
    """The weights of stems that have never been seen."""
    weights: Floats = tail_weights * _BY_LENGTH.take(lengths, mode="clip")
    return weights / (1 + weights / _MAX_GUESS_WEIGHT)


class StemModel:
    """The weights and probabilities by which the stemmer scores candidate splits."""

    def __init__(self, stems: Mapping[StemKey, float], probabilities: Mapping[Event, float]) -> None:
        self.stems = stems
        """The weight of each spelled-out stem in each class: more for each form that attests it."""
        self.probabilities = probabilities

    @classmethod
    def load(cls, language: Language, script: Script) -> "StemModel":
        """The pack's model. A pack that has not been built has an empty one."""
        stems, classes, weights = _read_columns(language, STEMS)
        given, following, probabilities = _read_columns(language, PROBABILITIES)
        return cls(
            dict(zip(zip(script.spell_many(stems), classes, strict=True), weights, strict=True)),
            dict(zip(zip(given, following, strict=True), probabilities, strict=True)),
        )

    def save(self, folder: Path, script: Script) -> None:
        written = script.write_many([stem for stem, _ in self.stems])
        stems = (
            (stem, name, weight)
            for stem, ((_, name), weight) in zip(written, self.stems.items(), strict=True)
        )
        _write_rows(folder, STEMS, stems)
        _write_rows(folder, PROBABILITIES, ((*event, value) for event, value in self.probabilities.items()))


def _write_rows(folder: Path, name: str, rows: Iterable[tuple[str, str, float]]) -> None:
    with write_text(folder / name) as stream:
        stream.write(f"{_HEADERS[name]}\n")
        stream.writelines(
            f"{first}\t{second}\t{float(f'{number:.2g}'):g}\n" for first, second, number in sorted(rows)
        )


def _read_columns(language: Language, name: str) -> tuple[list[str], list[str], list[float]]:
    if not language.has_file(name):
        return [], [], []
    lines = read_lines(language.path(name))
    header, rows = next(lines, ""), list(lines)
    cells = "\t".join(rows).split("\t") if rows else []
    try:
        if header == _HEADERS[name] and len(cells) == 3 * len(rows):
            return cells[0::3], cells[1::3], list(map(float, cells[2::3]))
    except ValueError:
        pass
    message = "this is damaged or from a newer release; upgrade parakh, or run 'parakh lang build' again"
    raise ParakhError(message, Place(language.path(name)))
