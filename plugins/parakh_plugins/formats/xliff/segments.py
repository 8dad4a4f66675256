"""The segments of an XLIFF unit, in version 1.2 and in 2.x."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from parakh.plugin import lazy
from parakh_plugins.localisation.inline import segment_text
from parakh_plugins.localisation.marks import AUTHOR, base_language
from parakh_plugins.xmltree.document import Element
from parakh_plugins.xmltree.edits import Edits, quoted

OURS_IN_1, OURS_IN_2 = f'extradata="{AUTHOR}"', f'subType="{AUTHOR}:output"'
"""The attribute on a candidate that we wrote, which is an engine's output even if it is empty."""

_MATCHES = "urn:oasis:names:tc:xliff:matches:2.0"
_PROPOSALS = ("", "proposal", "accepted")
_MEMOQ, _PHRASE = "MQXliff", "http://www.memsource.com/mxlf/2.0"
_VERDICTS = frozenset(
    {"final", "signed-off", "reviewed"}
    | {"ApprovedTranslation", "ApprovedSignOff", "RejectedTranslation", "RejectedSignOff"}  # Trados
    | {"Reviewer1Confirmed", "Proofread", "Rejected"}  # memoQ
    | set(map(str, range(2, 16)))  # Phrase gives the step of the workflow, of which translation is the first.
)


class Status(NamedTuple):
    """An attribute that says how far a translation has come."""

    element: Element
    name: str
    review: str
    """Its value for a translation that needs review."""
    cleared: str | None = None
    """Its value once the translation is replaced or removed."""


@dataclass(eq=False)
class XliffSegment:
    id: str
    """Empty for one that is the whole of its unit."""
    source: Element
    target: Element | None
    statuses: list[Status]
    locked: bool
    candidates: list[Element] = field(default_factory=list)

    @lazy
    def words(self) -> list[str]:
        return segment_text(self.source).split()

    @property
    def spacing(self) -> str:
        """The `xml:space` attribute that a candidate needs, if any."""
        return ' xml:space="preserve"' * (self.source.inherited("xml:space") == "preserve")

    @property
    def deleted(self) -> bool:
        """Whether tracked changes have taken out the whole source, and no translation remains."""
        for child in self.source.elements:
            if child.name == "mrk":
                return not (self.words or segment_text(self.target).strip())
        return False

    @property
    def can_take_target(self) -> bool:
        """Whether a target can be set. A new one in a segmented 1.2 unit would need every segment's marks."""
        if self.target:
            return True
        holder = self.source.parent
        return bool(holder and self.source.name == "source" and not holder.child("seg-source"))

    @property
    def reviewed(self) -> bool:
        """Whether a reviewer has approved or rejected it."""
        states = {status.element.get(status.name) for status in self.statuses}
        return self.source.inherited("approved") == "yes" or not states.isdisjoint(_VERDICTS)


Candidates = Mapping[XliffSegment, Sequence[tuple[str, str]]]
"""For each segment, the name and the markup of each engine's translation."""


class Version(ABC):
    """What differs between XLIFF 1.2 and 2.x."""

    unit: str
    author: str
    """The attribute of a note that says whose it is."""
    quality: str
    """The attribute for a candidate's score."""
    languages: tuple[str, str]

    @abstractmethod
    def segments(self, unit: Element) -> list[XliffSegment]:
        """The unit's segments, each with its candidates."""

    @abstractmethod
    def notes(self, unit: Element) -> list[Element]: ...

    @abstractmethod
    def replace_notes(self, unit: Element, notes: list[str], edits: Edits) -> None:
        """Put these note elements in place of our earlier ones."""

    @abstractmethod
    def add_candidates(self, unit: Element, candidates: Candidates, edits: Edits) -> None: ...

    def our_notes(self, unit: Element) -> list[Element]:
        return [note for note in self.notes(unit) if note.get(self.author) == AUTHOR]


