"""Changes to an XML document that leave every other byte as it was."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape

from parakh.plugin.files import encode_like
from parakh_plugins.xmltree.document import CHARACTER_TYPE, Document, Element

_START_TAG = re.compile(rb"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_ATTRIBUTE = re.compile(r"""(?P<start>\s++(?P<name>[^\s=]++)\s*+=\s*+)(?:"[^"]*+"|'[^']*+')""")
_DECLARES_NO_UTF = re.compile(rb"""<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)""", re.IGNORECASE)
_SPACE = b" \t\r\n"
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_SPECIAL = re.compile("[\0-\x1f&<>\"'\ufffe\uffff]")


def escaped(text: str) -> str:
    """Text as XML. A control character that XML cannot hold is spelled out as in JSON."""
    if not _SPECIAL.search(text):
        return text
    spelled = _NOT_IN_XML.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return escape(spelled, quote=False).replace("\r", "&#13;")


def escaped_segment(text: str, attributes: str) -> str:
    """As `escaped`, but such a character is a `<ph>`. Its `attributes` have fields `{id}` and `{type}`."""
    first, *rest = map(escaped, _NOT_IN_XML.split(text))
    types = (f"{CHARACTER_TYPE}{ord(character):04X}" for character in _NOT_IN_XML.findall(text))
    codes = (f"<ph {attributes.format(id=number, type=kind)}/>" for number, kind in enumerate(types, 1))
    return first + "".join(map(str.__add__, codes, rest))


def quoted(value: str, mark: str = '"') -> str:
    if _SPECIAL.search(value):
        value = escaped(value).replace("\n", "&#10;").replace("\t", "&#9;").replace(mark, escape(mark))
    return mark + value + mark


class Edits:
    """Collects changes to a document, and applies them. Those within a removed element are ignored."""

    def __init__(self, document: Document) -> None:
        self._document, self._data = document, document.data
        self._splices: list[tuple[int, int, bytes]] = []
        self._attributes: dict[Element, dict[str, str | None]] = defaultdict(dict)

    def attribute(self, element: Element, name: str) -> str | None:
        """An attribute's value after the edits so far."""
        changed = self._attributes.get(element, element.attributes)
        return (changed if name in changed else element.attributes).get(name)

    def set(self, element: Element, attributes: Mapping[str, str | None]) -> None:
        """Set attributes, or with None remove them."""
        self._attributes[element] |= attributes

    def remove(self, element: Element) -> None:
        """Remove an element and the white space before it."""
        self._splices.append((element.start - len(self._indent(element)), self._end(element), b""))

    def replace(self, element: Element, markup: str) -> None:
        self._splices.append((element.start, self._end(element), markup.encode()))

    def add_before(self, element: Element, siblings: Iterable[str]) -> None:
        indent = self._indent(element)
        self._insert(element.start - len(indent), indent, siblings)

    def add_after(self, element: Element, siblings: Iterable[str]) -> None:
        self._insert(self._end(element), self._indent(element), siblings)

    def markup(self, element: Element | None) -> str:
        """What stands between an element's tags."""
        return self._data[self._tag_end(element) : element.close].decode() if element else ""

    def whole(self, element: Element) -> str:
        """An element as it is written, with its tags."""
        return self._data[element.start : self._end(element)].decode()

    def fill(self, element: Element, markup: str) -> None:
        """Put `markup` between an element's tags, in place of what is there."""
        start = self._tag_end(element)
        if self._end(element) == start:
            self._splices.append((start - 2, start, f">{markup}</{element.tag}>".encode()))
        else:
            self._splices.append((start, element.close, markup.encode()))

    def settle(self) -> None:
        """Fix the attributes set so far, so that their elements can be freed. They cannot be set again."""
        for element, values in self._attributes.items():
            written = self._data[element.start : self._tag_end(element)].rstrip(b"/>" + _SPACE)
            tag = written.decode()
            for name, value in values.items():
                tag = _with_attribute(tag, name, element.attributes.get(name), value)
            if (changed := tag.encode()) != written:
                self._splices.append((element.start, element.start + len(written), changed))
        self._attributes.clear()

    def result(self) -> bytes:
        """The edited document, in its own encoding."""
        self.settle()
        pieces, done = [], 0
        # At one place, insertions come first, and then the widest change.
        for start, end, new in sorted(self._splices, key=lambda edit: (edit[0], edit[1] > edit[0], -edit[1])):
            if start >= done:
                pieces += [self._data[done:start], new]
                done = end
        data = b"".join([*pieces, self._data[done:]])
        # ASCII reads the same in the encoding that the file declares, so it must stay ASCII.
        if _DECLARES_NO_UTF.match(self._data) and self._data.isascii():
            return data.decode().encode("ascii", "xmlcharrefreplace")
        return encode_like(data.decode(), self._document.start)

    def _insert(self, at: int, indent: bytes, siblings: Iterable[str]) -> None:
        """Insert elements, each after the last line of `indent`."""
        self._splices.append((at, at, _last_line(indent).join(["", *siblings]).encode()))

    def _tag_end(self, element: Element) -> int:
        found = _START_TAG.match(self._data, element.start)
        assert found
        return found.end()

    def _end(self, element: Element) -> int:
        if element.first == element.last and self._data.endswith(b"/>", 0, end := self._tag_end(element)):
            return end
        return self._data.index(b">", element.close) + 1

    def _indent(self, element: Element) -> bytes:
        before = self._data[self._data.rfind(b">", 0, element.start) + 1 : element.start]
        return before[len(before.rstrip(_SPACE)) :]


@lru_cache(16)
def _last_line(space: bytes) -> str:
    before, line_end, indent = space.decode().rpartition("\n")
    return "\r" * before.endswith("\r") + line_end + indent


def _with_attribute(tag: str, name: str, old: str | None, new: str | None) -> str:
    """A start tag, without its end, in which an attribute has a new value. None is no attribute."""
    if new == old:
        return tag
    if old is None and new is not None:
        return f"{tag} {name}={quoted(new)}"
    found = next(one for one in _ATTRIBUTE.finditer(tag) if one["name"] == name)
    changed = "" if new is None else found["start"] + quoted(new, mark=found[0][-1])
    return tag[: found.start()] + changed + tag[found.end() :]
