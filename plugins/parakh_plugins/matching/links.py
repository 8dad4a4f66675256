"""Tells which source word each word of a translation stands for, where that is plain."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from parakh.plugin import Rendering
from parakh.plugin.arrays import Ints, owners_of, ranges
from parakh_plugins.matching.credit import REACH
from parakh_plugins.matching.keys import equal_pairs, within
from parakh_plugins.matching.match_keys import KeyMaker
from parakh_plugins.matching.matcher import MatchedSide, Matches
from parakh_plugins.matching.texts import ScannedTexts

_LEAST_CREDIT = 0.5


class Links(NamedTuple):
    """Content words of outputs, in order, and their counterparts, as places among all the batch's words."""

    stretches: Ints
    """The stretch of an output that each is in."""
    rendered: Ints
    originals: Ints


def renderings(matches: Matches) -> Iterator[Rendering]:
    """The words that translate each other. A name or term has a capital, or keeps its sound."""
    source, output, matcher = matches.source.scanned, matches.output.scanned, matches.matcher
    counts = -(-output.sizes // (2 * REACH))
    rows = owners_of(counts)
    starts = output.bounds[rows] + 2 * REACH * ranges(np.zeros_like(counts), counts)
    links = sure_links(matches, starts, np.minimum(starts + 2 * REACH, output.bounds[rows + 1]))
    _, same, uses = np.unique(
        within(links.stretches, links.originals), return_inverse=True, return_counts=True
    )
    kept = (uses[same] == 1) & ~source.features.numeral[links.originals]
    rendered, originals = links.rendered[kept], links.originals[kept]
    rows = output.rows[rendered]
    opens_sentence = (originals == source.bounds[rows]) | source.after_stop[originals]
    named = source.features.capitalised[originals] & ~opens_sentence
    for row, original, word, is_named, sound, other_sound in zip(
        *(values.tolist() for values in (rows, source.places[originals], output.places[rendered], named)),
        _skeletons(source, originals, matcher.source_keys),
        _skeletons(output, rendered, matcher.target_keys),
        strict=True,
    ):
        spans = source.texts[row].spans[original], output.texts[row].spans[word]
        yield Rendering(row, *spans, is_named or sound == other_sound)


def sure_links(matches: Matches, starts: Ints, stops: Ints) -> Links:
    """The links in some stretches of outputs. A word with no counterpart, or with several, is left out."""
    source, output, matcher = matches.source.scanned, matches.output.scanned, matches.matcher
    rows = output.rows[starts]
    scale, margins = source.sizes[rows] / output.sizes[rows], np.array([[-2 * REACH], [2 * REACH]])
    likely = ((np.array([starts, stops]) - output.bounds[rows]) * scale).astype(np.intp)
    nearby = source.bounds[rows] + (likely + margins).clip(0, source.sizes[rows])
    stretches, words = _content_words(matches.output, starts, stops)
    other_stretches, others = _content_words(matches.source, *nearby)
    queries = matcher.target_keys.keys(output.words[words]).queries
    postings = matcher.source_keys.keys(source.words[others]).postings
    strong = queries.items["credit"] >= _LEAST_CREDIT
    asking, offering, sought = (
        owners_of(queries.sizes)[strong],
        owners_of(postings.sizes),
        queries.items[strong],
    )
    query, posting = equal_pairs(
        within(stretches[asking], sought["key"]), within(other_stretches[offering], postings.items)
    )
    asking, credit, found = asking[query], sought["credit"][query], others[offering[posting]]
    best, first, last = np.zeros(len(words)), np.full(len(words), len(source.rows)), np.full(len(words), -1)
    np.maximum.at(best, asking, credit)
    top = credit == best[asking]
    np.minimum.at(first, asking[top], found[top])
    np.maximum.at(last, asking[top], found[top])
    sure = first == last
    return Links(stretches[sure], words[sure], first[sure])


def _content_words(side: MatchedSide, starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """For each content word of some stretches, its stretch and its place."""
    places = ranges(starts, stops - starts)
    content = side.content[places]
    return owners_of(stops - starts)[content], places[content]


def _skeletons(texts: ScannedTexts, places: Ints, keys: KeyMaker) -> list[str]:
    return keys.sounds.skeletons([word.normal for word in texts.features.words[places].tolist()])
