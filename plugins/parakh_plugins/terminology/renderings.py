"""Tells whether a translation has a rendering, however it is inflected."""

from collections import defaultdict

from parakh.analysis import Analysis
from parakh_plugins.terminology.terms import term_places

Phrase = list[set[str]]
"""For each word, the forms by which it may be known."""


def as_phrase(text: Analysis) -> Phrase:
    """Each word with its stem. A stemmer may take too much off the bare word, so both count."""
    return [{text.words[place], text.stems[place]} for place in term_places(text)]


class Translation:
    def __init__(self, text: Analysis) -> None:
        self._phrase = as_phrase(text)
        self._places: dict[str, list[int]] = defaultdict(list)
        own_letter = text.language.script_letter
        for place, keys in enumerate(self._phrase):
            # A word of another script takes its ending in this one, which no stemmer knows: Googleல்.
            keys |= {own_letter.split(key, 1)[0].rstrip("-'") for key in keys} - {""}
            for key in keys:
                self._places[key].append(place)

    def has(self, wanted: Phrase) -> bool:
        starts = (place for key in (wanted[0] if wanted else ()) for place in self._places.get(key, ()))
        runs = (self._phrase[start : start + len(wanted)] for start in starts)
        return any(len(run) == len(wanted) and all(map(set.intersection, run, wanted)) for run in runs)
