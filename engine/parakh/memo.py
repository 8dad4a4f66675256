"""Remembers what was worked out for each word, since running text repeats its words."""

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse
from typing import Generic, TypeVar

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

    def __init__(self, work_out: Callable[[str], _Value], words: int = 100_000) -> None:
        self._work_out = work_out
        self._room = self._capacity = room_for(words)

    def __missing__(self, text: str) -> _Value:
        if self._room < 0:
            self.clear()
            self._room = self._capacity
        self._room -= size_of(text)
        value = self[text] = self._work_out(text)
        return value


class BatchMemo(Generic[_Value]):
    """A `Memo` for what is quicker to work out for many words at once. It is called with many, too."""

    def __init__(self, work_out: Callable[[list[str]], Iterable[_Value]], words: int) -> None:
        self._work_out = work_out
        self._room = self._capacity = room_for(words)
        self._known: dict[str, _Value] = {}

    def __call__(self, texts: Sequence[str]) -> list[_Value]:
        if self._room < 0:
            self._known, self._room = {}, self._capacity
        known = self._known  # Another thread may start afresh meanwhile.
        if new := list(dict.fromkeys(filterfalse(known.__contains__, texts))):
            self._room -= sum(map(size_of, new))
            known.update(zip(new, self._work_out(new), strict=True))
        return list(map(known.__getitem__, texts))
