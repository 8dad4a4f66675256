"""`names`: a name that is replaced by another, lost or invented.

Capitals show the names, on whichever side has them. A name's counterpart sounds like it, or is its
translation in the bilingual lexicon. A name without one is replaced if the other text has a *stray*:
a word that is like a name, and has no counterpart either.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from parakh.plugin import Flag
from parakh.plugin.arrays import Bools
from parakh_plugins.bilingual.lexicon import BilingualLexicon
from parakh_plugins.matching.check import Check, MatchedPair, doubtful, quoted
from parakh_plugins.matching.credit import REACH
from parakh_plugins.matching.matcher import MatchedSide, Matcher, Matches
from parakh_plugins.matching.phonetic_distance import PhoneticDistance
from parakh_plugins.matching.sounds import romanise
from parakh_plugins.scorers.checks.name_text import NameText
from parakh_plugins.scorers.checks.name_words import Kind, NameLexicon, Pronouncer

# The greatest phonetic distance of a counterpart: of any word, of one like a name, and of a stray.
_SAME, _SIMILAR, _RECOGNISABLE = 0.18, 0.3, 0.38
_CREDIT_OF_A_MATCH, _CREDIT_OF_A_LIKENESS = 0.75, 0.7
_LEAST_SHARE_MATCHED = 0.2
# In sounds.
_SHORTEST_PART, _SHORTEST_INNER_NAME = 4, 6
_COUNT_OF_A_HOUSEHOLD_NAME = 120
# Where the lexicon does not know both names, the row goes to review but its score falls little.
_SHARE_IF_UNKNOWN = 0.15
_MATCHERS_REMEMBERED = 16


def _have_unmatched_names(matches: Matches) -> Bools:
    if not matches.matcher.lexicon:
        return np.zeros(len(matches.pairs), bool)
    comparer = _comparer(matches.matcher, matches.matcher.lexicon)
    # Where next to nothing is matched, names are not what is wrong.
    related = np.fmax(matches.source.share, matches.output.share) >= _LEAST_SHARE_MATCHED
    in_source = _unmatched_names(matches.source, related, comparer.source)
    return in_source | _unmatched_names(matches.output, related, comparer.target)


def _unmatched_names(side: MatchedSide, rows: Bools, lexicon: NameLexicon) -> Bools:
    """Whether each of the chosen rows has a capitalised word that is like a name, and not fully matched."""
    scanned = side.scanned
    found = scanned.features.capitalised & side.content & (side.credit < 1) & rows[scanned.rows]
    if found.any():
        found[found] = lexicon.kinds.of(scanned.words[found].forms)
    return scanned.totals(found) > 0


def _names(pair: MatchedPair) -> Iterator[Flag]:
    if pair.matcher.lexicon:
        yield from _comparer(pair.matcher, pair.matcher.lexicon).flags(pair)


class _Comparer:
    """Compares the names of one pair of languages."""

    def __init__(self, matcher: Matcher, lexicon: BilingualLexicon) -> None:
        self._distance = PhoneticDistance(matcher.source_keys.sounds)
        source = Pronouncer(matcher.source, matcher.source_keys.sounds)
        target = Pronouncer(matcher.target, matcher.target_keys.sounds)
        self.source = NameLexicon(source, target, lexicon.forward, self._distance)
        self.target = NameLexicon(target, source, lexicon.backward, self._distance)

    def flags(self, pair: MatchedPair) -> Iterator[Flag]:
        source = NameText(pair.matches.source, pair.row, self.source, "source")
        output = NameText(pair.matches.output, pair.row, self.target, "translation")
        used: dict[NameText, set[int]] = {source: set(), output: set()}
        for own, other in ((source, output), (output, source)):
            for name in self._missing(own, other, used[own]):
                strays = [there for there in self._strays(name[0], own, other) if there not in used[other]]
                if replacement := self._replacement(name, own, strays, other):
                    used[other].update(replacement)
                    old, new = (name, replacement) if own is source else (replacement, name)
                    detail = f"{{}} where the source has {quoted(source.quote(old[0], old[-1]))}"
                    flag = pair.flag("names", (output.places[at] for at in new), detail)
                    known = min(max(map(own.kind, name)), max(map(other.kind, replacement))) is Kind.RESPELLED
                    yield flag if known else replace(flag, severity=_SHARE_IF_UNKNOWN)
                elif not strays and _is_surely_whole(name, own):
                    detail = "{} is missing" if own is source else "{} is not in the source"
                    yield doubtful(pair.flag("names", (own.places[at] for at in name), detail, own.side))

    def _missing(self, own: NameText, other: NameText, used: set[int]) -> list[list[int]]:
        """The names without a counterpart, each as its words."""
        names: list[list[int]] = []
        for at, (word, credit) in enumerate(zip(own.words, own.credit, strict=True)):
            if credit < 1 and word.form[0].isupper() and at not in used and self._is_missing(at, own, other):
                if names and own.places[names[-1][-1]] + 1 == own.places[at]:
                    names[-1].append(at)
                else:
                    names.append([at])
        return names

    def _is_missing(self, at: int, own: NameText, other: NameText) -> bool:
        """Whether a word is a name and has no counterpart. The cheapest tests come first."""
        if not own.kind(at) or _least_stray(at, own) > Kind.RESPELLED:
            return False
        form, near = own.words[at].form, own.near(at, other, 2 * REACH)
        if other.has_stem(near, translations := own.lexicon.translations(form).keys()):
            return False
        # A match earns both words about the same credit, so the search is short if it starts there.
        for there in sorted(near, key=lambda there: abs(other.credit[there] - own.credit[at])):
            # An ordinary word often has two or three of a name's consonants, so it must be closer.
            free = other.credit[there] < 1 and not other.words[there].common
            if self._sound_alike(_SIMILAR if free else _SAME, at, own, there, other) and (
                not free or self._sound_alike(_SAME, at, own, there, other) or other.kind(there)
            ):
                return False
        # Stemmers know few names, so a translation may stand here with an ending.
        translated = (other.lexicon.pronounce(stem)[0] for stem in translations)
        sounds = [*own.lexicon.related(form), *(one for one in translated if len(one) >= _SHORTEST_PART)]
        words = [other.sounds(there)[0] for there in near]
        if self._distance.within(_SAME, sounds, words):
            return False
        return not self._is_inside(own.sounds(at)[0], words)

    def _is_inside(self, name: str, words: list[str]) -> bool:
        """Whether the name may be a later part of a compound. A short one would be found by chance."""
        parts = [word[at:] for word in words for at in range(_SHORTEST_PART, len(word) - len(name) + 2)]
        return len(name) >= _SHORTEST_INNER_NAME and self._distance.within(_SAME, [name], parts)

    def _strays(self, at: int, own: NameText, other: NameText) -> Iterator[int]:
        unmatched = (one for one in own.near(at, other, REACH) if other.credit[one] < _CREDIT_OF_A_MATCH)
        for there in other.like_names(unmatched):
            near = other.near(there, own, 2 * REACH)
            if not own.has_stem(near, other.lexicon.translations(other.words[there].form).keys()) and not any(
                self._sound_alike(_SIMILAR if own.credit[here] < 1 else _SAME, here, own, there, other)
                for here in near
                if not own.words[here].common
            ):
                yield there

    def _replacement(self, name: list[int], own: NameText, strays: list[int], other: NameText) -> list[int]:
        """The strays that stand for the name, if there is evidence enough that they are another name."""
        if not strays or all(any(self._may_be(at, own, there, other) for there in strays) for at in name):
            return []
        least = min(_least_stray(at, own) for at in name)
        place = name[0] * len(other.words) / len(own.words)
        best = max(strays, key=lambda there: (other.kind(there), -abs(there - place)))
        if other.kind(best) < least:
            return []
        return [there for there in strays if abs(other.places[there] - other.places[best]) < len(name)]

    def _may_be(self, at: int, own: NameText, there: int, other: NameText) -> bool:
        """Whether a stray may be the name after all: oddly pronounced, or an acronym written out."""
        if own.is_acronym(at):
            words = [other.words[there].normal, *other.lexicon.translations(other.words[there].form)]
            if any(romanise(word)[:1] in own.words[at].normal for word in words):
                return True
        if self._distance.within(_SIMILAR, own.lexicon.related(own.words[at].form), other.sounds(there)[:1]):
            return True
        return self._sound_alike(_RECOGNISABLE, at, own, there, other)

    def _sound_alike(self, limit: float, at: int, own: NameText, there: int, other: NameText) -> bool:
        """Either text may write as one word what the other has as two."""
        names, words = own.sounds(at), other.sounds(there)
        if len(words[0]) > len(names[0]):
            if len(names[0]) >= _SHORTEST_PART and names[0] in words[0]:
                return True
            if own.is_capitalised(at - 1):
                names += (own.sounds(at - 1)[0] + names[0],)
            if own.is_capitalised(at + 1):
                names += (names[0] + own.sounds(at + 1)[0],)
        elif there + 1 < len(other.words):
            words += (words[0] + other.sounds(there + 1)[0],)
        return self._distance.within(limit, names, words)


_comparer = lru_cache(_MATCHERS_REMEMBERED)(_Comparer)


def _least_stray(at: int, text: NameText) -> int:
    """The `Kind` that a word's replacement must be: the more doubt that the word is a name, the higher."""
    slight = (text.kind(at) is Kind.UNKNOWN) + text.needs_capital(at) + text.is_heading
    # A name on everyone's lips, such as that of the country, often goes without saying.
    familiar = text.lexicon.count(text.words[at].form) >= _COUNT_OF_A_HOUSEHOLD_NAME
    # A word with nearly the name's consonants may well be the name.
    resembled = text.credit[at] >= _CREDIT_OF_A_LIKENESS
    return max(Kind.RESPELLED if familiar or resembled else Kind.UNKNOWN, slight + 2 * text.is_acronym(at))


def _is_surely_whole(name: list[int], text: NameText) -> bool:
    """Whether these words are a known name, and all of it. Part of a name is often left out."""
    known = any(text.kind(at) is Kind.RESPELLED and _least_stray(at, text) == Kind.UNKNOWN for at in name)
    opening = text.needs_capital(name[0])
    return known and not (opening or text.continues_name(name[0], -1) or text.continues_name(name[-1], 1))


NAMES = Check("names", _have_unmatched_names, _names, "accuracy/mistranslation", "major")
