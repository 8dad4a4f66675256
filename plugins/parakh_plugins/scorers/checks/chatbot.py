"""`refusal` and `answer`: a chatbot replies to the source, and does not translate it."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import regex

from parakh.plugin import Analysis, Flag, Language
from parakh.plugin.arrays import Bools, Tokens, WordTable
from parakh.plugin.packs import Remark, RuleFile
from parakh_plugins.matching.check import Check, MatchedPair, doubtful
from parakh_plugins.matching.keys import among
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.rules import CHECKS, CheckRules
from parakh_plugins.scorers.checks.finder import Mention, PhraseFinder
from parakh_plugins.scorers.checks.patterns import read_phrases

CAPS = {"refusal": 10.0, "answer": 40.0}

_REFUSAL_CUES = ("apology", "inability", "task", "assistant")
# Every refusal has a cue of one of these kinds. Those of inability are made of too common words.
_TELLING_CUES = ("apology", "task", "assistant")
_ALL_CUES = (*_REFUSAL_CUES, "opener", "label", "question")
_LANGUAGES_REMEMBERED = 32
_POORLY_MATCHED = 0.5
# A longer one is often rhetorical, and may be put as a statement.
_LONGEST_PLAIN_QUESTION = 15
_QUESTION_MARK = regex.compile(r"[?？؟]")
_ONE_QUESTION = regex.compile(r"[^\p{Sentence_Terminal}]++[?？؟]\s*+")
_STATEMENT_END = regex.compile(r"[\p{Sentence_Terminal}|]\s*+$")


class CheckRuleFile(CheckRules, RuleFile):
    """`checks.yaml`, as `lang check` tests it."""

    def run_examples(self, language: Language) -> Iterator[Remark | None]:
        """Each sentence must have just the cues listed, leaving aside patterns in brackets."""
        for sentence, expected in self.chatbot.examples.items():
            text = language.analyze(sentence)
            found = (kind for kind in _ALL_CUES if any(one.sure for one in find_cues(text, kind)))
            got, wanted = (", ".join(sorted(set(kinds))) or "no cue" for kinds in (found, expected))
            yield None if got == wanted else Remark(f"{sentence} has {got}, not {wanted}", sentence.place)


def find_cues(text: Analysis, *kinds: str) -> list[Mention[str]]:
    """The cues of these kinds, from the pack of the text's language."""
    return [mention for kind in kinds for mention in _cues(text.language).finder.find(text, kind)]


class _Cues:
    """What a chatbot says in one language."""

    def __init__(self, language: Language) -> None:
        rules = language.read(CHECKS, CheckRules).chatbot
        entries = [(kind, entry) for kind in _ALL_CUES for entry in getattr(rules, kind)]
        phrases = read_phrases(language, (entry for _, entry in entries))
        listed = [(kind, kind, phrase) for (kind, _), phrase in zip(entries, phrases, strict=True)]
        telling = (phrase for kind, _, phrase in listed if kind in _TELLING_CUES and phrase.sure)
        self._patterns = {pattern for phrase in telling for word in phrase.words for pattern in word}
        self._language = language
        self.finder = PhraseFinder(language, listed)
        self.are_telling = WordTable(self._are_telling)

    def _are_telling(self, tokens: Tokens) -> Bools:
        fits = self.finder.fits(list(map(self._language.normaliser.word, tokens.forms)))
        return ~np.fromiter(map(self._patterns.isdisjoint, fits), bool)


_cues = lru_cache(_LANGUAGES_REMEMBERED)(_Cues)


def _may_be_refusals(matches: Matches) -> Bools:
    side, output = matches.output, matches.output.scanned
    is_cue = side.content & (side.credit < _POORLY_MATCHED)
    is_cue[is_cue] = _cues(matches.matcher.target.language).are_telling(output.words[is_cue])
    is_matched = np.minimum(matches.source.share, side.share) >= _POORLY_MATCHED
    # One in the source's language has that language's words of grammar.
    common = np.fromiter(map(hash, matches.matcher.source.recogniser.common), np.int64)
    grammar = output.totals(among(output.features.keys, common) & side.content)
    return (output.totals(is_cue) > is_matched) | (grammar > 0)


def _refusal(pair: MatchedPair) -> Iterator[Flag]:
    source, output = pair.source_text, pair.output_text
    readings = [output]
    if source.language.script_letter.search(output.cleaned):
        readings.append(source.language.analyze(output.cleaned))
    cues = ({one.label for one in find_cues(text, *_REFUSAL_CUES) if one.sure} for text in readings)
    if any(_is_refusal(kinds, pair) for kinds in cues):
        yield pair.flag("refusal", pair.output.places, "a chatbot's refusal, not a translation")


def _is_refusal(cues: set[str], pair: MatchedPair) -> bool:
    """Whether enough kinds of cue are new, as they are not where the source itself apologises or refuses."""
    if cues.isdisjoint(("inability", "assistant")) or not pair.matcher.source.rules.chatbot.inability:
        return False
    new = cues - {one.label for one in find_cues(pair.source_text, *_REFUSAL_CUES)}
    shares = np.nan_to_num([side.share[pair.row] for side in (pair.matches.source, pair.matches.output)])
    # Inability and a task alone are too ordinary: "It is no help."
    is_telling = "assistant" in new or ("apology" in new and len(new) > 1)
    if shares.min() >= _POORLY_MATCHED:
        return is_telling and len(new) >= len(_REFUSAL_CUES) - 1
    return is_telling or (len(new) > 1 and shares[0] < _POORLY_MATCHED / 2)


def _lose_question_marks(matches: Matches) -> list[bool]:
    return [
        bool(_QUESTION_MARK.search(source.cleaned[-3:]) and not _QUESTION_MARK.search(output.cleaned))
        for source, output in matches.pairs
    ]


def _answer(pair: MatchedPair) -> Iterator[Flag]:
    source, output = pair.source_text, pair.output_text
    if not (_ONE_QUESTION.fullmatch(source.cleaned) and _STATEMENT_END.search(output.cleaned)):
        return
    if not (pair.output.places and pair.matcher.target.rules.chatbot.question):
        return
    if any(one.sure for one in find_cues(source, "question")) and not find_cues(output, "question"):
        flag = pair.flag("answer", pair.output.places, "the source is a question, and this is a statement")
        yield flag if len(pair.source.words) <= _LONGEST_PLAIN_QUESTION else doubtful(flag)


REFUSAL = Check("refusal", _may_be_refusals, _refusal, "non-translation", "critical", final=True)
ANSWER = Check("answer", _lose_question_marks, _answer, "accuracy/mistranslation", "major")
