"""How many translations each source word has, for two of the original features."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import count

import numpy as np

from parakh.plugin import Language, MissingPartError, Workspace
from parakh_plugins.bilingual.align import align, batched
from parakh_plugins.bilingual.lexicon import load_lexicon
from parakh_plugins.bilingual.tables import DirectTable, index_links
from parakh_plugins.word_index import WordIndex, index_words

_LEAST_PROBABILITIES = (0.2, 0.01)
_LONGEST_ALIGNED = 100

Parallel = Iterable[tuple[Sequence[str], Sequence[str]]]

logger = logging.getLogger(__name__)


def translation_counter(
    source: Language, target: Language, workspace: Workspace, parallel: Parallel
) -> Callable[[Sequence[str]], list[list[int]]]:
    """A function that counts each word's translations above each of `_LEAST_PROBABILITIES`.

    They come from the packs' lexicon, or for languages with none from one induced from `parallel`.
    """
    try:
        table, by_stem = load_lexicon(source, target, workspace).forward, True
    except MissingPartError:
        logger.info("There is no lexicon for these languages, so one is made from the training rows.")
        table, by_stem = _induce(parallel), False

    @cache
    def count(key: str) -> list[int]:
        probabilities = table.get(key, {}).values()
        return [sum(p > least for p in probabilities) for least in _LEAST_PROBABILITIES]

    def translations(words: Sequence[str]) -> list[list[int]]:
        return list(map(count, [parse.stem for parse in source.parse_many(words)] if by_stem else words))

    return translations


def _induce(parallel: Parallel) -> DirectTable:
    sources, targets = (defaultdict[str, int](count().__next__) for _ in range(2))
    batches = batched(
        ([sources[w] for w in one[:_LONGEST_ALIGNED]], [targets[w] for w in other[:_LONGEST_ALIGNED]], 1.0)
        for one, other in parallel
    )
    links = np.concatenate(align(batches, np.arange(len(sources)), np.arange(len(targets))), axis=None)
    cells = [batch.sources[:, :, None] * len(targets) + batch.targets[:, None] for batch in batches]
    pairs, places = np.unique(np.concatenate(cells, axis=None), return_inverse=True)
    counts = np.bincount(places, links) + np.finfo(np.float64).tiny
    indexed = index_links(len(sources), pairs // len(targets), pairs % len(targets), counts)
    source_words, target_words = (WordIndex(index_words(list(words))) for words in (sources, targets))
    return DirectTable(source_words, target_words, indexed)
