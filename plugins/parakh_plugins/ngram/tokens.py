"""How tokens are spelt inside a model."""

import re

UNKNOWN, START, END = range(3)
MARKERS = ("<unk>", "<s>", "</s>")
"""The first entries of every vocabulary."""

_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
# kenlm splits at ASCII white space and stops at NUL. It takes `<UNK>` for `<unk>`.
_UNSAFE = re.compile(r"[\0\t-\r \ud800-\udfff]|\A<(?=(?:unk|UNK|/?s)>\Z)")


def escape(token: str) -> str:
    """A spelling that ARPA and kenlm take as one ordinary word."""
    if token.isprintable() and " " not in token and "<" not in token:
        return token or "&#;"
    return _UNSAFE.sub(lambda unsafe: f"&#{ord(unsafe[0])};", token)


def merge_numbers(token: str) -> str:
    """Every number as 0: which one it is says nothing of how well a sentence reads."""
    return "0" if token[:1].isdecimal() and _NUMBER.fullmatch(token) else token
