"""`word_order`: a sentence whose words are likelier to have been shuffled than written in their order."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from parakh.plugin import Analysis, Batch, Flag, Floats, Scorer
from parakh.plugin.arrays import Ints, bounds_of
from parakh.plugin.text import placeholders
from parakh_plugins.matching.links import sure_links
from parakh_plugins.matching.matcher import Matches, matcher_for
from parakh_plugins.matching.texts import ScannedTexts
from parakh_plugins.ngram.model import NgramModel

FLAG = "word_order"
CAP = 55.0

_FEWEST_WORDS = 7
_MOST_WORDS = 60
# Most sentences are cleared by their mean gain in log10, and most of the rest by their endings' log odds.
_FLUENT_GAIN = 0.28
_FLUENT_ODDS = 1.0
# The weights are a logistic regression's, on sound translations and shuffled copies of them.
_ENDINGS_WEIGHT, _STEMS_WEIGHT, _MODELS_WEIGHT = 0.7, 0.6, 0.78
# However unlikely a step is, a sound sentence may take it. So no single step decides.
_ODD_STEP, _ODD_JUMP = 0.03, 0.1
# How much likelier a jump in the source is than a far one, from four content words back to four on.
_JUMPS = np.array([1, 3, 4.6, 9, 9, 17, 4.6, 3, 1])
# Most false alarms only just reach the odds that a flag needs, so such a flag costs little.
_SEVERITY_BY_MARGIN = (0.0, 4.0), (0.05, 1.0)


class _Sentence(NamedTuple):
    row: int
    words: slice
    """Among the words of all the outputs."""
    tokens: slice
    """Among the tokens of its own."""


class WordOrder:
    """Weighs a sentence's order against the other orders of the same words.

    What the models know nothing of is then no evidence either way, so rare words and small packs are safe.
    """

    def __init__(self, scorer: Scorer, endings: NgramModel, least_odds: float) -> None:
        self._endings, self._least_odds = endings, least_odds
        self._matcher = matcher_for(scorer)
        scorer.require(scorer.target, "stem model")
        stems = scorer.target.model("stem")
        self._stems = stems if isinstance(stems, NgramModel) else None

    def flags(self, batch: Batch, endings: Ints, gains: Floats) -> list[list[Flag]]:
        """`endings` and `gains` are each token's id in the model of endings, and its gain from context."""
        matches = self._matcher.match(batch)
        outputs = matches.output.scanned
        flags: list[list[Flag]] = [[] for _ in outputs.texts]
        firsts = bounds_of(outputs.token_counts).tolist()
        for row in np.flatnonzero(outputs.sizes >= _FEWEST_WORDS).tolist():
            sentences, text = list(_sentences(outputs, row)), outputs.texts[row]
            for sentence in sentences:
                start, end = firsts[row] + sentence.tokens.start, firsts[row] + sentence.tokens.stop
                if gains[start:end].sum() > _FLUENT_GAIN * (sentence.words.stop - sentence.words.start):
                    continue
                odds = self._odds_of_shuffled(matches, sentence, endings[start:end])
                # Each sentence of a paragraph is one more chance of a false alarm.
                margin = odds - math.log(len(sentences)) - self._least_odds
                if margin > 0 and row not in matches.unchanged and not _has_gaps(text):
                    flags[row].append(_flag(text, sentence.tokens, margin))
        return flags

    def _odds_of_shuffled(self, matches: Matches, sentence: _Sentence, endings: Ints) -> float:
        """In natural logs."""
        text = matches.output.scanned.texts[sentence.row]
        written = _written_words(text.spans[sentence.tokens])
        if not _FEWEST_WORDS <= len(written) <= 2 * _MOST_WORDS:
            return -math.inf
        steps = self._endings.transitions(endings, written)
        if _odds_of_steps(steps) > _FLUENT_ODDS:
            return -math.inf
        steps *= _ENDINGS_WEIGHT
        if self._stems:
            stems = self._stems.ids(text.stems[sentence.tokens])
            steps += _STEMS_WEIGHT * self._stems.transitions(stems, written)
        _, originals = sure_links(matches, sentence.row, sentence.words)
        part = matches.source.scanned.part(sentence.row)
        links = matches.source.content[part].cumsum()[originals - part.start]
        return -_MODELS_WEIGHT * _odds_of_steps(steps) - _odds_of_jumps(links)


def _sentences(outputs: ScannedTexts, row: int) -> Iterator[_Sentence]:
    """One that is too short to judge joins its neighbour, and one that is too long is cut."""
    part = outputs.part(row)
    cuts = [part.start]
    for cut in (part.start + outputs.after_stop[part].nonzero()[0]).tolist():
        if min(cut - cuts[-1], part.stop - cut) > _FEWEST_WORDS:
            cuts.append(cut)
    for start, end in pairwise([*cuts, part.stop]):
        count = math.ceil((end - start) / _MOST_WORDS)
        for first, last in pairwise(start + piece * (end - start) // count for piece in range(count + 1)):
            following = outputs.places[last] if last < part.stop else outputs.token_counts[row]
            yield _Sentence(row, slice(first, last), slice(int(outputs.places[first]), int(following)))


def _has_gaps(text: Analysis) -> bool:
    """Whether placeholders were taken out, which leaves even a sound sentence out of joint."""
    return bool(placeholders(text.text))


def _written_words(spans: Sequence[tuple[int, int]]) -> Ints:
    """The sizes of the runs of tokens with no space between them, such as a word and its comma."""
    starts = [place for place, (before, span) in enumerate(pairwise(spans), 1) if before[1] < span[0]]
    return np.diff([0, *starts, len(spans)])


def _odds_of_steps(transitions: Floats) -> float:
    """The log odds that each word follows the one before it by design, and not by chance."""
    size = len(transitions)
    chances = 10 ** (transitions - transitions.max(0))
    np.fill_diagonal(chances[1:], 0)  # No word follows itself.
    # Each word has one place and each place one word, whether it is a common word or a rare one.
    for _ in range(2):
        chances /= chances.sum(0)
        chances /= chances.sum(1, keepdims=True)
    return _odds_over_chance(chances.diagonal() * (size - 1), _ODD_STEP)


def _odds_of_jumps(links: Ints) -> float:
    """The same for the words' counterparts: neighbours in one language tend to be so in another."""
    if len(links) < 3:
        return 0.0
    chances = _JUMPS.take(links - links[:, None] + len(_JUMPS) // 2, mode="clip")
    np.fill_diagonal(chances, 0)
    chances /= chances.sum(1, keepdims=True)
    return _odds_over_chance(chances.diagonal(1) * (len(links) - 1), _ODD_JUMP)


def _odds_over_chance(ratios: Floats, least: float) -> float:
    return float(np.log(least + (1 - least) * ratios).sum())


def _flag(text: Analysis, tokens: slice, margin: float) -> Flag:
    start, end = text.spans[tokens.start][0], text.spans[tokens.stop - 1][1]
    severity = float(np.interp(margin, *_SEVERITY_BY_MARGIN))
    return Flag(FLAG, start, end, "translation", "the words are out of order", severity, "fluency", "major")
