"""The text of a segment, with its inline codes as plain tags such as `<g id="1">`, which are checked."""

import re

from parakh_plugins.localisation.xml import Element

# What these hold is the original format's markup, or nothing.
_CODES = frozenset({"x", "bx", "ex", "ph", "bpt", "ept", "it", "ut"})
_PAIRS = frozenset({"g", "pc", "hi"})
_SPACES = re.compile(r" [ \t\r\n]+|[\t\r\n][ \t\r\n]*")  # A single space is already as it should be.
_NOT_IN_ID = re.compile(r"""[\s<>"]""")
_CODE_POINT = re.compile(r"(?:0*[0-9A-F]|10)?[0-9A-F]{1,4}", re.IGNORECASE)


def exact_text(element: Element) -> str:
    return "".join([part if isinstance(part, str) else _inline(part) for part in element.content])


def segment_text(element: Element | None) -> str:
    """Unless `xml:space` says to preserve it, a run of white space is only layout."""
    if element is None:
        return ""
    text = exact_text(element)
    return text if element.inherited("xml:space") == "preserve" else _SPACES.sub(" ", text).strip(" ")


def _inline(element: Element) -> str:
    name = element.name
    # TMX pairs a source's codes with its translation's by `x`.
    identity = _NOT_IN_ID.sub("_", element.get("id") or element.get("x"))
    attribute = f' id="{identity}"' if identity else ""
    if name in _CODES:
        return f"<{name}{attribute}/>"
    if name in _PAIRS:
        return f"<{name}{attribute}>{exact_text(element)}</{name}>"
    # XLIFF 2 lets a translation have `sc` and `ec` where its source has `pc`.
    if name in ("sc", "ec"):
        return f"<pc{attribute}>" if name == "sc" else "</pc>"
    if name == "cp":
        return chr(int(element.get("hex"), 16)) if _CODE_POINT.fullmatch(element.get("hex")) else "\ufffd"
    return "" if element.get("mtype") == "x-sdl-deleted" else exact_text(element)
