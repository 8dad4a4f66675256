"""The parses of a pack's vocabulary, kept in the cache: to read one is far quicker than to make it."""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from pathlib import Path

from parakh.cache import announce_preparation, derived, derived_path
from parakh.packs.language import Language
from parakh.packs.parts import Parse
from parakh_plugins.ngram.store import counts_file, load_counts

WORDS_BEFORE_READING = 1_000
"""Fewer words than this are quicker to parse than the table is to read."""
WORDS_BEFORE_WRITING = 25_000
"""Writing takes seconds, and someone who tries an edited rule on fewer words should not wait for it."""
_MOST_WORDS = 150_000
_COUNTS = counts_file("word")

_Inflection = tuple[tuple[str, ...], frozenset[str]]
"""The suffixes and features of a parse, which many words share."""


class KnownWords:
    """Gives what `parse` would, for the words of the pack's counts, once it has been asked about enough."""

    def __init__(self, language: Language, parse: Callable[[str], Parse]) -> None:
        self._language = language
        self._parse = parse
        self._rules = language.stem_fingerprint  # Now, as the files may be edited while this process lives.
        self._asked = count()
        self._inflections: list[_Inflection] = []
        self._rows: list[str] = []
        """Sorted lines of word, stem, root and inflection number. A cell that repeats the last is empty."""

    def get(self, word: str) -> Parse | None:
        asked = next(self._asked)
        if asked in (WORDS_BEFORE_READING, WORDS_BEFORE_WRITING) and not self._rows:
            self._load(may_write=asked == WORDS_BEFORE_WRITING)
        rows, key = self._rows, word + "\t"
        at = bisect_left(rows, key)
        if at == len(rows) or not rows[at].startswith(key):
            return None
        _, stem, root, inflection = rows[at].split("\t")
        return Parse(stem or word, root or stem or word, *self._inflections[int(inflection)])

    def _load(self, *, may_write: bool) -> None:
        language = self._language
        name, inputs = f"{language.code}.parses.json", (language.path(_COUNTS), self._rules)
        if language.has_file(_COUNTS) and (may_write or derived_path(name, inputs).exists()):
            rows, inflections = json.loads(derived(name, inputs, self._write).read_bytes())
            self._inflections = [(tuple(suffixes), frozenset(features)) for suffixes, features in inflections]
            self._rows = rows

    def _write(self, path: Path) -> None:
        announce_preparation()
        frequent = load_counts(self._language.path(_COUNTS)).vocabulary[:_MOST_WORDS]
        numbers: dict[_Inflection, int] = defaultdict(count().__next__)
        rows = []
        for word in filter(None, dict.fromkeys(map(self._language.normaliser.word, frequent))):
            stem, root, suffixes, features = self._parse(word)
            rows.append(
                f"{word}\t{stem * (stem != word)}\t{root * (root != stem)}\t{numbers[suffixes, features]}"
            )
        inflections = [(suffixes, sorted(features)) for suffixes, features in numbers]
        path.write_text(json.dumps([sorted(rows), inflections], ensure_ascii=False), encoding="utf-8")
