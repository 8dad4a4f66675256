"""`foreign_text` again: what a chatbot says before or after its translation."""

from collections.abc import Iterator
from functools import lru_cache

import regex

from parakh.analysis import Analysis
from parakh.scoring import Flag
from parakh_plugins.checks.pair import Pair, quoted
from parakh_plugins.coverage.reading import Reader

_CLAUSE = regex.compile(
    r"[^\s:\p{Sentence_Terminal}][^\n:(\p{Sentence_Terminal}]*+[:\p{Sentence_Terminal})]*+"
)
# How far from either end of the text a remark may begin, in clauses.
_REACH = 3
_PACKS_REMEMBERED = 16


def remarks(pair: Pair) -> Iterator[Flag]:
    source, output, matcher = pair.source_text, pair.output_text, pair.matcher
    readers = (matcher.target, matcher.source) if pair.foreign else (matcher.target,)
    patterns = [_remarks_of(reader) for reader in readers]
    if not any(pattern.search(_joined(output)) for pattern in patterns):
        return
    # Where the source speaks of translating, so must its translation.
    if not matcher.source.rules.remarks or _remarks_of(matcher.source).search(_joined(source)):
        return
    clauses = list(_CLAUSE.finditer(output.cleaned))
    extra = min(_REACH, len(clauses) - len(_CLAUSE.findall(source.cleaned)))

    def is_remark(clause: regex.Match[str]) -> bool:
        words = _joined(output.language.analyze(clause[0]))
        return any(pattern.search(words) for pattern in patterns)

    if extra > 0 and len(clauses) > 1:
        before = [clause for clause in clauses[: min(extra, len(clauses) - 1)] if is_remark(clause)]
        after = [clause for clause in clauses[max(1, len(clauses) - extra) :] if is_remark(clause)]
        if before:
            yield _flag(output, clauses[0].start(), before[-1].end())
        if after := [clause for clause in after if clause not in before]:
            yield _flag(output, after[0].start(), clauses[-1].end())


@lru_cache(_PACKS_REMEMBERED)
def _remarks_of(reader: Reader) -> regex.Pattern[str]:
    """Matches any of a pack's remarks in `_joined` text."""
    phrases = (" ".join(reader.language.analyze(remark).words) + " " for remark in reader.rules.remarks)
    patterns = [regex.escape(phrase.removesuffix(" - ")) for phrase in phrases if phrase.strip(" -")]
    return regex.compile(f" (?:{'|'.join(patterns)})" if patterns else "(?!)")


def _joined(text: Analysis) -> str:
    return f" {' '.join(text.words)} "


def _flag(output: Analysis, start: int, end: int) -> Flag:
    remark = output.cleaned[start:end].rstrip()
    start, end = output.original_span(start, start + len(remark))
    return Flag(
        "foreign_text", start, end, detail=f"{quoted(remark)} is a remark, not part of the translation"
    )
