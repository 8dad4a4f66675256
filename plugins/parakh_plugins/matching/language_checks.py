"""`untranslated` and `wrong_language`: the output is not in the language that was asked for."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import regex

from parakh.plugin import Flag
from parakh.plugin.arrays import Bools, Tokens, WordTable
from parakh.plugin.packs import script_of
from parakh_plugins.matching.check import Check, MatchedPair
from parakh_plugins.matching.copies import words_to_translate
from parakh_plugins.matching.matcher import Matches
from parakh_plugins.matching.words import WordScanner

CAPS = {"untranslated": 5.0, "wrong_language": 5.0}
OVERRULES = dict.fromkeys(CAPS, ("unrelated",))

# In one script, a real translation shares names and many nouns with its source.
_MOST_SHARED = 0.8
_MOST_FOREIGN = 0.7
_MATCHED_NAME = 0.6
_MOST_WORDS_FOR_ONE_SIGN = 10
_MATCHED_WORD = 0.4
_PACKS_REMEMBERED = 16
# Symbols and units are in Latin or Greek letters, which have case.
_CASELESS = regex.compile(r"[\p{Lo}\d]")


def _mostly_copied(matches: Matches) -> Bools:
    output = matches.output.scanned
    return output.totals(matches.copied) > output.totals(output.features.own & ~matches.copied)


def _untranslated(pair: MatchedPair) -> Iterator[Flag]:
    vocabulary = pair.source.vocabulary
    placed = list(zip(pair.output.places, pair.output.words, strict=True))
    changed = sum([word.own and word.normal not in vocabulary for _, word in placed])
    copied = [(place, word) for place, word in placed if word.normal in vocabulary]
    wanted = words_to_translate(pair.source, pair.matcher)
    glosses = pair.enclosed if changed else set()
    left = [(place, word) for place, word in copied if word.normal in wanted and place not in glosses]
    foreign = sum(word.foreign for _, word in left)
    if foreign:
        # A line of a catalogue may be mostly a command or a list of keywords, which are rightly kept.
        grammar = any(word.normal in pair.matcher.source.recogniser.common for _, word in left)
        mostly = foreign > changed and (grammar or not changed)
    else:
        mostly = len(left) > _MOST_SHARED * (len(left) + changed)
    if mostly and len({word.normal for _, word in left}) >= len(wanted) / 2:
        yield pair.flag("untranslated", [place for place, _ in copied], "left as it is in the source")


def _have_strange_words(matches: Matches) -> Bools:
    output = matches.output.scanned
    return output.totals(output.features.foreign & ~output.features.own & ~matches.copied) > 0


def _other_script(pair: MatchedPair) -> list[Flag]:
    strange = [word for _, word in pair.foreign if not word.own and word.normal not in pair.source.vocabulary]
    own = sum(len(word.normal) for word in pair.output.words if word.own)
    foreign = sum(len(word.normal) for word in strange)
    expected = sum(len(word.normal) for word in pair.source.words)
    if foreign < _MOST_FOREIGN * (foreign + own) or own > expected / 2:
        return []
    if 3 * foreign < expected and not all(_CASELESS.match(word.form) for word in pair.output.words):
        return []  # A few letters may be a symbol, or a slip in a text that is otherwise kept as it is.
    if all(word.form.isupper() or (word.numeral and word.numeral.digits) for word in strange):
        return []  # An acronym or a unit, written another way.
    matched = pair.matches.output.share[pair.row]
    if all(word.form[0].isupper() for word in strange) and matched >= _MATCHED_NAME:
        return []  # A name that the source spells in its own script.
    script = Counter(script_of(word.form[-1]) for word in strange).most_common(1)[0][0]
    detail = f"in {script} letters, not {pair.output_text.language.manifest.script}"
    return [pair.flag("wrong_language", [place for place, _ in pair.foreign], detail)]


def _show_a_neighbour(matches: Matches) -> Bools:
    output = matches.output.scanned
    if not matches.matcher.target.language.manifest.neighbours:
        return np.zeros(len(matches.pairs), bool)
    return output.totals(_signs(matches.matcher.target)(output.words)) > 0


@lru_cache(_PACKS_REMEMBERED)
def _signs(scanner: WordScanner) -> WordTable[Bools]:
    def are_signs(tokens: Tokens) -> Bools:
        return np.array(
            [bool(scanner.recogniser.signs(word.normal)) for word in scanner.features(tokens).words], bool
        )

    return WordTable(are_signs)


def _neighbour(pair: MatchedPair) -> list[Flag]:
    # What the source has too is a name, a quotation, or else untranslated.
    words = [
        word.normal for word in pair.output.words if word.common or word.normal not in pair.source.vocabulary
    ]
    if not (neighbour := pair.matcher.target.recogniser.neighbour(words)) or _is_shared_word(pair):
        return []
    detail = f"{neighbour.name}, not {pair.output_text.language.name}"
    return [pair.flag("wrong_language", pair.output.places, detail)]


def _is_shared_word(pair: MatchedPair) -> bool:
    """Whether the one sign of a neighbour is also a word of this language, or a name from the source."""
    side, signs = pair.matches.output, pair.matcher.target.recogniser.signs
    marked = {word.normal: place for place, word in enumerate(pair.output.words) if signs(word.normal)}
    places = [side.scanned.part(pair.row).start + place for place in marked.values()]
    is_long = len(pair.output.words) > _MOST_WORDS_FOR_ONE_SIGN
    return len(places) == 1 and (is_long or bool(side.credit[places[0]] >= _MATCHED_WORD))


UNTRANSLATED = Check(
    "untranslated", _mostly_copied, _untranslated, "accuracy/untranslated", "critical", final=True
)
OTHER_SCRIPT = Check(
    "wrong_language", _have_strange_words, _other_script, "non-translation", "critical", final=True
)
NEIGHBOUR = Check("wrong_language", _show_a_neighbour, _neighbour, "non-translation", "critical", final=True)
