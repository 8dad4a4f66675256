"""Finds a sentence's best tags under a trigram HMM."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

Choices: TypeAlias = list[tuple[int, float]]
"""A word's candidate tags, each with its emission score."""
Penalty: TypeAlias = Callable[[int, int, int], float]
"""What the rules take from a word's tag, given the tag before it, the tag itself and the tag after."""
_Trail: TypeAlias = "tuple[int, _Trail] | None"


def decode(
    tags: list[int],
    doubts: Mapping[int, Choices],
    penalties: Mapping[int, Penalty],
    transitions: Sequence[Sequence[Sequence[float]]],
) -> list[int]:
    """`tags`, with the best of its choices at each position in `doubts`.

    Two settled words in a row cut a trigram model's paths, so only the stretches between are searched.
    """
    edge = len(transitions) - 1
    tags = [*tags, edge, edge]  # These stand before the sentence too, as tags[-2] and tags[-1].
    last = len(tags) - 2
    position = 0
    for start in sorted(doubts):
        if start < position:
            continue
        paths: dict[tuple[int, int], tuple[float, _Trail]] = {(tags[start - 2], tags[start - 1]): (0.0, None)}
        position = start
        while position <= last and (len(paths) > 1 or position in doubts):
            choices = doubts.get(position) or [(tags[position], 0.0)]
            penalty = penalties.get(position - 1)
            longer: dict[tuple[int, int], tuple[float, _Trail]] = {}
            for (first, second), (so_far, trail) in paths.items():
                following = transitions[first][second]
                for tag, emission in choices:
                    score = so_far + following[tag] + emission
                    if penalty:
                        score -= penalty(first, second, tag)
                    rival = longer.get((second, tag))
                    if rival is None or score > rival[0]:
                        longer[second, tag] = score, (tag, trail)
            paths = longer
            position += 1
        _, trail = max(paths.values(), key=lambda path: path[0])
        at = position
        while trail:
            at -= 1
            tags[at], trail = trail
    return tags[:-2]
