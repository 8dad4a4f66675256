"""`word_order`: a sentence whose words are likelier to have been shuffled than written in their order."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress, pairwise
from typing import NamedTuple

import numpy as np

from parakh.plugin import Analysis, Batch, Flag, Floats, Scorer, Span
from parakh.plugin.arrays import Bools, Ints, bounds_of, output_tokens, owners_of, ranges, sizes_of, totals
from parakh.plugin.text import placeholders
from parakh_plugins.matching.links import sure_links
from parakh_plugins.matching.matcher import Matches, matcher_for
from parakh_plugins.matching.texts import ScannedTexts
from parakh_plugins.ngram.model import NgramModel
from parakh_plugins.scorers.trigram.ids import layer_ids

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


class _Sentences(NamedTuple):
    rows: Ints
    words: Ints
    """Where each starts and stops among the words of all the outputs."""
    tokens: Ints
    """The same among their tokens."""

    def where(self, chosen: Bools) -> "_Sentences":
        return _Sentences(*(field[chosen] for field in self))


class _Steps:
    """Every step that some sentences could take: from the start or a written word, to any written word."""

    def __init__(self, sentences: _Sentences, written: Sequence[list[int]]) -> None:
        starts, stops = sentences.tokens.T
        self._tokens = ranges(starts, stops - starts)
        self._sizes = np.fromiter(chain.from_iterable(written), np.intp)
        counts = sizes_of(written)
        self._sentence, self._rivals = owners_of(counts), counts.repeat(counts)
        firsts = bounds_of(counts)[self._sentence]
        # A step puts a word in some word's place, that is, after the one before that.
        self._word, self._place = owners_of(self._rivals), ranges(firsts, self._rivals)
        self._before = np.where(self._place == firsts[self._word], -1, self._place - 1)

    def log10(self, model: NgramModel, ids: Ints) -> Floats:
        """The probability of each. `ids` are those of all the outputs' tokens."""
        return model.transitions(ids[self._tokens], self._sizes, self._before, self._word)

    def odds(self, log10: Floats) -> Floats:
        """For each sentence, the log odds that each word follows the one before by design, not by chance."""
        best = np.maximum.reduceat(log10, bounds_of(self._rivals)[:-1])
        chances = np.exp((log10 - best[self._word]) * np.log(10))
        chances[self._before == self._word] = 0  # No word follows itself.
        # Each word has one place and each place one word, whether it is a common word or a rare one.
        for group in (self._word, self._place) * 2:
            chances /= totals(group, chances)[group]
        taken = chances[self._place == self._word]
        return totals(self._sentence, _odds_over_chance(taken * (self._rivals - 1), _ODD_STEP))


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
        self._language = scorer.target

    def flags(self, batch: Batch, endings: Ints, gains: Floats) -> list[list[Flag]]:
        """`endings` and `gains` are each token's id in the model of endings, and its gain from context."""
        matches = self._matcher.match(batch)
        outputs = matches.output.scanned
        flags: list[list[Flag]] = [[] for _ in outputs.texts]
        sentences, gained = _sentences(outputs), np.append(0, gains.cumsum())
        fluent = np.diff(gained[sentences.tokens]) > _FLUENT_GAIN * np.diff(sentences.words)
        suspects = sentences.where(~fluent.ravel())
        shuffled, odds = self._odds_of_shuffled(batch, matches, suspects, endings)
        # Each sentence of a paragraph is one more chance of a false alarm.
        margins = odds - np.log(np.bincount(sentences.rows)[shuffled.rows]) - self._least_odds
        for row, spans, margin in zip(
            shuffled.rows.tolist(), _spans(outputs, shuffled), margins, strict=True
        ):
            if margin > 0 and row not in matches.unchanged and not _has_gaps(outputs.texts[row]):
                flags[row].append(_flag(spans, margin))
        return flags

    def _odds_of_shuffled(
        self, batch: Batch, matches: Matches, sentences: _Sentences, endings: Ints
    ) -> tuple[_Sentences, Floats]:
        """The sentences that their endings do not clear, and their odds in natural logs."""
        written = list(map(_written_words, _spans(matches.output.scanned, sentences)))
        sizes = sizes_of(written)
        fit = (sizes >= _FEWEST_WORDS) & (sizes <= 2 * _MOST_WORDS)
        sentences, written = sentences.where(fit), list(compress(written, fit))
        if not written:
            return sentences, np.zeros(0)
        steps = _Steps(sentences, written)
        log10 = steps.log10(self._endings, endings)
        odd = steps.odds(log10) <= _FLUENT_ODDS
        log10 = _ENDINGS_WEIGHT * log10[odd.repeat(sizes[fit] ** 2)]
        sentences, written = sentences.where(odd), list(compress(written, odd))
        if not written:
            return sentences, np.zeros(0)
        steps = _Steps(sentences, written)
        if self._stems:
            stems = layer_ids(self._stems, self._language, "stem")(batch.shared(output_tokens)[0])
            log10 += _STEMS_WEIGHT * steps.log10(self._stems, stems)
        links = sure_links(matches, *sentences.words.T)
        places = matches.source.content.cumsum()[links.originals]
        each = np.split(places, links.stretches.searchsorted(np.arange(1, len(written))))
        return sentences, -_MODELS_WEIGHT * steps.odds(log10) - np.array(list(map(_odds_of_jumps, each)))


