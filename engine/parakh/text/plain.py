"""Quick tests for plain words, which need no cleaning, splitting or folding, as most words do not.

A plain word is a run of letters, marks and ASCII digits, in NFC, with no capital or doubled mark.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

_ALPHABETS = range(0x0600, 0x0E00)  # From Arabic to Sinhala. More would slow the start.


def _ranges(characters: Iterable[str]) -> str:
    """The inside of a character class."""
    numbered = enumerate(sorted(characters))
    runs = ([one for _, one in run] for _, run in groupby(numbered, lambda pair: ord(pair[1]) - pair[0]))
    return "".join(f"{run[0]}-{run[-1]}" for run in runs)


def _irregularities() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """`re` lacks Unicode's properties, but is much quicker than `regex` and `is_normalized`."""
    signs = [one for one in map(chr, _ALPHABETS) if unicodedata.category(one) in ("Lo", "Mn", "Mc")]
    plain = set(filter(partial(unicodedata.is_normalized, "NFC"), signs))
    marks = {one for one in plain if not one.isalpha()}
    composed = {one: unicodedata.normalize("NFD", one) for one in filter(unicodedata.decomposition, plain)}
    firsts = {*composed, *(parts[0] for parts in composed.values())}
    seconds = {part for parts in composed.values() for part in parts[1:]}
    may_compose = f"(?<=[{_ranges(seconds)}])"
    may_swap = f"(?<=[{_ranges(filter(unicodedata.combining, plain))}]{{2}})"
    doubled = r"(?<=(.))(?<=\1\1)"
    return (
        re.compile(f"[^ a-z0-9{_ranges(plain)}]"),
        re.compile(f"[{_ranges(marks | firsts)}][{_ranges(marks)}](?:{may_compose}|{may_swap}|{doubled})"),
    )


_OTHER_CHARACTER, _UNSTABLE_PAIR = _irregularities()


def is_plain(text: str) -> bool:
    """Whether a text has only plain words and spaces."""
    return not (_OTHER_CHARACTER.search(text) or _UNSTABLE_PAIR.search(text))


def irregular_words(words: Sequence[str], *others: re.Pattern[str]) -> set[str]:
    """Those words that are not plain, or in which one of the other patterns is found.

    One search through them all is several times as quick as a search of each.
    """
    text, irregular = " ".join(words) + " ", set()
    for pattern in (_OTHER_CHARACTER, _UNSTABLE_PAIR, *others):
        end = -1
        while found := pattern.search(text, end + 1):
            end = text.index(" ", found.start())
            irregular.add(text[text.rfind(" ", 0, end) + 1 : end])
    return irregular
