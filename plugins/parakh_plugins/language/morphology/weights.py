"""The stem model as hash tables, which are kept in the cache, and the scores that it gives to splits."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import Self

import numpy as np

from parakh.plugin import Floats, Language
from parakh.plugin.arrays import Bools, Ints
from parakh.plugin.files import StoredArrays, derived_arrays
from parakh_plugins.language.morphology import model
from parakh_plugins.language.morphology.codes import joined_keys, keys_of, pair_keys
from parakh_plugins.language.morphology.forms import Forms
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.model import StemModel
from parakh_plugins.language.morphology.morphotactics import STEM
from parakh_plugins.language.morphology.splits import Ending, Splits
from parakh_plugins.language.morphology.tables import KeyTable

_DEFAULT_PROBABILITY = 0.3
_DEFAULT_TAIL_WEIGHT = 0.1


class Weights:
    """Scores many forms or splits at once. `classes` has the number of a class for each."""

    def __init__(self, grammar: Grammar, stems: KeyTable, events: KeyTable) -> None:
        self._stems, self._events = stems, events
        names = grammar.slots.classes
        self._class_keys = keys_of(names)
        tails = [model.tail_event(name, model.ANY) for name in names]
        self._tail_keys = keys_of([given for given, _ in tails])
        self._rare_tails = events.get(_keys_of_pairs(tails), _DEFAULT_TAIL_WEIGHT)
        self._base_of = model.derivation_event("", "")[0]
        """The words before the stem in the name of a derivation's event."""
        self._base_key = keys_of([self._base_of])

        # The end of the word counts as the last slot and the last ending, so that the number -1 finds it.
        slots = [*grammar.slots.of_slot, model.NOTHING]
        self._slot = np.array([*(slots.index(ending.slot) for ending in grammar.endings), len(slots) - 1])
        transitions = self._transitions(names, slots)
        emissions = self._emissions(names, slots, grammar.endings)
        self._first = transitions[slots.index(STEM)]
        """By slot and class, the probability that the slot follows the stem."""
        self._steps = np.ones((len(self._slot), len(slots), len(names)))
        """By ending, next slot and class, the probability of that ending and of that slot after it."""
        self._steps[:-1] = emissions[:, None] * transitions[self._slot[:-1]]

    @classmethod
    def of(cls, grammar: Grammar, learned: StemModel) -> Self:
        return cls(grammar, _table(learned.stems), _table(learned.probabilities))

    @classmethod
    def load(cls, grammar: Grammar, language: Language) -> Self:
        """The weights of the pack's model."""

        def compute() -> StoredArrays:
            learned = StemModel.load(language, grammar.script)
            stems, events = _table(learned.stems), _table(learned.probabilities)
            arrays = {"stems": stems.keys, "weights": stems.values, "events": events.keys}
            return StoredArrays(arrays | {"probabilities": events.values})

        files = map(language.path, filter(language.has_file, (model.STEMS, model.PROBABILITIES)))
        inputs = ("StemWeights.v1", language.manifest.script, grammar.rules.inherent_vowel, *files)
        arrays = derived_arrays(f"{language.code}.stems", inputs, compute).arrays
        stems = KeyTable(arrays["stems"], arrays["weights"])
        return cls(grammar, stems, KeyTable(arrays["events"], arrays["probabilities"]))

    def learned(self, keys: Ints, classes: Ints) -> Floats:
        """The weights of the stems with these keys, or 0."""
        return self._stems.get(pair_keys(keys, self._class_keys[classes]), 0.0)

    def by_class(self, stems: Sequence[str]) -> list[list[float]]:
        """The learned weights of each stem, in every class."""
        keys = pair_keys(keys_of(stems)[:, None], self._class_keys)
        weights: list[list[float]] = self._stems.get(keys.ravel(), 0.0).reshape(keys.shape).tolist()
        return weights

    def guesses(self, forms: Forms, rows: Ints, classes: Ints) -> Floats:
        """The weights of some forms as unseen stems, from their class, length and last letters."""
        keys = pair_keys(self._tail_keys[classes], forms.tail_keys[rows])
        return model.guess_weight(self._events.get(keys, self._rare_tails[classes]), forms.lengths[rows])

    def chances(self, splits: Splits, rows: Ints, classes: Ints) -> Floats:
        """The probabilities of the endings of some splits."""
        _, slots, width = self._steps.shape
        slot = self._slot[splits.ending]
        steps = (splits.ending * slots + slot[splits.parent]) * width
        chances: Floats = self._first.ravel()[slot[rows] * width + classes]
        for ancestors in splits.lineage(rows):
            chances *= self._steps.ravel()[steps[ancestors] + classes]
        return chances

    def are_ruled_out(self, stems: Ints, bases: Ints) -> Bools:
        """Whether each stem is known not to be derived from its base. Both are given by their keys."""
        given = joined_keys(self._base_key, len(self._base_of), stems)
        ruled_out: Bools = self._events.get(pair_keys(given, bases), 1.0) == 0
        return ruled_out

    def _transitions(self, classes: Sequence[str], slots: Sequence[str]) -> Floats:
        """By slot, next slot and class, the probability that the one follows the other."""
        given = keys_of([model.slot_event(name, slot, "")[0] for slot, name in product(slots, classes)])
        return self._probabilities(given.reshape(len(slots), 1, len(classes)), keys_of(slots)[:, None])

    def _emissions(self, classes: Sequence[str], slots: Sequence[str], endings: Sequence[Ending]) -> Floats:
        """By ending and class, the probability that the ending is the one to fill its slot."""
        given = keys_of([model.ending_event(name, slot, "")[0] for slot, name in product(slots, classes)])
        letters = keys_of([ending.letters for ending in endings])
        return self._probabilities(given.reshape(len(slots), -1)[self._slot[:-1]], letters[:, None])

    def _probabilities(self, given: Ints, outcomes: Ints) -> Floats:
        keys = pair_keys(given, outcomes)
        return self._events.get(keys.ravel(), _DEFAULT_PROBABILITY).reshape(keys.shape)


def _keys_of_pairs(pairs: Collection[tuple[str, str]]) -> Ints:
    return pair_keys(keys_of([first for first, _ in pairs]), keys_of([second for _, second in pairs]))


def _table(values: Mapping[tuple[str, str], float]) -> KeyTable:
    return KeyTable(_keys_of_pairs(values), np.fromiter(values.values(), float))
