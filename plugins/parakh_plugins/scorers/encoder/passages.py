"""Splits long texts into passages of about one sentence, each short enough for the encoder."""

from collections.abc import Sequence
from itertools import pairwise

from parakh.plugin import ParakhError
from parakh_plugins.neural.encoder import Encoder
from parakh_plugins.sentence_alignment import SENTENCE_END

Passage = tuple[int, ...]
"""The word pieces that are encoded together."""

MOST_PIECES = 20_000
_MOST_CHARACTERS = 10 * MOST_PIECES
_LONGEST_WHOLE = 64
_LONGEST_PASSAGE = 128
_SHORTEST_PASSAGE = 8


def passages(encoder: Encoder, source: str, outputs: Sequence[str]) -> list[tuple[Passage, ...]]:
    """The passages of a source and then of each output. The source decides whether all are split."""
    texts = [source, *outputs]
    whole = encoder.pieces([text[:_MOST_CHARACTERS] for text in texts])
    for text, pieces in zip(texts, whole, strict=True):
        if len(pieces) > MOST_PIECES or len(text) > _MOST_CHARACTERS:
            raise ParakhError(
                f"the text that starts '{text[:40]}' has more than {MOST_PIECES:,} word pieces or "
                f"{_MOST_CHARACTERS:,} characters, too many for the encoder; split it into paragraphs"
            )
    longest = min(_LONGEST_PASSAGE, encoder.most_pieces)
    if len(whole[0]) <= _LONGEST_WHOLE:
        return [_even([pieces], longest) for pieces in whole]
    return [_even(encoder.pieces(SENTENCE_END.split(text)), longest) for text in texts]


def _even(sentences: Sequence[Sequence[int]], longest: int) -> tuple[Passage, ...]:
    """Join very short sentences to a neighbour, and cut very long ones into equal parts."""
    joined: list[list[int]] = []
    for sentence in sentences:
        if joined and min(len(joined[-1]), len(sentence)) < _SHORTEST_PASSAGE:
            joined[-1] += sentence
        else:
            joined.append(list(sentence))
    found = []
    for pieces in joined:
        parts = max(1, -(-len(pieces) // longest))
        cuts = [len(pieces) * part // parts for part in range(parts + 1)]
        found += [tuple(pieces[start:end]) for start, end in pairwise(cuts)]
    return tuple(found)