class Version1(Version):
    unit, author, quality = "trans-unit", "from", "match-quality"
    languages = "source-language", "target-language"

    def __init__(self, root: Element) -> None:
        self._memoq, self._phrase = root.prefix_of(_MEMOQ), root.prefix_of(_PHRASE)

    def segments(self, unit: Element) -> list[XliffSegment]:
        source, target = unit.child("source"), unit.child("target")
        if source is None or unit.get("restype") == "x-gettext-domain-header":
            return []
        statuses = [Status(target, "state", "needs-review-translation")] if target else []
        if self._memoq:
            statuses.append(Status(unit, f"{self._memoq}:status", "PartiallyEdited", "PartiallyEdited"))
        if self._phrase:
            statuses.append(Status(unit, f"{self._phrase}:confirmed", "0", "0"))
        whole = XliffSegment("", source, target, statuses, _locked(unit))
        segmented = unit.child("seg-source")
        segments = (segmented and list(_marked_segments(unit, segmented, whole))) or [whole]
        if len(segments) > 1:
            whole.target = None
        for candidate in unit.children("alt-trans"):
            # Phrase keeps the suggestions that its editor shows here, beside every target.
            if self._phrase and not _is_ours(candidate):
                continue
            if candidate.get("alttranstype") in _PROPOSALS and _in_target_language(candidate):
                named = [segment for segment in segments if segment.id == candidate.get("mid")]
                _attach(candidate, named or (segments if len(segments) == 1 else [whole, *segments]))
        return [*segments, whole] if len(segments) > 1 and whole.candidates else segments

    def notes(self, unit: Element) -> list[Element]:
        return unit.children("note")

    def replace_notes(self, unit: Element, notes: list[str], edits: Edits) -> None:
        for note in self.our_notes(unit):
            edits.remove(note)
        texts = unit.children("target") or unit.children("seg-source") or unit.children("source")
        edits.add_after(texts[-1], notes)

    def add_candidates(self, unit: Element, candidates: Candidates, edits: Edits) -> None:
        """As `<alt-trans>`, before any vendor's elements."""
        prefix = unit.prefix
        added = []
        for segment, rivals in candidates.items():
            mid = f" mid={quoted(segment.id)}" * bool(segment.id)
            added += [
                f"<{prefix}alt-trans origin={quoted(system)} {OURS_IN_1}{mid}{segment.spacing}>"
                f"<{prefix}target>{markup}</{prefix}target></{prefix}alt-trans>"
                for system, markup in rivals
            ]
        edits.add_after([child for child in unit.elements if child.prefix == prefix][-1], added)


def _in_target_language(candidate: Element) -> bool:
    stated = [element.get("xml:lang") for element in (candidate, *candidate.children("target"))]
    wanted = candidate.inherited("target-language")
    return not wanted or {base_language(code) for code in stated} <= {"", base_language(wanted)}


def _marked_segments(unit: Element, segmented: Element, whole: XliffSegment) -> Iterator[XliffSegment]:
    sources, targets = _marks(segmented), _marks(whole.target)
    if segment_text(whole.target) and not targets:
        return
    # Trados keeps each segment's status in an element of its own.
    vendors = {seg.get("id"): seg for seg in unit.descendants("seg")}
    for mid, source in sources.items():
        vendor = vendors.get(mid.replace("_x0020_", " "))
        statuses = [*whole.statuses, Status(vendor, "conf", "Draft")] if vendor else whole.statuses
        yield XliffSegment(
            mid, source, targets.get(mid), statuses, whole.locked or bool(vendor and _locked(vendor))
        )


def _marks(text: Element | None) -> dict[str, Element]:
    found = (mark for mark in text.descendants("mrk") if mark.get("mtype") == "seg") if text else ()
    return {mark.get("mid") or str(number): mark for number, mark in enumerate(found, 1)}


