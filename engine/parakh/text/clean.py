"""Removes the differences in encoding that a reader cannot see. The same for every language."""

import re
import unicodedata
from itertools import chain

import regex

# Joiners, soft hyphens, direction marks, byte order marks and variation selectors.
_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
_INVISIBLES = regex.compile(rf"[{_INVISIBLE}]+")
# Here alone a joiner changes the word. Before Unicode 5.1, a chillu was a consonant, a virama and a joiner.
_CHILLUS = dict(zip("ണനരറലള", "ൺൻർർൽൾ", strict=True))
_OLD_CHILLU = re.compile(f"([{''.join(_CHILLUS)}])\u0d4d\u200d")
_ODD_SPACE = regex.compile(r"[[\s\p{Cc}\p{Cs}]--[ \n]]", regex.V1)
# Composition never crosses the edge of such a cluster. The range is Hangul's combining letters.
_CLUSTER = regex.compile(rf"(?s).[\p{{M}}{_INVISIBLE}\u1160-\u11ff]*")
# The invisible marks and fillers that `str.isprintable` passes. `re` finds them several times as fast.
_PRINTABLE_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_RUN_OF_MARKS = regex.compile(r"\P{Canonical_Combining_Class=0}{64,}")
_LONG_TEXT = 2_000


def clean(text: str) -> str:
    """The text in NFC, without invisible characters, and with control characters as spaces."""
    if not text.isprintable() or (not text.isascii() and _PRINTABLE_INVISIBLE.search(text)):
        text = _OLD_CHILLU.sub(lambda old: _CHILLUS[old[1]], text)
        text = _ODD_SPACE.sub(" ", _INVISIBLES.sub("", text))
    if len(text) > _LONG_TEXT:
        # NFC puts marks in this order too, but takes quadratic time over a long run of them.
        text = _RUN_OF_MARKS.sub(lambda run: "".join(sorted(run[0], key=unicodedata.combining)), text)
    # An old currency numeral is often typed for the danda, which it looks like. It would stick to its word.
    return unicodedata.normalize("NFC", text).replace("\u09f7", "\u0964")


def plain(text: str) -> str:
    """The text cleaned, with single spaces: what is left of it whichever program has saved it."""
    return " ".join(clean(text).split())


def original_spans(text: str) -> list[tuple[int, int]]:
    """For each character of `clean(text)`, the span of `text` that it came from."""
    clusters = _CLUSTER.finditer(text)
    return list(chain.from_iterable(_cluster_spans(found[0], found.start()) for found in clusters))


def _cluster_spans(cluster: str, start: int) -> list[tuple[int, int]]:
    cleaned, end = clean(cluster), start + len(cluster)
    if cleaned == cluster:
        return [(offset, offset + 1) for offset in range(start, end)]
    if cleaned.startswith(" "):  # Stray marks after a space are a token of their own.
        return [(start, start + 1)] + [(start + 1, end)] * (len(cleaned) - 1)
    return [(start, end)] * len(cleaned)
