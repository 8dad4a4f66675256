"""Safe YAML in which every value remembers its file and line.

Scalars stay text until a schema gives them a type, so the word `no` is never false, and no tag is
ever constructed.
"""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml

from parakh.support.errors import ParakhError, Place
from parakh.support.files import read_lines

MAX_DEPTH = 32
MAX_VALUES = 1_000_000
_NULLS = {"", "~", "null", "Null", "NULL"}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class PlacedStr(str):
    """Text that knows where it was written."""

    place: Place


class PlacedList(list[Any]):
    place: Place


class PlacedDict(dict[str, Any]):
    place: Place


def load_yaml(path: Path) -> PlacedDict:
    """The mapping in a YAML file. An empty file is an empty mapping."""
    # Text pasted from a page or a word processor brings no-break spaces, which YAML takes for letters.
    lines = [line.replace("\u00a0", " ") for line in read_lines(path)]
    try:
        value = _Composer(path, yaml.parse("\n".join(lines) + "\n", _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, path, lines) from error
    except yaml.YAMLError as error:
        raise ParakhError("the file holds a control character; delete it", Place(path)) from error
    if value is None:
        value = PlacedDict()
        value.place = Place(path, 1)
    if not isinstance(value, PlacedDict):
        raise ParakhError("expected lines of the form 'key: value'", value.place)
    return value


def _syntax_error(error: yaml.MarkedYAMLError, path: Path, lines: list[str]) -> ParakhError:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks]
    for number in numbers:
        indent = lines[number].removesuffix(lines[number].lstrip())
        if indent.strip(" "):
            message = "the line is indented with a tab; indent it with spaces"
            return ParakhError(message, Place(path, number + 1))
    if any(opened in (error.context or "") for opened in ("flow", "quoted", "simple key")):
        cure = "close each bracket and quote, put a space after ':' and a comma between items"
        return ParakhError(f"{error.problem}; {cure}", Place(path, numbers[-1] + 1))
    cure = "check the indentation, and put text that holds ':' or starts with a symbol in quotes"
    return ParakhError(f"{error.problem}; {cure}", Place(path, numbers[0] + 1))


class _Composer:
    """Builds placed values from the parser's events."""

    def __init__(self, path: Path, events: Iterator[yaml.Event]) -> None:
        self._place_at = cache(partial(Place, path))  # The values of one line share a place.
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if found is not None:
                    raise ParakhError("a second document starts here; remove the '---'", self._place(event))
                found = self._node(event, depth=0)
        return found

    def _place(self, event: yaml.Event) -> Place:
        return self._place_at(event.start_mark.line + 1 if event.start_mark else None)

    def _node(self, event: yaml.Event, depth: int) -> Any:
        assert isinstance(event, yaml.NodeEvent)
        if depth > MAX_DEPTH or self._values > MAX_VALUES:
            message = f"the file is past the limit of {MAX_DEPTH} levels or {MAX_VALUES:,} values"
            raise ParakhError(message, self._place(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if getattr(event, "tag", None):
            raise ParakhError(
                "YAML tags are not allowed; put text that starts with '!' in quotes", self._place(event)
            )
        values_before = self._values
        self._values += 1
        value = self._content(event, depth)
        if value is not None:
            value.place = self._place(event)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - values_before
        return value

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self._anchors:
            message = f"'*{event.anchor}' names no earlier anchor; if it is text, put it in quotes"
            raise ParakhError(message, self._place(event))
        value, size = self._anchors[event.anchor]
        self._values += size
        return value

    def _content(self, event: yaml.Event, depth: int) -> PlacedStr | PlacedList | PlacedDict | None:
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NULLS else PlacedStr(event.value)
        if isinstance(event, yaml.SequenceStartEvent):
            return PlacedList(self._node(child, depth + 1) for child in self._children())
        return self._mapping(depth + 1)

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> PlacedDict:
        mapping = PlacedDict()
        for event in self._children():
            key = self._node(event, depth)
            if not isinstance(key, PlacedStr):
                raise ParakhError("a key must be text; put it in quotes", self._place(event))
            if key in mapping:
                first = next(place_of(other) for other in mapping if other == key)
                message = f"'{key}' is repeated from line {first and first.line}; merge the two or remove one"
                raise ParakhError(message, key.place)
            mapping[key] = self._node(next(self._events), depth)
        return mapping


def place_of(value: object) -> Place | None:
    """Where a value was written, if it came from a file."""
    return getattr(value, "place", None)
