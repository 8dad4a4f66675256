"""Column names as people write them."""

import re
import unicodedata
from collections.abc import Iterable

_IGNORED = re.compile(r"[\s_\-\ufeff\u200b]+")
_POSITION = re.compile(r" ?\(column \d+\)$")


def distinct_names(headers: Iterable[str]) -> list[str]:
    """The headers as written, but with its position after one that repeats: `note (column 4)`."""
    names: dict[str, None] = {}
    for position, name in enumerate(headers, 1):
        while name in names:
            name = f"{name} (column {position})".lstrip()
        names[name] = None
    return list(names)


def fold(name: str) -> str:
    """What `Source text`, `source_text` and `sourceText` have in common."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name)).casefold()


def fold_header(name: str) -> str:
    """The folded header behind one of `distinct_names`."""
    return fold(_POSITION.sub("", name))
