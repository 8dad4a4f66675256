"""The length limit that an XLIFF unit states."""

import re

from parakh_plugins.xmltree.document import Element

_SIZE_MODULE = "urn:oasis:names:tc:xliff:sizerestriction:2.0"
_MAXIMUM = re.compile(r"(?:\d+,)?([1-9]\d{0,8})")


def limit_cells(unit: Element) -> dict[str, int]:
    """`max_length` and `max_bytes`, where the unit has them. A width in pixels or ems cannot be checked."""
    stated = {"max_length": unit.get("mq:maxlengthchars"), "max_bytes": unit.inherited("maxbytes")}
    if width := unit.inherited("maxwidth"):
        # The default unit is pixels, but tools mean characters. Too many of those are too many pixels.
        column = {"": "max_length", "char": "max_length", "byte": "max_bytes"}.get(
            unit.inherited("size-unit")
        )
        stated |= {column: width} if column else {}
    if prefix := unit.prefix_of(_SIZE_MODULE):
        stated["max_length"] = unit.inherited(f"{prefix}:sizeRestriction")
        stated["max_bytes"] = unit.inherited(f"{prefix}:storageRestriction")
    if not any(stated.values()):
        return {}
    return {name: int(found[1]) for name, limit in stated.items() if (found := _MAXIMUM.fullmatch(limit))}
