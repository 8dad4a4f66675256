"""Finds the phrases of a pack's lists in texts. Each new word is looked up once, for all the lists."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from parakh.plugin import Analysis, Language
from parakh.plugin.arrays import BatchMemo, Ints, Ragged, Tokens, WordTable, owners_of, sizes_of
from parakh_plugins.scorers.checks.pattern_index import Fit, PatternIndex
from parakh_plugins.scorers.checks.patterns import (
    ENDING,
    KINDS,
    SLOT,
    Pattern,
    Phrase,
    as_exact,
    read_phrases,
)

Label = TypeVar("Label")

_LISTS_REMEMBERED = 32
_FITS_REMEMBERED = 1 << 12


class Mention(NamedTuple, Generic[Label]):
    """Tokens `first` to `last` of a text, which fit a phrase that is listed under `label`."""

    label: Label
    first: int
    last: int
    sure: bool
    """False for a phrase in brackets."""


class _Candidate(NamedTuple, Generic[Label]):
    label: Label
    rest: list[frozenset[Pattern]]
    """The patterns of each word after the first."""
    sure: bool
    capitalised: bool


class PhraseFinder(Generic[Label]):
    """Where several phrases of one list start at one word, the longest and most exact are taken.

    Args:
        language: The language of the phrases, and of the texts.
        listed: Each phrase, after the name of its list and the label that it has there.
        is_known: Whether a normalised word exists, which `un+` asks of what follows the prefix.
        may_share_a_word: Whether the second label's ending counts too, on a word that has the first label.
    """

    def __init__(
        self,
        language: Language,
        listed: Iterable[tuple[str, Label, Phrase]],
        is_known: Callable[[str], bool] = lambda _word: False,
        may_share_a_word: Callable[[Label, Label], bool] = lambda _head, _ending: False,
    ) -> None:
        self._language, self._may_share_a_word = language, may_share_a_word
        self._starting: dict[str, dict[Pattern, list[tuple[Label, Phrase]]]] = defaultdict(dict)
        """Each list's phrases, under the patterns of their first word."""
        self._telling: dict[Pattern, list[Label]] = defaultdict(list)
        """The labels of the sure phrases, under the patterns of each one's rarest word."""
        patterns: list[Pattern] = []
        for name, label, phrase in listed:
            if words := phrase.words:
                patterns += chain(*words)
                for pattern in words[0]:
                    self._starting[name].setdefault(pattern, []).append((label, phrase))
                for pattern in max(words, key=_rarity) if phrase.sure else ():
                    self._telling[pattern].append(label)
        self.fits = BatchMemo(PatternIndex(language, patterns, is_known).fit).of
        """The patterns that each normalised word fits."""
        self._candidates = lru_cache(_FITS_REMEMBERED)(self._rank)
        self._labels = WordTable(self._labels_of)

    def find(self, text: Analysis, name: str = "") -> list[Mention[Label]]:
        """The mentions of one list, in order. One stretch is mentioned under each label that lists it."""
        mentions: list[Mention[Label]] = []
        fits, end = self.fits(text.words), -1
        starts_none = self._starting[name].keys().isdisjoint
        for place in [place for place, fit in enumerate(fits) if fit and not starts_none(fit)]:
            for equals in self._candidates(name, fits[place]) if place > end else ():
                following = fits[place + 1 : place + 1 + len(equals[0].rest)]
                for label, rest, sure, capitalised in equals if len(following) == len(equals[0].rest) else ():
                    if rest and any(map(frozenset.isdisjoint, rest, following)):
                        continue
                    if not (capitalised and text.forms[place].islower()):
                        end = place + len(rest)
                        mentions.append(Mention(label, place, end, sure))
                if end >= place:
                    break
        return mentions

    def possible_labels(self, tokens: Tokens, counts: Ints) -> list[set[Label]]:
        """For each text of a batch, the only labels that can have a sure mention in it, in any list."""
        labels, sizes = self._labels(tokens)
        found: list[set[Label]] = [set() for _ in counts]
        for row, label in zip(owners_of(counts).repeat(sizes).tolist(), labels.tolist(), strict=True):
            found[row].add(label)
        return found

    def _labels_of(self, tokens: Tokens) -> Ragged:
        fits, telling = self.fits(list(map(self._language.normaliser.word, tokens.forms))), self._telling
        labels = [fit and {label for pattern in fit for label in telling.get(pattern, ())} for fit in fits]
        return Ragged(np.fromiter(chain.from_iterable(labels), object), sizes_of(labels))

    def _rank(self, name: str, fit: Fit) -> list[list[_Candidate[Label]]]:
        """The phrases that can start with a word, in groups of equal merit, the best first."""
        ranked: dict[tuple[int, int, int], list[_Candidate[Label]]] = defaultdict(list)
        for pattern in fit:
            for label, (words, sure, capitalised) in self._starting[name].get(pattern, ()):
                candidate = _Candidate(label, list(map(frozenset, words[1:])), sure, capitalised)
                ranked[1 - len(words), KINDS.index(pattern[0]), -len(pattern)].append(candidate)
        merits = sorted(ranked)
        single = [merit for merit in merits if not merit[0]]
        if endings := [merit for merit in single[1:] if KINDS[merit[1]] == ENDING]:
            best = ranked[single[0]]
            best += [one for one in ranked[endings[0]] if self._may_share_a_word(best[0].label, one.label)]
        return [ranked[merit] for merit in merits]


def _rarity(patterns: Sequence[Pattern]) -> int:
    """A guess: the longer a word, the rarer it is."""
    return 0 if patterns[0].startswith(SLOT) else len(patterns[0])


@lru_cache(_LISTS_REMEMBERED)
def exact_finder(language: Language, entries: tuple[str, ...]) -> PhraseFinder[None]:
    """For one list whose entries are read by `as_exact`."""
    phrases = read_phrases(language, (as_exact(language, entry) for entry in entries))
    return PhraseFinder(language, (("", None, phrase) for phrase in phrases))