def _sentences(outputs: ScannedTexts) -> _Sentences:
    """One that is too short to judge joins its neighbour, and one that is too long is cut."""
    bounds, breaks = outputs.bounds.tolist(), np.flatnonzero(outputs.after_stop)
    cuts = [0]
    for cut, row in zip(breaks.tolist(), outputs.rows[breaks].tolist(), strict=True):
        if min(cut - max(cuts[-1], bounds[row]), bounds[row + 1] - cut) > _FEWEST_WORDS:
            cuts.append(cut)
    edges = np.sort(bounds + cuts)
    sizes = np.diff(edges)
    counts = -(-sizes // _MOST_WORDS) * (sizes >= _FEWEST_WORDS)
    whole, pieces = owners_of(counts)[:, None], ranges(np.zeros_like(counts), counts)[:, None] + [0, 1]
    words = edges[whole] + pieces * sizes[whole] // counts[whole]
    rows, token_bounds = outputs.rows[words[:, 0]], bounds_of(outputs.token_counts)
    tokens = (token_bounds[outputs.rows] + outputs.places).take(words, mode="clip")
    ends_text = words[:, 1] == outputs.bounds[rows + 1]
    tokens[ends_text, 1] = token_bounds[rows[ends_text] + 1]
    return _Sentences(rows, words, tokens)


def _spans(outputs: ScannedTexts, sentences: _Sentences) -> Iterator[list[Span]]:
    """Those of each sentence's tokens."""
    own = sentences.tokens - bounds_of(outputs.token_counts)[sentences.rows, None]
    for row, (start, stop) in zip(sentences.rows.tolist(), own.tolist(), strict=True):
        yield outputs.texts[row].spans[start:stop]


def _has_gaps(text: Analysis) -> bool:
    """Whether placeholders were taken out, which leaves even a sound sentence out of joint."""
    return bool(placeholders(text.text))


def _written_words(spans: Sequence[Span]) -> list[int]:
    """The sizes of the runs of tokens with no space between them, such as a word and its comma."""
    starts = [place for place, (before, span) in enumerate(pairwise(spans), 1) if before[1] < span[0]]
    return [stop - start for start, stop in pairwise([0, *starts, len(spans)])]


def _odds_of_jumps(links: Ints) -> float:
    """The log odds of the order of the words' counterparts: neighbours tend to stay so in translation."""
    if len(links) < 3:
        return 0.0
    chances = _JUMPS.take(links - links[:, None] + len(_JUMPS) // 2, mode="clip")
    np.fill_diagonal(chances, 0)
    chances /= chances.sum(1, keepdims=True)
    return float(_odds_over_chance(chances.diagonal(1) * (len(links) - 1), _ODD_JUMP).sum())


def _odds_over_chance(ratios: Floats, least: float) -> Floats:
    return np.log(least + (1 - least) * ratios)


def _flag(spans: Sequence[Span], margin: float) -> Flag:
    start, end = spans[0][0], spans[-1][1]
    severity = float(np.interp(margin, *_SEVERITY_BY_MARGIN))
    return Flag(FLAG, start, end, "translation", "the words are out of order", severity, "fluency", "major")
