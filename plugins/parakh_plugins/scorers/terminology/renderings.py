"""Tells whether a translation has a rendering, however it is inflected."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from parakh.plugin import Analysis, Language, Span
from parakh.plugin.arrays import BatchMemo
from parakh_plugins.scorers.terminology.terms import term_places

Phrase = Sequence[frozenset[str]]
"""For each word, the forms by which it may be known."""

_PHRASES_REMEMBERED = 50_000
_WORDS_REMEMBERED = 10_000
# Many short words of the language itself end as a loan's plural does.
_SHORTEST_LOAN = 3


class RenderingFinder:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._loan_plurals = [
            re.compile(re.escape(ending[:-1]) if ending.endswith("-") else f"{re.escape(ending)}$")
            for ending in map(language.normaliser.letters, language.manifest.loan_plurals)
        ]
        self._wanted = lru_cache(_PHRASES_REMEMBERED)(lambda text: self._phrase(language.analyze(text).prose))
        self._keys = BatchMemo(self._keys_of, _WORDS_REMEMBERED)

    def find(self, renderings: set[str], translation: Analysis) -> dict[str, list[Span]]:
        """Those of the renderings that the translation has, each with where it stands."""
        tokens, places = term_places(translation), defaultdict(list)
        phrase = [known for _, known in self._keys.of([translation.words[place] for place in tokens])]
        for place, keys in enumerate(phrase):
            for key in keys:
                places[key].append(place)

        def spans(wanted: Phrase) -> Iterator[Span]:
            for start in sorted(
                {place for key in (wanted[0] if wanted else ()) for place in places.get(key, ())}
            ):
                run = phrase[start : start + len(wanted)]
                if len(run) == len(wanted) and all(map(frozenset.intersection, run, wanted)):
                    yield (
                        translation.spans[tokens[start]][0],
                        translation.spans[tokens[start + len(run) - 1]][1],
                    )

        return {text: found for text in renderings if (found := list(spans(self._wanted(text))))}

    def _phrase(self, text: Analysis) -> Phrase:
        return [keys for keys, _ in self._keys.of([text.words[place] for place in term_places(text)])]

    def _keys_of(self, words: list[str]) -> Iterator[tuple[frozenset[str], frozenset[str]]]:
        """The forms by which each word is known in a rendering, and in a translation."""
        for word, parse in zip(words, self._language.parse_many(words), strict=True):
            # A stemmer may take too much off the bare word, so both count.
            keys = frozenset({word, parse.stem, *self._singulars(word), *self._singulars(parse.stem)})
            # A word of another script takes its ending in this one, which no stemmer knows: Googleல்.
            yield (
                keys,
                keys | {self._language.script_letter.split(key, 1)[0].rstrip("-'") for key in keys} - {""},
            )

    def _singulars(self, word: str) -> set[str]:
        endings = (plural.search(word, _SHORTEST_LOAN) for plural in self._loan_plurals)
        return {word[: ending.start()] for ending in endings if ending}