class Version2(Version):
    unit, author, quality = "unit", "category", "matchQuality"
    languages = "srcLang", "trgLang"

    def segments(self, unit: Element) -> list[XliffSegment]:
        segments = []
        anchors: dict[str, list[XliffSegment]] = {}
        for number, element in enumerate(unit.children("segment"), 1):
            if source := element.child("source"):
                statuses = [
                    Status(element, "state", "initial"),
                    Status(element, "subState", f"{AUTHOR}:needs-review"),
                ]
                name = element.get("id") or str(number)
                segment = XliffSegment(name, source, element.child("target"), statuses, _locked(unit))
                segments.append(segment)
                anchors |= {marker.get("id"): [segment] for marker in (*element.descendants("mrk"), element)}
        for matches in (child for child in unit.elements if child.name == "matches"):
            for candidate in matches.children("match"):
                if candidate.get("reference") != "yes":
                    anchor = candidate.get("ref").rpartition("/")[2].removeprefix("#").removeprefix("t=")
                    _attach(candidate, anchors.get(anchor, segments))
        return segments

    def notes(self, unit: Element) -> list[Element]:
        return [note for notes in unit.children("notes") for note in notes.children("note")]

    def replace_notes(self, unit: Element, notes: list[str], edits: Edits) -> None:
        if others := [note for note in self.notes(unit) if note.get(self.author) != AUTHOR]:
            for note in self.our_notes(unit):
                edits.remove(note)
            edits.add_after(others[-1], notes)
            return
        for old in unit.children("notes"):
            edits.remove(old)
        if notes:
            first = next(
                child for child in unit.elements if child.name in ("originalData", "segment", "ignorable")
            )
            edits.add_before(first, [f"<{unit.prefix}notes>{''.join(notes)}</{unit.prefix}notes>"])

    def add_candidates(self, unit: Element, candidates: Candidates, edits: Edits) -> None:
        """As matches, each of which points to its segment and has its own copy of the codes' data."""
        earlier = [match for child in unit.elements if child.name == "matches" for match in child.elements]
        tag, prefix = earlier[-1].tag if earlier else "mtc:match", unit.prefix
        data = "".join(map(edits.whole, unit.children("originalData")))
        added = []
        for segment, rivals in candidates.items():
            holder = segment.source.parent
            assert holder
            name = holder.get("id") or f"{AUTHOR}-{segment.id}"
            edits.set(holder, {"id": name})
            added += [
                f'<{tag} ref={quoted(f"#{name}")} origin={quoted(system)} type="mt" {OURS_IN_2}>{data}'
                f"{edits.whole(segment.source)}<{prefix}target{segment.spacing}>{markup}</{prefix}target></{tag}>"
                for system, markup in rivals
            ]
        if earlier:
            edits.add_after(earlier[-1], added)
        else:
            matches = f'<mtc:matches xmlns:mtc="{_MATCHES}">{"".join(added)}</mtc:matches>'
            edits.add_before(unit.elements[0], [matches])


def part(candidate: Element, name: str) -> Element | None:
    """A candidate's `source` or `target`, whose prefix in 2.x is not its own."""
    return next((child for child in candidate.elements if child.name == name), None)


def _attach(candidate: Element, segments: list[XliffSegment]) -> None:
    """Add a candidate to the segment that has its source. A fuzzy match has another, and is ignored."""
    source = segment_text(part(candidate, "source")).split()
    segment = next((segment for segment in segments if source in ([], segment.words)), None)
    target = part(candidate, "target")
    if segment and target and (_is_ours(candidate) or segment_text(target).strip()):
        segment.candidates.append(candidate)


def _is_ours(candidate: Element) -> bool:
    return AUTHOR in (candidate.get("extradata"), candidate.get("subType").partition(":")[0])


def _locked(element: Element) -> bool:
    """Whether `translate="no"`, or a vendor's own `locked` attribute, excludes it."""
    for name, value in element.attributes.items():
        if value in ("true", "locked") and name.rpartition(":")[2] == "locked":
            return True
    return element.inherited("translate") == "no"
