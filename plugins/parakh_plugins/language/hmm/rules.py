"""Compiles and applies `tags.yaml`: the tags that a word may have, those preferred, and its UPOS."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple

from parakh.plugin import Language, ParakhError, Place
from parakh_plugins.language.hmm.conditions import Condition, RuleMask, RuleMatcher
from parakh_plugins.language.hmm.schema import RuleEntry, TagsFile
from parakh_plugins.language.hmm.tagset import TagMask, TagSet
from parakh_plugins.language.hmm.words import WordInfo, Words, shape_of

_DEFAULT_TIMES = 20


@dataclass(frozen=True, eq=False, slots=True)
class TagRule:
    order: int
    condition: Condition
    favoured: TagMask
    cost: float | None
    """For `prefer`, the penalty on other tags' log probabilities. None forbids those tags."""
    opens: TagMask
    """The closed tags that it can give to a word that is not listed."""
    summary: str
    place: Place | None


class UniversalRule(NamedTuple):
    condition: Condition
    tags: TagMask
    upos: str
    place: Place | None


class Constraints(NamedTuple):
    """The tags that a word may still have, and the rules that were applied to it."""

    allowed: TagMask
    applied: tuple[TagRule, ...]


class Rulebook:
    """A compiled `tags.yaml`. `learned` maps tags to UPOS, and is the tag set if the file defines none."""

    def __init__(self, file: TagsFile, language: Language, learned: Mapping[str, str]) -> None:
        self.file = file
        self.language = language
        self.tagset = TagSet({name: entry.upos for name, entry in file.tags.items()} or learned)
        self.closed = self.tagset.of(name for name, entry in file.tags.items() if entry.closed)
        self.rules = [self._compile(order, entry) for order, entry in enumerate(file.rules)]
        self.universal_rules = [
            UniversalRule(
                Condition.compile(entry, self.tagset, language.normaliser),
                self.tagset.of(entry.tag),
                str(entry.upos),
                entry.place,
            )
            for entry in file.upos
        ]
        self.varying = self.tagset.of(name for entry in file.upos for name in entry.tag)
        """The tags whose UPOS some rule may change."""
        self.lists: dict[str, dict[str, Place]] = defaultdict(dict)
        """For each listed word, its tags and the line that lists it under each."""
        for tag, words in file.words.items():
            name = self.tagset.names[self.tagset.number(tag)]
            for word in words:
                self.lists[language.normaliser.word(word)].setdefault(name, word.place)
        self.listed = {word: tuple(sorted(tags)) for word, tags in self.lists.items()}
        for tag_set in file.tag_sets.values():
            for ours in tag_set.read.values():
                self.tagset.of(ours)  # Raises an error for an unknown tag.
        self.matcher = RuleMatcher([rule.condition for rule in self.rules])

    def properties(self, texts: Sequence[str]) -> Words:
        """What the rules and the model can test of some words, of which there is at least one."""
        stems, _, suffixes, features = zip(*self.language.parse_many(texts), strict=True)
        shapes = [shape_of(text, self.language) for text in texts]
        return Words(texts, stems, suffixes, features, shapes, list(map(self.listed.get, texts, repeat(()))))

    def describe(self, texts: Collection[str]) -> list[WordInfo]:
        return list(map(WordInfo, *self.properties(list(texts)))) if texts else []

    def members(self, rules: RuleMask) -> list[TagRule]:
        """The rules in a mask, in the file's order."""
        return [rule for rule in self.rules if rules >> rule.order & 1]

    def rules_for(self, word: WordInfo) -> list[TagRule]:
        """The rules whose tests on the word itself pass. Tests on neighbours are ignored."""
        return self.members(self.matcher.matches(self.matcher.outline(*word)).own)

    def fired(self, words: Sequence[WordInfo], position: int) -> list[TagRule]:
        """The rules whose tests on a word and its neighbours pass. Tests on tags are ignored."""
        rules = self.rules_for(words[position])
        return [rule for rule in rules if rule.condition.fits_neighbours(words, position)]

    def constraints(self, listed: Sequence[str], rules: Sequence[TagRule]) -> Constraints:
        """The tags allowed by the word lists and then these rules, skipping rules that test tags."""
        closed = self.closed
        for rule in rules:
            closed &= ~rule.opens
        start = self.tagset.of(listed) or self.tagset.all & ~closed or self.tagset.all
        return narrow(start, (rule for rule in rules if not rule.condition.sees_tags))

    def universal_rules_for(
        self, tag: int, words: Sequence[WordInfo], position: int
    ) -> Iterator[UniversalRule]:
        """The UPOS rules that match a word with this tag. Tests on neighbouring tags are ignored."""
        for rule in self.universal_rules:
            if rule.tags >> tag & 1 and rule.condition.fits_words(words, position):
                yield rule

    def _compile(self, order: int, entry: RuleEntry) -> TagRule:
        actions = {"only": entry.only, "never": entry.never, "prefer": entry.prefer}
        given = [action for action, names in actions.items() if names]
        if len(given) != 1:
            raise ParakhError("a rule takes exactly one of 'only', 'never' and 'prefer'", entry.place)
        if entry.times and not entry.prefer:
            raise ParakhError("'times' goes with 'prefer' alone; remove it", entry.place)
        named = self.tagset.of(actions[given[0]])
        return TagRule(
            order,
            Condition.compile(entry, self.tagset, self.language.normaliser),
            favoured=self.tagset.all & ~named if entry.never else named,
            cost=math.log(entry.times or _DEFAULT_TIMES) if entry.prefer else None,
            opens=0 if entry.never else named & self.closed,
            summary=f"{given[0]} {self.tagset.spell(named)}",
            place=entry.place,
        )


def narrow(allowed: TagMask, rules: Iterable[TagRule]) -> Constraints:
    """Apply rules in order to a set of allowed tags, skipping any rule that would leave none."""
    applied = []
    for rule in rules:
        if allowed & rule.favoured:
            applied.append(rule)
            if rule.cost is None:
                allowed &= rule.favoured
    return Constraints(allowed, tuple(applied))
