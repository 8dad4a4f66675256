"""Tells at a glance that there is nothing to clean, split or fold, as is true of most words."""

import re
import unicodedata

import regex

_ALPHABETS = "".join(map(chr, range(0x1100)))  # Up to Myanmar. More would slow the start.
_SETTLED = regex.compile(
    r"[[a-z\p{Lo}\p{M}]--[\p{Default_Ignorable_Code_Point}\p{Changes_When_Casefolded}]]+", regex.V1
)
_RANGES = "".join(f"{run[0]}-{run[-1]}" for run in _SETTLED.findall(_ALPHABETS))
# `re` lacks Unicode's properties, but is much quicker than `regex` on a short text.
_UNSETTLED = re.compile(rf"[^{_RANGES}]|(.)\1")


def is_plain(text: str) -> bool:
    """Whether it is surely one run of visible letters and marks in NFC, with no capital and none doubled."""
    return text != "" and not _UNSETTLED.search(text) and unicodedata.is_normalized("NFC", text)
