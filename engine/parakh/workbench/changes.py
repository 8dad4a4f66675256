"""Which words of a corpus two packs treat differently."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import tee

from parakh.packs.analysis import Token
from parakh.packs.language import Language
from parakh.support import progress


@dataclass(frozen=True)
class Change:
    count: int
    word: str
    layer: str
    before: str
    after: str


def find_changes(before: Language, after: Language, lines: Iterable[str]) -> list[Change]:
    """The changes of token, stem, root and tag, most frequent first."""
    counts: Counter[tuple[str, str, str, str]] = Counter()
    old_lines, new_lines = tee(progress.track(lines, "Comparing"))
    for old_text, new_text in zip(before.analyze_many(old_lines), after.analyze_many(new_lines), strict=True):
        old_tokens = {token.start: token for token in old_text}
        for new in new_text:
            if old := old_tokens.get(new.start):
                counts.update((new.text, *difference) for difference in _differences(old, new))
    return [Change(count, *change) for change, count in counts.most_common()]


def _differences(old: Token, new: Token) -> Iterator[tuple[str, str, str]]:
    if old.end != new.end:
        yield "token", old.text, new.text
        return
    # A root follows from the stem, and a universal tag from the tag, so report only the first of each.
    for layers in (("stem", "root"), ("tag", "upos")):
        for layer in layers:
            if getattr(old, layer) != getattr(new, layer):
                yield layer, getattr(old, layer) or "", getattr(new, layer) or ""
                break
