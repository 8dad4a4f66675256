"""Names that must differ."""

from collections import Counter


class Names:
    """Tells repeats apart, as `bing` and `bing-2`."""

    def __init__(self, *taken: str) -> None:
        self._uses = Counter(taken)

    def distinct(self, name: str) -> str:
        self._uses[name] += 1
        return name if self._uses[name] == 1 else self.distinct(f"{name}-{self._uses[name]}")
