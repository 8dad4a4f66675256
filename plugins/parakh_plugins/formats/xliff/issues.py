"""Errors as ITS 2.0 localisation quality issues, which stand in lists inside their unit.

In XLIFF 1.2 the target refers to its list, and its text is untouched. The ITS module of 2.1 allows such a
reference only on a marker, so there the wrong words are wrapped in `<mrk>`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from parakh_plugins.formats.xliff.segments import Version2, part
from parakh_plugins.formats.xliff.units import TargetSlot, XliffUnit
from parakh_plugins.localisation.inline import segment_text
from parakh_plugins.localisation.marks import AUTHOR
from parakh_plugins.xmltree.document import Element
from parakh_plugins.xmltree.edits import Edits, escaped, quoted

ITS = "http://www.w3.org/2005/11/its"
OUR_ISSUES = f"{AUTHOR}-issue"
"""Starts the id of each of our lists and markers, and ends the profile of each of our issues."""

Error = Mapping[str, Any]
"""One of a row's `qe_errors`."""
_Span = tuple[int, int]

_PROFILE = f"urn:x-{OUR_ISSUES}"
_SEVERITIES = {"minor": 10, "major": 50, "critical": 100}
_SAME_IN_ITS = (
    "terminology", "mistranslation", "omission", "addition", "untranslated", "duplication", "inconsistency",
    "grammar", "register", "style", "markup", "whitespace", "length",
)  # fmt: skip
_TYPES = {
    **{name: name for name in _SAME_IN_ITS},
    "accuracy": "mistranslation",
    "non-translation": "mistranslation",
    "do-not-translate": "terminology",
    "linguistic-conventions": "grammar",
    "fluency": "grammar",
    "spelling": "misspelling",
    "punctuation": "typographical",
    "character-encoding": "characters",
    "locale-conventions": "locale-violation",
    "audience-appropriateness": "locale-specific-content",
    "design": "formatting",
}
"""The ITS type of each part of an MQM category. The most specific part counts."""
_MARKUP = re.compile(
    r"""<!\[CDATA\[.*?]]>|<!--.*?-->|<\?.*?\?>|&[^;]++;"""
    r"""|<(?P<closes>/?)(?:[^\s:/>]++:)?(?P<name>[^\s/>]++)(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""",
    re.DOTALL,
)
_OUR_MARKER = re.compile(rf"""\s(?:id|startRef)\s*=\s*["']{OUR_ISSUES}""")


def its_prefix(unit: Element) -> tuple[str, bool]:
    """The prefix that ITS has here, or else one that is free, and whether it is declared."""
    declared = unit.prefix_of(ITS)
    return declared or ("its2" if unit.inherited("xmlns:its") else "its"), bool(declared)


def list_ids(unit: Element) -> list[str]:
    return [issues.get("xml:id") for issues in unit.descendants("locQualityIssues")]


class IssueWriter:
    """Puts a run's issues in place of our earlier ones, and leaves other tools' as they are."""

    def __init__(self, edits: Edits, taken: set[str]) -> None:
        """`taken` are the ids of the lists that stay in the file."""
        self._edits = edits
        self._ids = (name for name in (f"{OUR_ISSUES}-{number}" for number in count(1)) if name not in taken)

    def renew(self, unit: XliffUnit, errors: Mapping[TargetSlot, Sequence[Error]]) -> None:
        element, edits = unit.element, self._edits
        for issues in element.descendants("locQualityIssues"):
            ours = [one for one in issues.elements if one.get("locQualityIssueProfileRef") == _PROFILE]
            whole = len(ours) == len(issues.elements) and issues.get("xml:id").startswith(OUR_ISSUES)
            for old in [issues] if whole else ours:
                edits.remove(old)
        if isinstance(unit.version, Version2):
            edits.add_before(element.elements[0], self._mark_words(element, errors))
        else:
            edits.add_after(element.elements[-1], self._mark_targets(element, errors))

    def _mark_targets(self, unit: Element, errors: Mapping[TargetSlot, Sequence[Error]]) -> list[str]:
        """Make each target refer to its issues, and return the new lists."""
        edits, (prefix, _), lists = self._edits, its_prefix(unit), []
        reference = f"{prefix}:locQualityIssuesRef"
        others = {
            f"#{issues.get('xml:id')}": issues
            for issues in unit.descendants("locQualityIssues")
            if any(one.get("locQualityIssueProfileRef") != _PROFILE for one in issues.elements)
        }
        for holder in (unit, *unit.descendants("target"), *unit.descendants("mrk")):
            if holder.get(reference).startswith(f"#{OUR_ISSUES}") and holder.get(reference) not in others:
                edits.set(holder, {reference: None})
        own = [f"{prefix}:locQualityIssue{name}" for name in ("sRef", "Type", "Comment")]
        for slot, found in errors.items():
            # An element has one list or one issue, so ours join another tool's list, or go on the unit.
            if theirs := others.get((slot.text or unit).get(reference)):
                edits.add_after(theirs.elements[-1], _issues(found, theirs.prefix))
                continue
            name = next(self._ids)
            lists.append(_list(name, found, prefix))
            free = (
                one for one in (slot.text, unit) if one and not any(edits.attribute(one, key) for key in own)
            )
            if first := next(free, None):
                edits.set(first, {reference: f"#{name}"})
        return lists

    def _mark_words(self, unit: Element, errors: Mapping[TargetSlot, Sequence[Error]]) -> list[str]:
        """Wrap the wrong words in markers that refer to their issues, and return the new lists."""
        edits, (prefix, _), lists = self._edits, its_prefix(unit), []
        by_text: dict[Element | None, list[Error]] = defaultdict(list)
        for slot, found in errors.items():
            source = part(slot.candidate, "source") if slot.candidate else slot.segment.source
            by_text[slot.text if segment_text(slot.text) else source] += found
        for text in (*unit.descendants("source"), *unit.descendants("target")):
            written = edits.markup(text)
            markup, tags = _unmarked(written), []
            for (start, end), found in _spans(markup, segment_text(text), by_text[text]).items():
                name = next(self._ids)
                lists.append(_list(name, found, prefix))
                about = f'id="{name}-words" type="its:generic" {prefix}:locQualityIssuesRef="#its={name}"'
                tags += [(start, 1, -end, f"<{text.prefix}mrk {about}>"), (end, 0, 0, f"</{text.prefix}mrk>")]
            for at, *_, tag in sorted(tags, reverse=True):
                markup = markup[:at] + tag + markup[at:]
            if markup != written:
                edits.fill(text, markup)
        return lists


