"""Induces a pack's bilingual lexicons from parallel text and dictionaries."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import count
from pathlib import Path

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveInt

from parakh.plugin import Floats, Language, ParakhError, Place, Settings, track
from parakh.plugin.arrays import Ints, totals
from parakh.plugin.packs import Builder, Source
from parakh.plugin.text import fold
from parakh_plugins.bilingual.align import Cells, LengthGroup, align, batched
from parakh_plugins.bilingual.links import Links, links_file, save_links
from parakh_plugins.stored_words import stem_words

_LONGEST_SENTENCE = 80
_MOST_CELLS = 100_000_000
_WEAKEST_LINK = 0.05


class _WordIds:
    """Gives each word of one language an id, in order of first appearance."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.words: defaultdict[str, int] = defaultdict(count().__next__)
        # The spelling rules are applied with the stem rules, so that removing one takes effect too.
        self._number = cache(lambda form: self.words[fold(form)])

    def numbers(self, text: str) -> tuple[int, ...]:
        """The ids of a text's words. Figures and punctuation are left out, as they need no lexicon."""
        return tuple(self._number(form) for form in self.language.analyze(text).forms if form[0].isalpha())


class BilingualBuilder(Builder):
    """Word translations with their probabilities, for each other language of the recipe."""

    kinds = ("parallel", "dictionary")
    after = ("stems",)

    class Options(Settings):
        entries: PositiveInt = Field(default=120_000, description="The most pairs of words to keep.")
        least_links: NonNegativeFloat = Field(
            default=0, description="Leave out pairs of stems that are linked less often, by weight."
        )

    def build(self, sources: Sequence[Source], draft: Path) -> None:
        by_language = defaultdict(list)
        for source in sources:
            by_language[self._other_code(source)].append(source)
        for code, its_sources in by_language.items():
            save_links(draft / links_file(code), self._induce(its_sources, self.workspace.language(code)))

    def _other_code(self, source: Source) -> str:
        code = self.workspace.language(source.other).code if source.other else ""
        if code == self.language.code or not code.replace("-", "").replace("_", "").isalnum():
            message = f"'{source.name}' needs 'other:' with the code of the language in its first column"
            raise ParakhError(message, source.place)
        return code

    def _induce(self, sources: Sequence[Source], other: Language) -> Links:
        others, owns = _WordIds(other), _WordIds(self.language)
        batches = self._read(sources, others, owns)
        other_words, own_words = list(others.words), list(owns.words)
        aligned = align(batches, _stem_numbers(other_words, other), _stem_numbers(own_words, self.language))
        columns = zip(*map(_likely_links, batches, aligned), strict=True)
        links = Links(other_words, own_words, *map(np.concatenate, columns)).merged()
        return self._pruned(links, other)

    def _pruned(self, links: Links, other: Language) -> Links:
        others = _stem_numbers(links.other_words, other)[links.others]
        owns = _stem_numbers(links.own_words, self.language)[links.owns]
        # When there is no room for all, rare forms of well-known stems go first.
        known = np.minimum(_group_totals(others, links.counts), _group_totals(owns, links.counts))
        best_first = np.argsort(-links.counts / (known + 1), kind="stable")
        linked = _group_totals(others * len(links.own_words) + owns, links.counts)
        return links.only(best_first[linked[best_first] >= self.options.least_links][: self.options.entries])

    def _read(self, sources: Sequence[Source], others: _WordIds, owns: _WordIds) -> list[LengthGroup]:
        """Each distinct pair once, with the greatest weight that it is given."""
        weights: dict[tuple[tuple[int, ...], tuple[int, ...]], float] = {}
        cells = 0
        for source in sources:
            for row in track(self.rows(source), f"Reading {source.name}"):
                first, second = others.numbers(row[0]), owns.numbers(row[1])
                if first and second and max(len(first), len(second)) <= _LONGEST_SENTENCE:
                    weights[first, second] = max(source.weight, weights.get((first, second), 0))
                    cells += len(first) * len(second)
                if cells > _MOST_CELLS:
                    message = "this is too much parallel text to align; give at most about 200,000 sentences"
                    raise ParakhError(message, Place(source.file))
        if not weights:
            message = f"no row has from 1 to {_LONGEST_SENTENCE} words on each side; check the columns"
            raise ParakhError(message, Place(sources[0].file))
        return batched((*pair, weight) for pair, weight in weights.items())


def _stem_numbers(words: Sequence[str], language: Language) -> Ints:
    return np.unique(np.array(stem_words(language, words).stems, object), return_inverse=True)[1]


def _group_totals(keys: Ints, counts: Floats) -> Floats:
    """For each pair of words, the total link count of all that share its key."""
    groups = np.unique(keys, return_inverse=True)[1]
    return totals(groups, counts)[groups]


def _likely_links(batch: LengthGroup, links: Cells) -> tuple[Ints, Ints, Floats]:
    likely = links > _WEAKEST_LINK
    row, first, second = likely.nonzero()
    return batch.sources[row, first], batch.targets[row, second], links[likely] * batch.weights[row]
