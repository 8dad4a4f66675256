"""`markup` in Markdown: emphasis, a link, code or a heading that is broken, lost or added."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import regex

from parakh.plugin import Flag, Level, Span
from parakh_plugins.matching.check import Check, MatchedPair
from parakh_plugins.matching.matcher import Matches

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Every element has one of these. Each branch starts with its sign, so the search skips other characters.
_SIGN = re.compile(r"\*[^*]*\*|`[^`]*`|~~|\][(:]|_(?<=[^\s_]_)_*+(?!\w)|#(?<![^\s>]#)#*+[ \t]")
_FENCE = "```"
_NAMES = {
    "strong_open": "bold",
    "em_open": "italics",
    "s_open": "strikethrough",
    "heading_open": "heading",
    "link_open": "link",
    "image": "image",
    "code_inline": "code",
    "fence": "code block",
}
# Signs that a text speaks of are not formatting: '*' or '*', 2*3*4, `this' and `that', # of pages.
_ONLY_MENTIONED = {
    "italics": regex.compile(r"\p{P}*+\s.*|[\d\s.]*+"),
    "code": regex.compile(r"[^']*+'[^']*+"),
    "heading": regex.compile(r"\p{Ll}.*"),
}


class _Element(NamedTuple):
    name: str
    marker: str
    """The sign that makes it, which a reader sees if it is broken."""
    fixed: str = ""
    """What a translation must keep as it is: a link's target, or code."""


class _Document(NamedTuple):
    elements: list[_Element]
    shown: str
    """The text that a reader sees, apart from code."""


def _have_markdown(matches: Matches) -> list[bool]:
    return [bool(_SIGN.search(old.cleaned) or _SIGN.search(new.cleaned)) for old, new in matches.pairs]


def _markdown(pair: MatchedPair) -> Iterator[Flag]:
    source_text, output_text = pair.source_text.cleaned, pair.output_text.cleaned
    source, output = _parse(source_text), _parse(output_text)
    lost = _surplus(source, output)
    for element in lost:
        if output.shown.count(element.marker[0]) > source.shown.count(element.marker[0]):
            fault = f"is broken Markdown ({element.name}), whose signs a reader will see"
            yield pair.flag_span("markup", _locate(element.marker[0], output_text), fault)
        else:
            # Many scripts have no italics. Code that has only lost its backticks can still be typed.
            is_kept = element.name == "code" and element.fixed in output_text
            level: Level = "minor" if is_kept or element.name == "italics" else "major"
            span = _locate(element.fixed if element.fixed in source_text else "", source_text, element.marker)
            yield pair.flag_span("markup", span, f"is lost or altered ({element.name})", "source", level)
    for element in _surplus(output, source):
        if element.marker not in source.shown and all(element.name != old.name for old in lost):
            # Where the source is plain text, nothing will hide the signs.
            is_style = not element.fixed and bool(source.elements)
            is_term = element.marker == "`" and output.shown.strip()
            level = "minor" if is_style or is_term else "major"
            span = _locate(element.fixed if element.fixed in output_text else "", output_text, element.marker)
            yield pair.flag_span("markup", span, f"is not in the source ({element.name})", level=level)
    if not lost and output_text.count(_FENCE) % 2 > source_text.count(_FENCE) % 2:
        yield pair.flag_span("markup", _locate(_FENCE, output_text), "opens a code block that is not closed")


def _surplus(document: _Document, other: _Document) -> list[_Element]:
    """`*this*` and `_this_` are the same element."""
    spare = Counter((one.name, one.fixed) for one in other.elements)
    found = []
    for element in document.elements:
        spare[element.name, element.fixed] -= 1
        if spare[element.name, element.fixed] < 0:
            found.append(element)
    return list(dict.fromkeys(found))


def _locate(wanted: str, text: str, otherwise: str = "") -> Span:
    """From its first occurrence to its last, since the parser gives no offsets within a line."""
    wanted = wanted or otherwise
    return (text.index(wanted), text.rindex(wanted) + len(wanted)) if wanted in text else (0, len(text))


def _parse(text: str) -> _Document:
    tokens = [token for block in _parser().parse(text) for token in block.children or [block]]
    elements = []
    for place, token in enumerate(tokens):
        if name := _NAMES.get(token.type):
            inside = token.content or "".join(one.content for one in tokens[place + 1 : place + 2])
            if not (inside and name in _ONLY_MENTIONED and _ONLY_MENTIONED[name].fullmatch(inside)):
                elements.append(_element(name, token))
    return _Document(elements, "".join(token.content for token in tokens if token.type == "text"))


def _element(name: str, token: "Token") -> _Element:
    if name in ("link", "image"):
        target = _parser().normalizeLinkText(str(token.attrs.get("href") or token.attrs.get("src") or ""))
        # A link within the page follows its heading, which is translated.
        return _Element(name, "](", "#" if target.startswith("#") else target)
    # A block's comments may be translated, but not the name of its language.
    return _Element(name, token.markup, token.content if name == "code" else token.info.strip())


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Indenting and underlining are common in plain text. Tags and addresses have a check of their own.
    ignored = ["code", "lheading", "html_block", "autolink"]
    return MarkdownIt("commonmark").enable("strikethrough").disable(ignored)


MARKDOWN = Check("markup", _have_markdown, _markdown, "design/markup", "major")