def _spans(markup: str, text: str, errors: Sequence[Error]) -> dict[_Span, list[Error]]:
    """The errors by their place in the markup. Those that overlap share one, except with the whole text."""
    whole, masked = (0, len(markup)), _MARKUP.sub(lambda found: "\0" * len(found[0]), markup)
    placed = [(_place(masked, text, error) or whole, error) for error in errors if markup]
    spans = {whole: found} if (found := [error for span, error in placed if span == whole]) else {}
    last = (0, 0)
    for (start, end), error in sorted((one for one in placed if one[0] != whole), key=lambda one: one[0]):
        shared = spans.pop(last) if start < last[1] else []
        last = (last[0], max(end, last[1])) if shared else (start, end)
        spans[last] = [*spans.get(last, []), *shared, error]
    return spans


def _place(masked: str, text: str, error: Error) -> _Span | None:
    """Where the markup has an error's words. None if they are the source's, or have a tag among them."""
    words = text[error["start"] : error["end"]]
    if error["side"] != "translation" or not words.strip():
        return None
    pattern = re.compile(r"\s+".join(map(re.escape, escaped(words).split())))
    starts = [
        found.start() for found in pattern.finditer(re.sub("<[^<>]*>", lambda tag: "\0" * len(tag[0]), text))
    ]
    spans = [found.span() for found in pattern.finditer(masked)]
    return (
        spans[starts.index(error["start"])]
        if error["start"] in starts and len(starts) == len(spans)
        else None
    )


def _unmarked(markup: str) -> str:
    """The markup without our markers, which an editor may have saved as `<sm>` and `<em>`."""
    opened: list[bool] = []

    def kept(tag: re.Match[str]) -> str:
        ours = tag["name"] in ("mrk", "sm", "em") and bool(_OUR_MARKER.search(tag[0]))
        if tag["name"] == "mrk" and tag["closes"]:
            ours = opened.pop()
        elif tag["name"] == "mrk" and not tag[0].endswith("/>"):
            opened.append(ours)
        return "" if ours else tag[0]

    return _MARKUP.sub(kept, markup) if OUR_ISSUES in markup else markup


def _list(name: str, errors: Sequence[Error], prefix: str) -> str:
    tag = f"{prefix}:locQualityIssues"
    return f'<{tag} xml:id="{name}">{"".join(_issues(errors, f"{prefix}:"))}</{tag}>'


def _issues(errors: Sequence[Error], prefix: str) -> Iterator[str]:
    for error in errors:
        parts = reversed(error["category"].split("/"))
        kind = next((_TYPES[name] for name in parts if name in _TYPES), "uncategorized")
        severity = str(_SEVERITIES[error["severity"]])
        values = {"Type": kind, "Comment": str(error), "Severity": severity, "ProfileRef": _PROFILE}
        attributes = (f"locQualityIssue{name}={quoted(value)}" for name, value in values.items())
        yield f"<{prefix}locQualityIssue {' '.join(attributes)}/>"
