"""The `coverage` scorer."""

from collections.abc import Iterator, Mapping

import numpy as np

from parakh.plugin import Aligner, Batch, Column, Rendering, Scorer, Signals, Span
from parakh_plugins.matching.copies import correct_copies
from parakh_plugins.matching.links import renderings
from parakh_plugins.matching.matcher import MatchedSide, matcher_for

# At this many deviations from the usual length, `length` is a half. People mind shortness more.
_FAR_BELOW = 2.0
_FAR_ABOVE = 4.0
_LEAST_CREDIT = 0.5


class Coverage(Scorer, Aligner):
    """How much of the source and of the translation has a counterpart in the other."""

    columns: Mapping[str, Column] = {
        "source": Column("share of the source's content words that are accounted for", 0.87, 0.12),
        "translation": Column("share of the translation's content words that are accounted for", 0.85, 0.12),
        "length": Column("closeness to the usual length, from 0 to 1", 0.88, 0.16),
    }

    def prepare(self) -> None:
        self._matcher = matcher_for(self)

    def score(self, batch: Batch) -> Signals:
        matcher = self._matcher
        matches = matcher.match(batch)
        z_score, copies = matches.length.z_score, correct_copies(matches)
        length = 1 / (1 + (z_score / np.where(z_score < 0, _FAR_BELOW, _FAR_ABOVE)) ** 2)
        shares = (matches.source.share, matches.output.share) if matcher.lexicon else (np.nan, np.nan)
        found = zip(self.columns, (*shares, length), strict=True)
        columns = {name: np.where(copies, 1.0, values) for name, values in found}
        if not (batch.explain and matcher.lexicon):
            return Signals(columns)
        unmatched = [[] if copy else _unmatched(matches.source, row) for row, copy in enumerate(copies)]
        return Signals(columns, unmatched=unmatched)

    def renderings(self, batch: Batch) -> Iterator[Rendering]:
        return renderings(self._matcher.match(batch))


def _unmatched(sources: MatchedSide, row: int) -> list[Span]:
    spans = sources.scanned.texts[row].spans
    return [spans[place] for place, credit in sources.credits(row) if credit < _LEAST_CREDIT]
