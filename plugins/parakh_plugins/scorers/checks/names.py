"""`names`: a name that is replaced by another, lost or invented.

Capitals show the names, on whichever side has them. A name's counterpart sounds like it, or is its
translation in the bilingual lexicon. A name without one is replaced if the other text has a *stray*:
a word that is like a name, and has no counterpart either.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from parakh.plugin import Flag
from parakh.plugin.arrays import Bools, Ints, ranges
from parakh_plugins.bilingual.lexicon import BilingualLexicon
from parakh_plugins.matching.check import Check, MatchedPair, doubtful, quoted
from parakh_plugins.matching.credit import REACH
from parakh_plugins.matching.matcher import MatchedSide, Matcher, Matches
from parakh_plugins.matching.phonetic_distance import PhoneticDistance
from parakh_plugins.matching.sounds import romanise
from parakh_plugins.scorers.checks.name_text import NameText, may_be_name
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


def _have_suspects(matches: Matches) -> Bools:
    in_source, in_output = matches.shared(_suspects)
    return matches.source.scanned.totals(in_source) + matches.output.scanned.totals(in_output) > 0


def _suspects(matches: Matches) -> tuple[Bools, Bools]:
    """For each word of the sources, and of the outputs, whether it may be a name without a counterpart."""
    source, output = matches.source, matches.output
    if not matches.matcher.lexicon:
        return np.zeros_like(source.content), np.zeros_like(output.content)
    comparer = _comparer(matches.matcher, matches.matcher.lexicon)
    # Where next to nothing is matched, names are not what is wrong.
    related = np.fmax(source.share, output.share) >= _LEAST_SHARE_MATCHED
    return (
        comparer.suspects(related, source, comparer.source, output, comparer.target),
        comparer.suspects(related, output, comparer.target, source, comparer.source),
    )


def _names(pair: MatchedPair) -> Iterator[Flag]:
    if pair.matcher.lexicon:
        yield from _comparer(pair.matcher, pair.matcher.lexicon).flags(pair)


def _starting_alike(chosen: Ints, own: MatchedSide, other: MatchedSide) -> tuple[Ints, Ints]:
    """Each chosen word of a batch, with each word in reach that has the same first consonants."""
    rows = own.scanned.rows[chosen]
    sizes = other.scanned.sizes[rows]
    middles = (chosen - own.scanned.bounds[rows]) * sizes // own.scanned.sizes[rows]
    starts, stops = np.maximum(middles - 2 * REACH, 0), np.minimum(middles + 2 * REACH + 1, sizes)
    names, words = chosen.repeat(stops - starts), ranges(other.scanned.bounds[rows] + starts, stops - starts)
    alike = (own.onsets[names] == other.onsets[words]) & other.content[words]
    return names[alike], words[alike]


class _Comparer:
    """Compares the names of one pair of languages."""

    def __init__(self, matcher: Matcher, lexicon: BilingualLexicon) -> None:
        self._distance = PhoneticDistance(matcher.source_keys.sounds)
        source = Pronouncer(matcher.source, matcher.source_keys.sounds)
        target = Pronouncer(matcher.target, matcher.target_keys.sounds)
        self.source = NameLexicon(source, target, lexicon.forward, self._distance)
        self.target = NameLexicon(target, source, lexicon.backward, self._distance)

    def suspects(
        self, rows: Bools, own: MatchedSide, lexicon: NameLexicon, other: MatchedSide, theirs: NameLexicon
    ) -> Bools:
        """Most names plainly sound like a word that starts as they do, which spares them a full search."""
        scanned = own.scanned
        found: Bools = scanned.features.capitalised & own.content & (own.credit < 1) & rows[scanned.rows]
        if not found.any():
            return found
        found[found] = list(map(may_be_name, scanned.features.words[found]))
        names, words = _starting_alike(np.flatnonzero(found), own, other)
        forms = scanned.words[names].forms, other.scanned.words[words].forms
        for at, name, word in zip(names.tolist(), *forms, strict=True):
            if found[at] and self._distance.within(_SAME, lexicon.pronounce(name), theirs.pronounce(word)):
                found[at] = False
        found[found] = lexicon.kinds.of(scanned.words[found].forms)
        return found

    def flags(self, pair: MatchedPair) -> Iterator[Flag]:
        source, output = NameText(pair, "source", self.source), NameText(pair, "translation", self.target)
        used: dict[NameText, set[int]] = {source: set(), output: set()}
        for own, other, suspects in zip(used, reversed(used), pair.matches.shared(_suspects), strict=True):
            unused = (at for at in suspects[own.part].nonzero()[0].tolist() if at not in used[own])
            for name in self._missing(unused, own, other):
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

    def _missing(self, suspects: Iterable[int], own: NameText, other: NameText) -> list[list[int]]:
        """The names without a counterpart, each as its words."""
        names: list[list[int]] = []
        for at in suspects:
            if self._is_missing(at, own, other):
                if names and own.places[names[-1][-1]] + 1 == own.places[at]:
                    names[-1].append(at)
                else:
                    names.append([at])
        return names

    def _is_missing(self, at: int, own: NameText, other: NameText) -> bool:
        """Whether a suspect is a name and has no counterpart. The cheapest tests come first."""
        if _least_stray(at, own) > Kind.RESPELLED:
            return False
        form, near = own.words[at].form, own.near(at, other, 2 * REACH)
        if other.has_stem(near, translations := own.lexicon.translations(own.words[at].stem)):
            return False
        for there in own.likeliest_first(at, other, near):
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
        parts = (word[at:] for word in words for at in range(_SHORTEST_PART, len(word) - len(name) + 2))
        return len(name) >= _SHORTEST_INNER_NAME and self._distance.within(_SAME, [name], list(parts))

    def _strays(self, at: int, own: NameText, other: NameText) -> Iterator[int]:
        unmatched = (one for one in own.near(at, other, REACH) if other.credit[one] < _CREDIT_OF_A_MATCH)
        for there in other.like_names(unmatched):
            near = other.near(there, own, 2 * REACH)
            if not own.has_stem(near, other.lexicon.translations(other.words[there].stem)) and not any(
                self._sound_alike(_SIMILAR if own.credit[here] < 1 else _SAME, here, own, there, other)
                for here in other.likeliest_first(there, own, near)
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
            words = [other.words[there].normal, *other.lexicon.translations(other.words[there].stem)]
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
    familiar = text.lexicon.count(text.words[at].stem) >= _COUNT_OF_A_HOUSEHOLD_NAME
    # A word with nearly the name's consonants may well be the name.
    resembled = text.credit[at] >= _CREDIT_OF_A_LIKENESS
    return max(Kind.RESPELLED if familiar or resembled else Kind.UNKNOWN, slight + 2 * text.is_acronym(at))


def _is_surely_whole(name: list[int], text: NameText) -> bool:
    """Whether these words are a known name, and all of it. Part of a name is often left out."""
    known = any(text.kind(at) is Kind.RESPELLED and _least_stray(at, text) == Kind.UNKNOWN for at in name)
    opening = text.needs_capital(name[0])
    return known and not (opening or text.continues_name(name[0], -1) or text.continues_name(name[-1], 1))


NAMES = Check("names", _have_suspects, _names, "accuracy/mistranslation", "major")
