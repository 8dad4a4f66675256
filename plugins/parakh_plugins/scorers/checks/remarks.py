"""`foreign_text` again: what a chatbot puts before, after or round its translation."""

from collections.abc import Iterator

import numpy as np
import regex
from numpy.typing import ArrayLike

from parakh.plugin import Flag, Span
from parakh_plugins.matching.check import Check, MatchedPair, doubtful
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.words import WordScanner
from parakh_plugins.scorers.checks.chatbot import find_cues
from parakh_plugins.scorers.checks.finder import exact_finder

# Up to a colon or the end of the line. A short line, such as "Sure!", may come first.
_OPENING = regex.compile(r"\s*+((?:[^\n:]{1,20}+\n\s*+(?=[^\n]*:))?[^\n:]{1,200}+(?::|(?=\n)))\s*+\S")
_SENTENCE_BREAK = regex.compile(r"\p{Sentence_Terminal}\s++")
_LABEL = regex.compile(r"(?m)^[\s*#]*+(([^\n:*]{1,30}+)\**+:)[\s*]*+\S")
_EXCLAMATION = regex.compile(r"\s*+([^\n!]{1,30}+!)\s*+\S")
_QUOTE = regex.compile(r"""["“”„«»]|(?<!\w)['‘’]|['‘’](?!\w)""")
_QUOTED_WHOLE = regex.compile(r"""\s*+("[^"]++"|“[^“”]++”|'[^']++'|‘[^‘’]++’|«[^«»]++»)\s*+""")
_JSON_WHOLE = regex.compile(r"""(?s)\s*+([\[{]\s*+[{"].*["}]\s*+[\]}])\s*+""")
_LONGEST_LABEL = 12


def _may_have_margins(matches: Matches) -> ArrayLike:
    source, output = matches.source.scanned, matches.output.scanned
    texts = (text.cleaned for text in output.texts)
    has_sign = [":" in text or "\n" in text or "!" in text or text.rstrip().endswith(")") for text in texts]
    return np.logical_or(has_sign, output.totals(output.after_stop) > source.totals(source.after_stop))


def _remarks(pair: MatchedPair) -> Iterator[Flag]:
    spans = [*_phrases(pair)] or [*_labels(pair)] or [*_openers(pair)]
    for span in spans:
        yield pair.flag_span("foreign_text", span, "is a remark, not part of the translation")


def _labels(pair: MatchedPair) -> Iterator[Span]:
    """Such as "Output:", or the name of a language, at the start of a line."""
    source, output = pair.source_text, pair.output_text
    if output.cleaned.count(":") > source.cleaned.count(":"):
        names = {source.language.name.casefold(), output.language.name.casefold()}
        if not (find_cues(source, "label") or names.intersection(source.words)):
            for found in _LABEL.finditer(output.cleaned):
                if found[2].strip().casefold() in names or _is_cue(found[2], "label", pair):
                    yield found.span(1)


def _openers(pair: MatchedPair) -> Iterator[Span]:
    """Such as "Sure!"."""
    source, found = pair.source_text, _EXCLAMATION.match(pair.output_text.cleaned)
    is_new = "!" not in source.cleaned and pair.matcher.source.rules.chatbot.opener
    if found and is_new and _is_cue(found[1][:-1], "opener", pair) and not find_cues(source, "opener"):
        yield found.span(1)


def _is_cue(text: str, kind: str, pair: MatchedPair) -> bool:
    """Whether the whole of the text is one cue, in either language."""
    readings = (one.language.analyze(text) for one in (pair.output_text, pair.source_text))
    return any(
        cue.sure and (cue.first, cue.last) == (0, len(reading) - 1)
        for reading in readings
        for cue in find_cues(reading, kind)
    )


def _phrases(pair: MatchedPair) -> Iterator[Span]:
    source, output, matcher = pair.source_text, pair.output_text, pair.matcher
    for start, end in _margins(output.cleaned, source.cleaned):
        # Where the source speaks of translating, so must its translation.
        said = _has_remark(output.cleaned[start:end], matcher.target, matcher.source)
        if said and matcher.source.rules.remarks and not _has_remark(source.cleaned, matcher.source):
            yield start, end


def _margins(output: str, source: str) -> Iterator[Span]:
    """Where a remark could be: an opening, or a last line, bracket or sentence that the source lacks."""
    if opening := _OPENING.match(output):
        yield opening.span(1)
    output, source = output.rstrip(), source.strip()
    if output.lstrip().count("\n") > source.count("\n"):
        yield len(output) - len(output.rpartition("\n")[2].lstrip()), len(output)
    elif output.endswith(")") and output.count("(") > source.count("("):
        yield output.rindex("("), len(output)
    elif len(breaks := list(_SENTENCE_BREAK.finditer(output))) > len(_SENTENCE_BREAK.findall(source)):
        start = breaks[-1].end()
        if not opening or opening.end(1) <= start:
            yield start, len(output)


def _has_remark(text: str, *scanners: WordScanner) -> bool:
    finders = ((exact_finder(one.language, tuple(one.rules.remarks)), one.language) for one in scanners)
    return any(finder.find(language.analyze(text)) for finder, language in finders)


def _start_with_signs(matches: Matches) -> list[bool]:
    return [text.cleaned.lstrip()[:1] in "\"“'‘«[{" for text in matches.output.scanned.texts]


def _wrapping(pair: MatchedPair) -> Iterator[Flag]:
    source, output = pair.source_text.cleaned, pair.output_text.cleaned
    if not _QUOTE.search(source):
        if found := _QUOTED_WHOLE.fullmatch(output):
            flag = pair.flag_span("foreign_text", found.span(1), "is in quotes, and the source is not")
            # A translator may rightly put a whole sentence of speech in quotes.
            yield doubtful(flag) if len(pair.source.words) > _LONGEST_LABEL else flag
        elif found := _JSON_WHOLE.fullmatch(output):
            yield pair.flag_span("foreign_text", found.span(1), "is wrapped in JSON")


REMARKS = Check("foreign_text", _may_have_margins, _remarks, "accuracy/addition", "major")
WRAPPING = Check("foreign_text", _start_with_signs, _wrapping, "accuracy/addition", "major")
