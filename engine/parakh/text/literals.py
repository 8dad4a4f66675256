"""Finds the parts of a text that are not prose: placeholders, tags, addresses and code."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex

from parakh.text.icu import ICU_KINDS, icu_syntax

_NAME = r"[A-Za-z0-9_]"
_START = rf"(?<!{_NAME})"
_ATTRIBUTE = r"""\s++[\w:.-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>"']++)"""
# The % of 50%off belongs to the number before it.
_PERCENT = r"%(?<!(?<![%\w])\d{1,9}%)"
# Phrase writes formatting as {b>bold<b}, and other paired tags as {1>text<1}.
_PHRASE_TAG_NAME = r"(?:[0-9]{1,4}|[biu^_]{1,4})"
_PATTERNS = {
    "address": (
        rf"{_START}(?:(?:https?|ftp)://|www\.)[!#-&(-;=?-~]*[A-Za-z0-9/=_]"
        rf"|{_START}(?:[A-Za-z0-9._+-]{{1,64}}+@{_NAME}[A-Za-z0-9.-]*[A-Za-z]|@{_NAME}++)"
    ),
    "printf": (
        rf"{_PERCENT}(?!\d[a-z]{{5}})"  # In %1custom%2, the numbers stand round a word.
        r"(?:\d++\$|\(\w++\))?[-+#0'I]*+(?:\d++|\*)?(?:\.(?:\d++|\*))?"
        r"(?:hh|ll|[hlLqjzt])?[diouxXeEfFgGcsp@]"
    ),
    "date": rf"{_PERCENT}[-_0^]?[EO]?[A-Za-z]",
    "placeholder": (
        rf"{_PERCENT}\d{{1,2}}|[$%]?\{{\{{?+ ?[\w.]*+(?:[:!][^{{}}\s]*+)? ?\}}\}}?"
        r"|\{\s*+\w++\s*+,\s*+(?:number|date|time|spellout|ordinal|duration)\s*+(?:,[^{}]{1,80}+)?\}"
        rf"|{_START}\$[A-Z_]{{2,}}+"
        # i18next and Angular: {{- name}}, {{price, currency(INR)}}, {{ day | date }} and $t(key).
        r"|\{\{(?:- ?[\w.]++ ?| ?[\w.]++ ?[,|](?! ?(?:plural|select))[^{}]{1,80}+)\}\}|\$t\([\w.:-]++\)"
    ),
    "tag": (
        rf"</?[A-Za-z0-9][A-Za-z0-9:_-]*+(?:{_ATTRIBUTE})*+\s*+/?>"
        rf"|\{{{_PHRASE_TAG_NAME}>|<{_PHRASE_TAG_NAME}\}}"
    ),
    "entity": r"&(?:[A-Za-z]{2,8}|#x[0-9A-Fa-f]{1,6});|& ?(?:quot|amp|apos|[lg]t|nbsp|# ?\d{1,7}) ?;",
    # What may be kept, adapted or left out, as the translator sees fit.
    "code": "|".join(
        [
            r"%%|\\[nrt]|```\w*+\n[\n -_a-~]*+```",
            r"(?<!`)`(?![^`'\n]*+'[^`'\n]*+`)[^`\n]{1,200}+`",  # Not the quotes of `this' and `that'.
            r"\([_&][A-Za-z0-9]\)",  # An accelerator key, set after its label.
            r"(?<!\w)#\p{L}\w*+",
            r"(?<![\w-])--?[A-Za-z][A-Za-z0-9-]*+",
            rf"(?<![\w/.>])(?:[~.]{{0,2}}/|[A-Z]:\\){_NAME}[A-Za-z0-9_./\\-]*+",
            rf"(?<![A-Za-z0-9_.])[A-Za-z][A-Za-z0-9]*+(?:(?:_{_NAME}++|\.[a-z]{_NAME}++)++(?:\(\))?|\(\))",
        ]
    ),
}
# Most texts have none, and this is much the quicker search.
_SIGN = re.compile(r"[%{<&@#$\\_`/]|\.[a-z][A-Za-z0-9_]|-(?<!\w-)[A-Za-z]|\(\)|www\.")

MARKUP_SIGN = re.compile(r"[<%{$]")
"""A text with none of these has no markup."""

_MARKUP_KINDS = ("tag", "placeholder", "printf", "date", *ICU_KINDS)
# Formatting may start or stop inside a word. A space, a placeholder, a break or `</b><i>` ends the word.
_INLINE = r"(?!/|(?:[bh]r|img|p|div|li|t[dhr]|h\d)\b)[^<>]*+(?<!/)>"
_FORMATTING = re.compile(
    rf"(?:\{{{_PHRASE_TAG_NAME}>|<{_INLINE})*+|(?:<{_PHRASE_TAG_NAME}\}}|</{_INLINE})*+", re.IGNORECASE
)


class Literal(NamedTuple):
    """A span of cleaned text, and its kind: `address`, `placeholder`, `tag` and so on."""

    kind: str
    text: str
    start: int
    end: int


def find_literals(cleaned: str) -> list[Literal]:
    if not _SIGN.search(cleaned):
        return []
    literals, place = [], 0
    for kind, start, end in icu_syntax(cleaned) if "{" in cleaned else ():
        literals += [*_literals_between(cleaned, place, start), Literal(kind, cleaned[start:end], start, end)]
        place = end
    return literals + _literals_between(cleaned, place, len(cleaned))


@cache
def _literal() -> regex.Pattern[str]:
    """Compiling this is slow, and many runs never need it."""
    return regex.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()))


def _literals_between(cleaned: str, start: int, end: int) -> list[Literal]:
    matches = _literal().finditer(cleaned, start, end)
    return [Literal(str(found.lastgroup), found[0], *found.span()) for found in matches]


def split_prose(cleaned: str) -> list[tuple[int, str]]:
    """The pieces of the text without its markup, each with its offset. Joined, they read as plain text."""
    pieces: list[tuple[int, str]] = []
    for start, end in _between_markup(cleaned):
        if text := cleaned[start:end].strip():
            start = cleaned.index(text[0], start)
            if pieces:
                gap = pieces[-1][0] + len(pieces[-1][1])
                if not _FORMATTING.fullmatch(cleaned, gap, start):
                    pieces.append((gap, " "))
            pieces.append((start, text))
    return pieces


def _between_markup(cleaned: str) -> Iterator[tuple[int, int]]:
    start = 0
    for literal in find_literals(cleaned):
        if literal.kind in _MARKUP_KINDS:
            yield start, literal.start
            start = literal.end
    yield start, len(cleaned)


def placeholders(text: str) -> list[str]:
    """The placeholders of a text, such as `%s` and `{name}`, sorted.

    Args:
        text: Any text, with its markup.
    """
    return sorted(one.text for one in find_literals(text) if one.kind in ("printf", "placeholder"))
