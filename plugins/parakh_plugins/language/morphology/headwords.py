"""Derives weighted stems from the headwords of dictionaries and paradigm tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.model import StemKey
from parakh_plugins.language.morphology.morphotactics import OTHER, general_names
from parakh_plugins.language.morphology.splits import Split

_HEADWORD_WEIGHT = 4.0
_TRANSLATION_WEIGHT = 1.0
"""A bilingual dictionary gives no class, and often an inflected form, so it counts for less."""
_MIN_SHARE = 0.1


class Headwords:
    """Finds the stems of headwords, given their splits, by the `citation` and `labels` of the rules."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        named = grammar.slots.classes_named
        self._labelled: dict[str, set[str]] = defaultdict(set)
        for word_class in grammar.slots.classes:
            for kind in general_names(word_class):
                self._labelled[kind.casefold()].add(word_class)
        for name, labels in grammar.rules.labels.items():
            for label in labels:
                self._labelled[label.casefold()].update(named(name))

    def of_paradigm(self, lemma: Sequence[Split], label: str, forms: Iterable[str]) -> dict[StemKey, float]:
        """A lemma's stems and weights. If its label fits several classes, those that explain `forms` win."""
        stems = self._stems(lemma, self._labelled.get(label.casefold(), ())) or [(lemma[0].base, OTHER)]
        explained: Counter[StemKey] = Counter()
        grammar = self._grammar
        for splits in grammar.splits(grammar.script.spell_many(list(forms))) if len(stems) > 1 else ():
            explained.update({(split.base, name) for split in splits for name in grammar.open_classes(split)})
        votes = {stem: (1 + explained[stem]) ** 3 for stem in stems}
        return _divided(_HEADWORD_WEIGHT, votes)

    def of_translation(self, word: Sequence[Split]) -> dict[StemKey, float]:
        """The possible stems, with weights, of a dictionary headword whose class is unknown."""
        return _divided(_TRANSLATION_WEIGHT, dict.fromkeys(self._stems(word, self._grammar.slots.classes), 1))

    def _stems(self, headword: Sequence[Split], classes: Iterable[str]) -> list[StemKey]:
        grammar, stems = self._grammar, []
        for name in sorted(classes):
            cited = grammar.cited_stems(headword, name)
            stems += [(stem, name) for stem in cited]
            if not (cited or name in grammar.citations) and headword[0].shapes & grammar.slots.of_class[name]:
                stems.append((headword[0].base, name))  # Its class never stands without an ending.
        return stems


def _divided(weight: float, votes: Mapping[StemKey, int]) -> dict[StemKey, float]:
    """A weight divided among stems in proportion to their votes, leaving out those with very few."""
    total, most = sum(votes.values()), max(votes.values(), default=0)
    return {stem: weight * vote / total for stem, vote in votes.items() if vote >= _MIN_SHARE * most}
