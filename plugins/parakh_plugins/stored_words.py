"""The normal forms, stems and endings of the words that a pack's models store.

Models store words as the text had them, so that an edited rule takes effect without that text. Stemming them
all takes seconds, so the results for the shipped rules are shipped too: `python -m tools.stem_tables`.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from parakh.plugin import Language, task
from parakh.plugin.arrays import Ints
from parakh.plugin.files import Architecture, StoredArrays, digest
from parakh.plugin.packs import Parse

TABLES = Path(str(files("parakh_lexicons")), "stem_tables")

_ARCHITECTURE = Architecture("StemTable.v1")
_WORDS_AT_ONCE = 20_000
_ENDINGS_REMEMBERED = 10_000
_LETTERS_SORTED = 7
_LIBRARIES = {"snowball": "pystemmer"}
"""The stemmers whose results may change with a library's version."""


class StemmedWords(NamedTuple):
    """Parallel lists, with an entry for each stored word."""

    words: list[str]
    """Normalised."""
    stems: list[str]
    endings: list[str]


def ending_of(parse: Parse) -> str:
    """A name for a word's class and last suffix, such as `[case+noun+ों]`."""
    return _name_ending(parse.features, parse.suffixes[-1:])


def stem_stored(language: Language, forms: Sequence[str], origin: Path) -> StemmedWords:
    """The `forms` of `language` that the model file `origin` stores, under the present rules."""
    table = table_path(language, origin)
    return read_table(table, language, forms) if table.is_file() else stem_words(language, forms)


def stem_words(language: Language, forms: Sequence[str]) -> StemmedWords:
    stemmed = StemmedWords([], [], [])
    with task(f"Stemming {language.name} words", len(forms)) as advance:
        for start in range(0, len(forms), _WORDS_AT_ONCE):
            words = list(map(language.normaliser.word, forms[start : start + _WORDS_AT_ONCE]))
            parses = language.parse_many(words)
            stemmed.words.extend(words)
            stemmed.stems.extend(parse.stem for parse in parses)
            stemmed.endings.extend(map(ending_of, parses))
            advance(len(words))
    return stemmed


def table_path(language: Language, origin: Path) -> Path:
    """Where a table would be. Its name has a hash of the rules and the words, so it cannot outlive either."""
    library = _LIBRARIES.get((language.manifest.stemmer or {}).get("use", ""))
    name = f"{language.code}-{library}-{version(library)}" if library else language.code
    return TABLES / f"{name}.{digest([language.stem_fingerprint, origin])}.safetensors.xz"


def write_table(path: Path, forms: Sequence[str], stemmed: StemmedWords) -> None:
    """For each word, whether normalising changes it, and which of a list of edits makes its stem."""
    numbers: dict[tuple[int, str, str], int] = defaultdict(count().__next__)
    edits = []
    for word, stem, ending in zip(*stemmed, strict=True):
        kept = next(size for size in range(len(stem), -1, -1) if word.startswith(stem[:size]))
        edits.append(numbers[len(word) - kept, stem[kept:], ending])
    order = _by_last_letters(forms)
    arrays = {
        "respelt": np.array([word != form for word, form in zip(stemmed.words, forms, strict=True)])[order],
        "edits": np.array(edits, np.min_scalar_type(len(numbers)))[order],
    }
    _ARCHITECTURE.write(path, StoredArrays(arrays, {"edits": list(numbers)}))


def read_table(path: Path, language: Language, forms: Sequence[str]) -> StemmedWords:
    with _ARCHITECTURE.read(path, "reinstall parakh") as stored:
        order, words, edits = _by_last_letters(forms), list(forms), np.empty(len(forms), np.intp)
        edits[order] = stored.arrays["edits"]
        for place in order[stored.arrays["respelt"]].tolist():
            words[place] = language.normaliser.word(forms[place])
        kinds = [(slice(-cut or None), added, ending) for cut, added, ending in stored.about["edits"]]
        chosen = list(map(kinds.__getitem__, edits.tolist()))
        stems = [word[kept] + added for word, (kept, added, _) in zip(words, chosen, strict=True)]
        return StemmedWords(words, stems, [ending for _, _, ending in chosen])


def _by_last_letters(forms: Sequence[str]) -> Ints:
    """An order that brings together words that end alike. They stem alike, so the table compresses well."""
    letters = np.frombuffer("\n".join([*forms, ""]).encode("utf-32-le"), "<u4")
    ends, keys = np.flatnonzero(letters == ord("\n")), np.zeros(len(forms), np.int64)
    for back in range(1, _LETTERS_SORTED + 1):
        keys = keys << 8 | letters.take(ends - back, mode="clip") & 0xFF
    return keys.argsort(kind="stable")


@lru_cache(_ENDINGS_REMEMBERED)
def _name_ending(features: frozenset[str], last: tuple[str, ...]) -> str:
    return f"[{'+'.join((*sorted(features), *last))}]"
