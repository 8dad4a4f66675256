"""Remembers what was worked out for each word, since running text repeats its words."""

from collections.abc import Callable
from typing import TypeVar

_Value = TypeVar("_Value")
_USUAL_LENGTH = 10
_KEY_OVERHEAD = 20
"""What an entry costs beside its key, in characters."""


def room_for(words: int) -> int:
    return words * (_USUAL_LENGTH + _KEY_OVERHEAD)


def size_of(text: str) -> int:
    """How much room it takes to remember a text."""
    return len(text) + _KEY_OVERHEAD


class Memo(dict[str, _Value]):
    """`memo[text]` is `work_out(text)`. It is about twice as quick to read as an `lru_cache`.

    It starts afresh when it holds about `words` words. A long text counts for many, so memory is bounded.
    """

    def __init__(self, work_out: Callable[[str], _Value], words: int = 60_000) -> None:
        self._work_out = work_out
        self._room = self._capacity = room_for(words)

    def __missing__(self, text: str) -> _Value:
        if self._room < 0:
            self.clear()
            self._room = self._capacity
        self._room -= size_of(text)
        value = self[text] = self._work_out(text)
        return value
