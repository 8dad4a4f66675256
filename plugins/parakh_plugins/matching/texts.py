"""Splits texts into prose words, literals (placeholders, tags, addresses) and numbers."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress

import numpy as np

from parakh.plugin import Analysis, Floats, lazy
from parakh.plugin.arrays import Bools, Ints, Tokens, bounds_of, owners_of, totals
from parakh.plugin.text import Literal, find_literals
from parakh_plugins.matching.keys import within
from parakh_plugins.matching.numerals import Numeral
from parakh_plugins.matching.quantities import Quantity, find_quantities
from parakh_plugins.matching.words import ScannedWord, WordFeatures, WordScanner


@dataclass
class ScannedText:
    """One text. `words` are those outside `literals`, and `places` their places among all the tokens."""

    text: Analysis
    words: list[ScannedWord]
    places: list[int]
    literals: list[Literal]
    quantities: Sequence[Quantity]

    @lazy
    def vocabulary(self) -> frozenset[str]:
        """The normal form of every token, those in literals too."""
        return frozenset(self.text.words)


class ScannedTexts:
    """A batch of texts, a row each. Their words stand end to end, so that NumPy can work on all at once."""

    def __init__(
        self, texts: Sequence[Analysis], numbered: tuple[Tokens, Ints], scanner: WordScanner
    ) -> None:
        self.texts = texts
        self.literals = list(map(cache(find_literals), [text.cleaned for text in texts]))
        tokens, self.token_counts = numbered
        features, rows, firsts = (
            scanner.features(tokens),
            owners_of(self.token_counts),
            bounds_of(self.token_counts),
        )
        self.all_keys = within(rows, features.keys)
        """The key of every token within its row, those in literals too."""

        prose = features.is_word.copy()
        for row in compress(range(len(texts)), self.literals):
            prose[firsts[row] : firsts[row + 1]][list(_covered(texts[row], self.literals[row]))] = False
        kept = np.flatnonzero(prose)
        self.words = tokens[kept]
        self.rows = rows[kept]
        """The text that each word is in."""
        self.features = WordFeatures._make(values[kept] for values in features)
        self.places = kept - firsts[self.rows]
        """Where each word is among its text's tokens."""
        self.sizes = np.bincount(self.rows, minlength=len(texts))
        """How many words each text has."""
        self.bounds = bounds_of(self.sizes)
        stops = features.ends_sentence.cumsum()[kept]
        self.after_stop: Bools = (np.diff(stops, prepend=0) > 0) & (np.diff(self.rows, prepend=-1) == 0)
        """Whether each word starts a sentence, other than its text's first."""
        self.quantities = self._find_quantities(scanner)

    def __getitem__(self, row: int) -> ScannedText:
        part = self.part(row)
        words, places = self.features.words[part].tolist(), self.places[part].tolist()
        return ScannedText(self.texts[row], words, places, self.literals[row], self.quantities[row])

    def part(self, row: int) -> slice:
        """Where the words of one text are."""
        return slice(*self.bounds[row : row + 2].tolist())

    def totals(self, values: Floats | Ints | Bools) -> Floats:
        """For each text, the sum over its words."""
        return totals(self.rows, values, len(self.texts))

    def _find_quantities(self, scanner: WordScanner) -> list[Sequence[Quantity]]:
        numerals: dict[int, list[tuple[int, Numeral]]] = defaultdict(list)
        found = (
            values[self.features.numeral].tolist() for values in (self.rows, self.places, self.features.words)
        )
        for row, place, word in zip(*found, strict=True):
            numerals[row].append((place, word.numeral))
        distinct = {self.texts[row]: placed for row, placed in numerals.items()}
        joiners = scanner.numerals.joiners
        quantities = {text: find_quantities(placed, text, joiners) for text, placed in distinct.items()}
        return [quantities.get(text, ()) for text in self.texts]


def _covered(text: Analysis, literals: list[Literal]) -> Iterator[int]:
    """The places of the tokens that lie in literals."""
    spans = [text.original_span(literal.start, literal.end) for literal in literals]
    ends = [end for _, end in spans]
    for place, (start, end) in enumerate(text.spans):
        following = bisect_right(ends, start)
        if following < len(spans) and spans[following][0] < end:
            yield place
