"""A safe XML reader that knows where each element lies, so that a file can be changed in place.

It never expands or fetches an entity, nor reads a DTD. Names are as written, with their prefixes.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from parakh.plugin import ParakhError, Place
from parakh.plugin.files import MAX_LINE_CHARACTERS, decode_text

CHARACTER_TYPE = "x-char-"
"""Starts the type of a placeholder that stands for a character which XML cannot hold."""
MAX_NESTING = 100
_CHUNK_BYTES = 1 << 16


@dataclass(slots=True, eq=False, repr=False)
class Element:
    prefix: str
    """With its colon, or empty."""
    name: str
    tag: str
    attributes: dict[str, str]
    parent: "Element | None"
    line: int
    start: int
    """Where its start tag begins in `Document.data`."""
    elements: "list[Element]"
    pieces: Sequence[str]
    """The runs of text in the outermost element that was asked for. Its own are `first:last`."""
    first: int
    last: int = 0
    close: int = 0
    """Where its end tag begins, if it has one."""

    @property
    def text(self) -> str:
        """All the text within it, at any depth."""
        return "".join(self.pieces[self.first : self.last])

    @property
    def content(self) -> "list[Element | str]":
        """Its own text and its elements, in order."""
        content: list[Element | str] = []
        done = self.first
        for child in self.elements:
            content += [*self.pieces[done : child.first], child]
            done = child.last
        return [*content, *self.pieces[done : self.last]]

    def get(self, attribute: str) -> str:
        """An attribute's value, trimmed. It is empty if there is none."""
        return self.attributes.get(attribute, "").strip()

    def inherited(self, attribute: str) -> str:
        """An attribute's value here, or else on the nearest ancestor that has it."""
        element: Element | None = self
        while element:
            if attribute in element.attributes and (value := element.get(attribute)):
                return value
            element = element.parent
        return ""

    def ancestor(self, name: str) -> "Element | None":
        element = self.parent
        while element and element.name != name:
            element = element.parent
        return element

    def prefix_of(self, namespace: str) -> str:
        """The prefix that a namespace has here, or nothing if it is not declared."""
        element: Element | None = self
        while element:
            if namespace in element.attributes.values():
                for name, value in element.attributes.items():
                    if value == namespace and name.startswith("xmlns:"):
                        return name.removeprefix("xmlns:")
            element = element.parent
        return ""

    def children(self, name: str) -> "list[Element]":
        """Those with this name and this element's prefix, which a vendor's namesakes lack."""
        tag = self.prefix + name
        return [child for child in self.elements if child.tag == tag]

    def child(self, name: str) -> "Element | None":
        tag = self.prefix + name
        for child in self.elements:
            if child.tag == tag:
                return child
        return None

    def descendants(self, name: str) -> "Iterator[Element]":
        """Those with this name, whatever their prefix."""
        for child in self.elements:
            if child.name == name:
                yield child
            yield from child.descendants(name)


class Document:
    """XML in UTF-8 or, by its byte order mark, UTF-16. `data` is the same text in plain UTF-8."""

    def __init__(self, content: bytes, path: Path) -> None:
        self.path, self.start, self.data = path, content[:4], decode_text(content, path).encode()

    def find(self, names: Collection[str]) -> Iterator[Element]:
        """The outermost elements with these names, one at a time. Their ancestors hold no content."""
        return chain.from_iterable(_Parser(self, names).feed())

    def tree(self) -> Element:
        """The root with all its content."""
        [root] = self.find({self.root().name})
        return root

    def root(self, name: str = "") -> Element:
        """The root with its attributes, and no content. If a name is given, it must have that."""
        parser = _Parser(self, ())
        next(parser.feed(), None)
        if name and parser.root.name != name:
            message = f"this is <{parser.root.tag}>, not {name.upper()}; correct the file's extension"
            raise ParakhError(message, Place(self.path, parser.root.line))
        return parser.root


class _Parser:
    def __init__(self, document: Document, names: Collection[str]) -> None:
        self._document, self._names = document, names
        self._current: Element | None = None
        self._depth = 0
        self._wanted: Element | None = None
        self._pieces: list[str] = []
        self._found: list[Element] = []
        self._parser = parser = expat.ParserCreate("utf-8")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_entity

    def feed(self) -> Iterator[list[Element]]:
        """Parse the document. Once the root has begun, give the elements found in each chunk."""
        data = self._document.data
        for start in range(0, len(data) + 1, _CHUNK_BYTES):
            end = start + _CHUNK_BYTES
            try:
                self._parser.Parse(data[start:end], end > len(data))
            except expat.ExpatError as error:
                cause = expat.ErrorString(error.code)
                self._refuse(f"this is not well-formed XML ({cause}); correct it, or export the file again")
            # The parser reads an unfinished tag again with each chunk.
            if start - self._parser.CurrentByteIndex > MAX_LINE_CHARACTERS:
                self._refuse(f"a tag or comment is longer than {MAX_LINE_CHARACTERS:,} bytes; shorten it")
            if self._current or end > len(data):
                found, self._found = self._found, []
                yield found

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > MAX_NESTING:
            self._refuse(f"elements are nested more than {MAX_NESTING} deep; flatten them")
        parser, parent, pieces, (prefix, name) = self._parser, self._current, self._pieces, _split_tag(tag)
        line, start = parser.CurrentLineNumber, parser.CurrentByteIndex
        element = Element(prefix, name, tag, attributes, parent, line, start, [], pieces, len(pieces))
        self._current = element
        if parent is None:
            self.root = element
        if parent and self._wanted:
            parent.elements.append(element)
        elif name in self._names:
            self._wanted, parser.CharacterDataHandler = element, pieces.append
        else:
            element.pieces = ()

    def _end(self, _: str) -> None:
        element = self._current
        assert element
        element.close, element.last = self._parser.CurrentByteIndex, len(self._pieces)
        self._current = element.parent
        self._depth -= 1
        if element is self._wanted:
            self._found.append(element)
            self._wanted, self._pieces, self._parser.CharacterDataHandler = None, [], None

    def _refuse_entity(self, name: str, *_: object) -> None:
        self._refuse(f"the entity '{name[:40]}' is not expanded, for safety; write its text in its place")

    def _refuse(self, message: str) -> NoReturn:
        raise ParakhError(message, Place(self._document.path, self._parser.CurrentLineNumber))


@lru_cache(256)
def _split_tag(tag: str) -> tuple[str, str]:
    prefix, colon, name = tag.rpartition(":")
    return prefix + colon, name
