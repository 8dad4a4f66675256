"""In-memory caches of bounded size, mostly by word, since running text repeats its words."""

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse
from typing import Any, Generic, Self, TypeVar, overload
from weakref import WeakValueDictionary

_Value = TypeVar("_Value")
_WORDS_REMEMBERED = 60_000
_USUAL_LENGTH = 10
_KEY_OVERHEAD = 20
"""What an entry costs beside its key, in characters."""


def room_for(words: int) -> int:
    """The capacity, in characters, that holds about this many words."""
    return words * (_USUAL_LENGTH + _KEY_OVERHEAD)


def size_of(texts: Sequence[str]) -> int:
    """The capacity, in characters, that some cached texts take."""
    return sum(map(len, texts)) + _KEY_OVERHEAD * len(texts)


class Memo(dict[str, _Value]):
    """`memo[text]` is `compute(text)`. It is about twice as quick to read as an `lru_cache`.

    It is cleared when it holds about `words` words. A long text counts for many, so memory is bounded.
    Without `words`, it is also cleared whenever scoring starts a new vocabulary.
    """

    def __init__(self, compute: Callable[[str], _Value], words: int | None = None) -> None:
        self._compute = compute
        self._room = self._capacity = room_for(words or _WORDS_REMEMBERED)
        if words is None:
            _word_memos[id(self)] = self

    def __missing__(self, text: str) -> _Value:
        if self._room < 0:
            self.clear()
        self._room -= len(text) + _KEY_OVERHEAD
        value = self[text] = self._compute(text)
        return value

    def clear(self) -> None:
        super().clear()
        self._room = self._capacity


_word_memos: WeakValueDictionary[int, Memo[Any]] = WeakValueDictionary()


def forget_words() -> None:
    """Clear every `Memo` that has no size of its own."""
    for reference in _word_memos.valuerefs():
        if memo := reference():
            memo.clear()


class BatchMemo(Memo[_Value]):
    """A `Memo` for a function that is quicker on many texts at once."""

    def __init__(self, compute: Callable[[list[str]], Iterable[_Value]], words: int | None = None) -> None:
        super().__init__(lambda text: next(iter(compute([text]))), words)
        self._compute_many = compute

    def of(self, texts: Sequence[str]) -> list[_Value]:
        """The value for each text."""
        self.add(texts)
        return list(map(self.__getitem__, texts))

    def add(self, texts: Sequence[str]) -> None:
        """Compute those that are new. Room is made first, so that all can then be read one by one."""
        new = list(dict.fromkeys(filterfalse(self.__contains__, texts)))
        self._room -= size_of(new)
        if self._room < 0:
            self.clear()
            new = list(dict.fromkeys(texts))
            self._room -= size_of(new)
        if new:
            self.update(zip(new, self._compute_many(new), strict=True))


class lazy(Generic[_Value]):  # noqa: N801
    """`cached_property` without the lock that it takes before Python 3.12.

    That lock is one for all instances: it slows short texts, and a forked worker could inherit it held.
    """

    def __init__(self, compute: Callable[[Any], _Value]) -> None:
        self._compute = compute
        self._name = compute.__name__
        self.__doc__ = compute.__doc__

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> _Value: ...
    def __get__(self, instance: object, owner: type) -> Self | _Value:
        if instance is None:
            return self
        value = self._compute(instance)
        object.__setattr__(instance, self._name, value)  # A frozen dataclass refuses `setattr`.
        return value
