"""The translations in an XLIFF unit, and our marks on them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any, NamedTuple

from parakh_plugins.formats.xliff.segments import Version, XliffSegment, part
from parakh_plugins.localisation.inline import segment_text
from parakh_plugins.localisation.marks import AUTHOR, Marks, cells_of
from parakh_plugins.localisation.notes import EARLIER_VALUES, read_note, write_note
from parakh_plugins.localisation.units import UniqueNames
from parakh_plugins.xmltree.document import Element
from parakh_plugins.xmltree.edits import Edits, escaped

TARGET = "target"
_ADDRESS = ("segment", "system")

Address = tuple[str, str]
"""The segment and the engine that a slot's note names. Either is empty if there is no choice."""


class TargetSlot(NamedTuple):
    """A segment's own translation, or one of its candidates."""

    segment: XliffSegment
    candidate: Element | None = None

    @property
    def text(self) -> Element | None:
        return part(self.candidate, "target") if self.candidate else self.segment.target


class XliffUnit:
    def __init__(self, element: Element, version: Version) -> None:
        self.element, self.version = element, version
        segments = version.segments(element)
        self._several = len(segments) > 1
        self.segments = [segment for segment in segments if not (segment.locked or segment.deleted)]
        self._notes: dict[Address, Marks] = {}
        for note in version.our_notes(element):
            marks = read_note(note.text)
            self._notes[str(marks.pop("segment", "")), str(marks.pop("system", ""))] = marks

    def slots(self, targets: bool) -> list[TargetSlot]:
        """The candidates and, if `targets`, the targets. A whole-unit stand-in has only candidates."""
        slots = []
        for segment in self.segments:
            if targets and (segment.id or not self._several):
                slots.append(TargetSlot(segment))
            slots += map(TargetSlot, repeat(segment), segment.candidates)
        return slots

    def addresses(self, slots: Iterable[TargetSlot]) -> dict[TargetSlot, Address]:
        names: dict[XliffSegment, UniqueNames] = {}
        addresses = {}
        for slot in slots:
            segment, system = slot.segment, ""
            if slot.candidate:
                system = names.setdefault(segment, UniqueNames(TARGET)).distinct(_engine(slot.candidate))
            addresses[slot] = segment.id if self._several else "", system
        return addresses

    def cells(self, address: Address) -> dict[str, Any]:
        """The marks that an earlier run left, as a row's cells."""
        if not (marks := self._notes.get(address)):
            return {}
        return cells_of({name: value for name, value in marks.items() if name != EARLIER_VALUES})

    def unmark(self, slots: Iterable[TargetSlot], rating: str, edits: Edits) -> None:
        """Put back what an earlier run changed, except a status that someone has changed since."""
        if not self._notes:
            return
        for slot, address in self.addresses(slots).items():
            if address not in self._notes:
                continue
            noted = self._notes[address].get(EARLIER_VALUES)
            earlier = noted if isinstance(noted, dict) else {}
            was = {name: value and str(value) for name, value in earlier.items()}
            holder, name = self._score_attribute(slot, rating)
            edits.set(holder, {name: was.get(name)})
            for element, name, review, _ in slot.segment.statuses:
                if name in was and element.get(name) == review:
                    edits.set(element, {name: was[name]})

    def mark(self, given: dict[TargetSlot, Marks], rating: str, edits: Edits) -> None:
        """Write notes, scores and statuses. `rating` names the attribute for the unit's lowest score."""
        notes, changes, scores = [], [], []
        for slot, address in self.addresses(given).items():
            marks = given[slot]
            was: dict[str, str | None] = {}
            holder, name = self._score_attribute(slot, rating)
            if (earlier := edits.attribute(holder, name)) is not None:
                was[name] = earlier
            # A candidate's own quality is another tool's figure, on that tool's scale.
            if "score" in marks and not (slot.candidate and earlier is not None):
                scores.append((marks["score"], holder, name))
            if marks.get("review") and self._can_be_sent_back(slot):
                was |= {name: edits.attribute(element, name) for element, name, *_ in slot.segment.statuses}
                changes += slot.segment.statuses
            if marks:
                notes.append(self._note(address, marks | {EARLIER_VALUES: was} if was else marks))
        for score, holder, name in sorted(scores, key=itemgetter(0), reverse=True):
            edits.set(holder, {name: f"{round(score, 2):g}"})
        for element, name, review, _ in changes:
            edits.set(element, {name: review})
        self.version.replace_notes(self.element, notes, edits)

    def _score_attribute(self, slot: TargetSlot, rating: str) -> tuple[Element, str]:
        return (slot.candidate, self.version.quality) if slot.candidate else (self.element, rating)

    def _can_be_sent_back(self, slot: TargetSlot) -> bool:
        """Whether it can be marked for review: it is a target, has text, and has no reviewer's verdict."""
        return not (slot.candidate or slot.segment.reviewed) and bool(segment_text(slot.text))

    def _note(self, address: Address, fields: Marks) -> str:
        if any(address):
            fields = {key: value for key, value in zip(_ADDRESS, address, strict=True) if value} | fields
        tag = f"{self.element.prefix}note"
        return f'<{tag} {self.version.author}="{AUTHOR}">{escaped(write_note(fields))}</{tag}>'


def _engine(candidate: Element) -> str:
    return next(filter(None, map(candidate.get, ("origin", "tool-id", "tool"))), "candidate")


def leave_out(
    slots: Sequence[TargetSlot], given: dict[TargetSlot, Marks], edits: Edits
) -> dict[TargetSlot, Marks]:
    """Remove a unit's other translations, and return those left. A best candidate becomes the target."""
    kept = dict(given)
    rivals = Counter(slot.segment for slot in given)
    for slot, marks in given.items():
        if slot.candidate and rivals[slot.segment] == 1 and marks.get("rank") == 1 and _promote(slot, edits):
            kept[TargetSlot(slot.segment)] = {"origin": _engine(slot.candidate)} | kept.pop(slot)
    gone = [slot for slot in slots if slot not in kept]
    for slot in gone:
        if not slot.candidate and slot.text:
            edits.remove(slot.text)
            _reset_status(slot.segment, edits)
    removed = {slot.candidate for slot in gone if slot.candidate}
    for candidate in removed:
        edits.remove(candidate)
    for parent in {candidate.parent for candidate in removed}:
        if parent and parent.name == "matches" and removed.issuperset(parent.elements):
            edits.remove(parent)
    return kept


def _promote(slot: TargetSlot, edits: Edits) -> bool:
    text = slot.text
    # A 2.x candidate's codes may refer to data of its own, which the unit lacks.
    if not (slot.candidate and text and slot.segment.can_take_target) or part(slot.candidate, "originalData"):
        return False
    marked = next((mark for mark in text.descendants("mrk") if mark.get("mtype") == "seg"), text)
    put_target(slot.segment, edits.markup(marked), edits)
    return True


def put_target(segment: XliffSegment, markup: str, edits: Edits) -> None:
    if segment.target:
        edits.fill(segment.target, markup)
        _reset_status(segment, edits)
    else:
        tag = f"{segment.source.prefix}target"
        edits.add_after(segment.source, [f"<{tag}>{markup}</{tag}>"])


def _reset_status(segment: XliffSegment, edits: Edits) -> None:
    """Clear the statuses and the approval, which were those of the old text."""
    for element, name, _, cleared in segment.statuses:
        edits.set(element, {name: cleared})
    if unit := segment.source.ancestor("trans-unit"):
        edits.set(unit, {"approved": None})
