"""Joins (sandhi rules): how the end of a word changes when an ending is added, and how to reverse that."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from parakh.plugin import ParakhError
from parakh_plugins.language.morphology.codes import END, START
from parakh_plugins.language.morphology.letters import MAX_SPELLINGS, Alphabet
from parakh_plugins.language.morphology.morphotactics import EVERYWHERE, Morphotactics, general_names
from parakh_plugins.language.morphology.schema import JoinRule
from parakh_plugins.language.morphology.tails import Matches, Tails, factored, in_turn


class Join:
    """One rule of `joins`."""

    def __init__(self, rule: JoinRule, alphabet: Alphabet, slots: Morphotactics) -> None:
        self.rule = rule
        self.rewrites = dict(_rewrites(rule, alphabet))
        self._origins = defaultdict(list)
        for old, new in self.rewrites.items():
            self._origins[new].append(old)
        self.after = alphabet.tails(rule.after)
        self.context = Tails(in_turn(self.after.patterns, factored(self.rewrites)))
        """The letters that it changes, after those that it requires."""
        self._results = {
            size: Tails(
                in_turn(self.after.patterns, factored(new for new in self._origins if len(new) == size))
            )
            for size in set(map(len, self._origins))
        }
        classes = slots.class_mask(rule.classes) if rule.classes else EVERYWHERE
        self.positions = classes & slots.piece_mask(rule.of)
        """Where in a pattern the piece that it changes may stand."""
        slot_names = {kind for slot in slots.of_slot for kind in general_names(slot)}
        self._slots = {
            slot for slot in slots.of_slot if not rule.before or general_names(slot) & {*rule.before}
        }
        letters = (text for text in rule.before if text not in slot_names)
        self._before = tuple(alphabet.expand(letters, slots.of_slot))
        self._starting = tuple(alphabet.expand(rule.starting)) or ("",)

    def __str__(self) -> str:
        if self.rule.change:
            return f"change {self.rule.change} to {self.rule.to}"
        return f"insert {self.rule.insert}" if self.rule.insert else f"drop {', '.join(self.rule.drop)}"

    def precedes(self, slot: str, letters: str) -> bool:
        """Whether it applies before this ending."""
        letters += END
        if not letters.startswith(self._starting):
            return False
        return slot in self._slots or letters.startswith(self._before)

    def traces(self) -> list[str | Tails]:
        """The tests that tell whether this join may have made the end of a form."""
        return [*self._origins, *self._results.values()]

    def origins(self, joined: Matches) -> Iterator[tuple[int, str]]:
        """Each way to reverse the join, longest first: how many letters to remove, and those to restore."""
        for new in sorted(self._origins.keys() & joined, key=len, reverse=True):
            if self._results[len(new)] in joined:
                yield from ((len(new.lstrip(START)), old.lstrip(START)) for old in self._origins[new])


class Junction:
    """The joins that may apply before an ending. The first that fits is used, unless it is optional."""

    def __init__(self, joins: Sequence[Join], after: Tails, positions: int) -> None:
        self.joins = joins
        self.positions = positions
        """Where in a pattern the piece before the ending may stand."""
        self.after = after

    def open_to(self, wanted: Join | None, word: Matches) -> int:
        """The positions at which a word gets the join `wanted` (None for no join) and not an earlier one."""
        if self.after not in word or (wanted and wanted.context not in word):
            return 0
        positions = self.positions & (wanted.positions if wanted else EVERYWHERE)
        for join in self.joins:
            if join is wanted:
                break
            if join.context in word and not join.rule.optional:
                positions &= ~join.positions
        return positions

    def reaches(self, join: Join, positions: int, matches: Callable[[str], Matches]) -> bool:
        """Whether some word at these positions gets this join."""
        words = map(matches, chain(islice(join.context.spellings(), MAX_SPELLINGS), self.after.spellings()))
        return any(self.open_to(join, word) & positions for word in words)


def _rewrites(rule: JoinRule, alphabet: Alphabet) -> list[tuple[str, str]]:
    given = [key for key in ("change", "to", "insert", "drop") if getattr(rule, key)]
    if rule.change and rule.to and len(given) == 2:
        return alphabet.rewrites(rule.change, rule.to)
    if rule.insert and len(given) == 1:
        inserted = alphabet.expand([rule.insert])
        if len(inserted) != 1:
            raise ParakhError("'insert' takes letters, not a class; use 'change' and 'to'", rule.place)
        return [("", inserted[0])]
    if rule.drop and len(given) == 1:
        return [(old, "") for old in alphabet.expand(rule.drop)]
    raise ParakhError("a join needs just one of 'change' with 'to', 'insert' and 'drop'", rule.place)
