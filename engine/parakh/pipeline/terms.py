"""Notes how each output renders the words of its source, from the matches that scoring has made."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from parakh.packs.analysis import Analysis, Span
from parakh.plugin import Aligner, Batch, Scorer, Segment, pairs

_START, _END = itemgetter(0), itemgetter(1)


class TermUse(NamedTuple):
    """Some words of a source and their rendering, each as written and as stems."""

    source: str
    source_stems: str
    rendering: str
    rendering_stems: str
    is_term: bool


def term_uses(scorers: Iterable[Scorer], segments: Sequence[Segment], batch: Batch) -> list[list[TermUse]]:
    """Those of each output of the segments. `batch` holds the ones that were scored."""
    aligners = [scorer for scorer in scorers if isinstance(scorer, Aligner) and batch]
    # Two aligners may find the same words.
    found = {one[:3]: one for aligner in aligners for one in aligner.renderings(batch.prose)}
    by_row = defaultdict(list)
    for row, span, other_span, is_term in found.values():
        source, output = batch.pairs[row]
        if source.prose.forms and output.prose.forms:
            by_row[row].append(
                TermUse(*_words(source.prose, span), *_words(output.prose, other_span), is_term)
            )
    by_pair = {batch.pairs[row]: uses for row, uses in by_row.items()}
    return [by_pair.get(pair, []) for pair in pairs(segments)]


def _words(text: Analysis, span: Span) -> tuple[str, str]:
    first, last = bisect_right(text.spans, span[0], key=_END), bisect_left(text.spans, span[1], key=_START)
    return text.text[slice(*span)], " ".join(text.stems[first:last])
