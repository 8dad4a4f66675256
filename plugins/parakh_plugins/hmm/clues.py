"""The clues from which the model scores a word's tags.

A model holds weights by these names, so a name keeps its meaning for ever. New ones may be added.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from parakh_plugins.hmm.words import Word

REACH = 2
NEIGHBOURS = (-2, -1, 1, 2)
"""Where a word stands from the words for which it is a clue. Each place has weights of its own."""

_LONGEST_ENDING = 6
_LONGEST_BEGINNING = 4
_LONGEST_LENGTH = 12


def word_clues(word: Word, dictionary: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """A word's clues to its own tag, and those of them that are also clues to its neighbours' tags."""
    text = word.text
    shared = [
        f"digits {len(text)}" if word.shape == "number" else f"word {text}",
        f"kind {word.shape} {' '.join(word.listed)}",
        f"dictionary {dictionary.get(text, '')}/{dictionary.get(word.stem, '')}",
        f"morphology {' '.join(sorted(word.features))}",
        f"stem {word.stem}",
        f"last {text[-2:]}",
    ]
    own = [
        "any",
        f"length {min(len(text), _LONGEST_LENGTH)}",
        f"suffixes {' '.join(word.suffixes)}",
        *[f"has {feature}" for feature in sorted(word.features)],
        *[f"ending {text[-size:]}" for size in range(1, min(len(text), _LONGEST_ENDING) + 1)],
        *[f"beginning {text[:size]}" for size in range(1, min(len(text), _LONGEST_BEGINNING) + 1)],
    ]
    return own + shared[:-1], shared


def pair_clues(texts: Sequence[str]) -> Iterator[str]:
    """Each two words in a row, the sentence's edges included. A pair is a clue to the tags of both."""
    return map(" ".join, pairwise(("", *texts, "")))
