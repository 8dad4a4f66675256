"""`negation`: a negation that is lost, or added."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from parakh.plugin import Flag
from parakh_plugins.matching.matcher import MatchedSide, Matches
from parakh_plugins.scorers.checks.concept_text import ConceptText
from parakh_plugins.scorers.checks.concepts import ConceptMention

_CREDIT_OF_A_MATCH = 0.75
_LEAST_SHARE = 0.02
_SCOPE = 3
"""How many tokens may lie between a negation and the word that it negates."""
# Where both sentences are negative, raters take about a tenth off for one negation more or less.
_SHARE_IF_BOTH_NEGATIVE = 0.3


class _Side(NamedTuple):
    text: ConceptText
    matched: MatchedSide
    row: int
    translations: Mapping[str, Mapping[str, float]]


def negation_flags(source: ConceptText, output: ConceptText, matches: Matches, row: int) -> Iterator[Flag]:
    plain = any(one.sure for text in (source, output) for one in text.negations)
    if plain and source.lexicon.knows_negation and output.lexicon.knows_negation:
        lexicon = matches.matcher.lexicon
        given = _Side(source, matches.source, row, lexicon.forward if lexicon else {})
        found = _Side(output, matches.output, row, lexicon.backward if lexicon else {})
        yield from _unanswered(given, found, "the negation {} is lost")
        yield from _unanswered(found, given, "the negation {} is not in the source")


def _unanswered(own: _Side, other: _Side, detail: str) -> Iterator[Flag]:
    """A flag on each sentence that has more plain negations than the other text can stand for.

    A word that is only negative in sense, such as *unable*, answers a plain negation unless it translates
    something else.
    """
    text, others = own.text, other.text.negations_by_sentence
    for sentence, mine in text.negations_by_sentence.items():
        near = text.counterparts(sentence, other.text)
        theirs = [one for each in near for one in others.get(each, ())]
        plain, answers = [one for one in mine if one.sure], [one for one in theirs if one.sure]
        if len(plain) <= len(answers):
            continue
        spare = sum(not one.sure and _may_answer(one, other, plain, text) for one in theirs)
        if answers:
            # One negation covers both sides of an "or", where another language repeats it.
            spare += sum(other.text.sentence(one) in near for one in other.text.alternatives)
        else:
            spare -= sum(not one.sure and _is_free(one, own) for one in mine)
        if len(plain) > len(answers) + max(spare, 0):
            places = [one.first / len(other.text.text) for one in answers]
            furthest = max(
                plain, key=lambda one: min((abs(one.first / len(text.text) - at) for at in places), default=0)
            )
            flag = text.flag("negation", furthest, detail)
            yield replace(flag, level="major", severity=_SHARE_IF_BOTH_NEGATIVE) if answers else flag


def _may_answer(
    word: ConceptMention, side: _Side, negations: Sequence[ConceptMention], text: ConceptText
) -> bool:
    """Whether a word of negative sense has no counterpart, or has one where `text` has a negation."""
    # The counterpart of a word that the lexicon saw only once, such as "unconfirmed", is a guess.
    if _is_free(word, side) or not side.text.lexicon.is_known(side.text.text.words[word.first]):
        return True
    translations = side.translations.get(side.text.text.stems[word.first], {})
    # A conjunction such as "unless" matches one that may stand a whole clause before its negation.
    if next(iter(translations), "") in text.text.language.manifest.common_words:
        return True
    stems = text.text.stems
    negated = {
        stem for one in negations for stem in stems[max(one.first - _SCOPE, 0) : one.last + 1 + _SCOPE]
    }
    return any(translations.get(stem, 0) >= _LEAST_SHARE for stem in negated)


def _is_free(word: ConceptMention, side: _Side) -> bool:
    """Whether nothing in the other text is known to translate it, as is so of any phrase or function word."""
    if word.first < word.last:
        return True
    return dict(side.matched.credits(side.row)).get(word.first, 0) < _CREDIT_OF_A_MATCH
