"""What a glossary says, whatever file it came from."""

import re
from typing import NamedTuple

# As termbases mark a term that must not be used: `deprecatedTerm-admn-sts`, `Not recommended`...
_WITHDRAWN = re.compile(
    r"deprecated|superseded|obsolete|forbidden|prohibited|rejected|not ?recommended|do not use"
)


class Entry(NamedTuple):
    """A source term and one right way to render it. A name is rendered as itself."""

    term: str
    rendering: str


def is_withdrawn(status: str) -> bool:
    return _WITHDRAWN.match(status.strip().casefold()) is not None
