"""A quick test for a word that needs no cleaning, splitting or folding, as most words do not."""

import re
import unicodedata
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from string import ascii_lowercase, digits

_ALPHABETS = range(0x0600, 0x0E00)  # From Arabic to Sinhala. More would slow the start.


def _ranges(characters: Iterable[str]) -> str:
    """The inside of a character class."""
    numbered = enumerate(sorted(characters))
    runs = ([one for _, one in run] for _, run in groupby(numbered, lambda pair: ord(pair[1]) - pair[0]))
    return "".join(f"{run[0]}-{run[-1]}" for run in runs)


def _irregularity() -> re.Pattern[str]:
    """`re` lacks Unicode's properties, but is much quicker than `regex` and `is_normalized` on a word."""
    signs = [one for one in map(chr, _ALPHABETS) if unicodedata.category(one) in ("Lo", "Mn", "Mc")]
    plain = set(filter(partial(unicodedata.is_normalized, "NFC"), signs))
    composed = {one: unicodedata.normalize("NFD", one) for one in filter(unicodedata.decomposition, plain)}
    firsts = {*composed, *(parts[0] for parts in composed.values())}
    seconds = {part for parts in composed.values() for part in parts[1:]}
    ordered = _ranges(filter(unicodedata.combining, plain))
    # Nothing that follows one of these can change it, so the search passes over them.
    inert = {*filter(str.isalpha, plain), *ascii_lowercase, *digits} - firsts
    return re.compile(
        rf"([^{_ranges(inert)}])(?:[{_ranges(seconds)}]|[{ordered}](?<=[{ordered}].)|\1|(?<![{_ranges(plain)}]))"
    )


find_irregular = _irregularity().search
"""Finds nothing only in a run of letters, marks and ASCII digits, in NFC, with no capital or doubled mark."""
