"""Language identification, by script and by the marker words that each pack lists."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, zip_longest

import regex

from parakh.packs.language import Language
from parakh.packs.manifest import Neighbour, is_script
from parakh.support.errors import ParakhError
from parakh.support.memo import Memo
from parakh.text.clean import clean
from parakh.text.literals import split_prose

_WORDS_REMEMBERED = 5_000
# A word listed for a neighbour counts twice as much as an affix or a common word, which are weaker
# evidence: an ending also occurs in names, and a common word may be shared with the neighbour.
_WHOLE_WORD = 2
_CLEAR_LEAD = 1.5
_MAX_WORDS_PER_TEXT = 40
_PLAIN_WORD = regex.compile(r"(?<!\S)[\p{Ps}\p{Quotation_Mark}]?(\p{L}[\p{L}\p{M}]*+)\p{P}*+(?!\S)")


class NoPackError(ParakhError):
    """The text is plainly in a language that has no pack."""


@cache
def script_of(letter: str) -> str:
    """The name of a letter's script, for people: the first word or two of its Unicode name."""
    words = unicodedata.name(letter, "unknown").split()[:2]
    name = " ".join(words) if is_script("_".join(words)) else words[0]
    return name if name == "CJK" else name.title()


class Recogniser:
    """Distinguishes a language from its neighbours (others in the same script), using only its own pack.

    In a neighbour's word list, `-ने` stands for an ending and `-ळ-` for letters anywhere in a word.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self.common = frozenset(map(language.normaliser.word, language.manifest.common_words))
        neighbours = language.manifest.neighbours.items()
        self._listed = {code: _Markers(neighbour.words, language) for code, neighbour in neighbours}
        self._all = _Markers([word for _, neighbour in neighbours for word in neighbour.words], language)
        self.signs = Memo(self._marker_weights, _WORDS_REMEMBERED).__getitem__
        """For a normalised word, its weight as evidence of each neighbouring language, by code."""

    def own_words(self, words: Sequence[str]) -> int:
        """How many of these normalised words are common words of the language."""
        return sum(map(self.common.__contains__, words))

    def neighbour(self, words: Sequence[str]) -> Neighbour | None:
        """The neighbour that these normalised words are in, if they are not in the language itself."""
        weights: Counter[str] = Counter()
        for signs in filter(None, map(self.signs, words)):
            weights.update(signs)
        for code, weight in weights.most_common(1):
            if weight >= _WHOLE_WORD and weight > self.own_words(words):
                return self.language.manifest.neighbours[code]
        return None

    def _marker_weights(self, word: str) -> dict[str, int]:
        if word in self.common or not self._all.weigh(word):
            return {}
        return {code: weight for code, signs in self._listed.items() if (weight := signs.weigh(word))}


_recogniser = lru_cache(16)(Recogniser)


class _Markers:
    """The words, prefixes, suffixes and substrings that a pack lists as markers of one neighbour."""

    def __init__(self, entries: Sequence[str], language: Language) -> None:
        def parts(after_letters: bool, before_letters: bool) -> tuple[str, ...]:
            kind = after_letters, before_letters
            found = (one.strip("-") for one in entries if (one.startswith("-"), one.endswith("-")) == kind)
            spell = language.normaliser.letters if any(kind) else language.normaliser.word
            return tuple(map(spell, filter(None, found)))

        self._beginnings, self._endings = parts(False, True), parts(True, False)
        self._insides = parts(True, True)
        self._whole = {*parts(False, False), *self._beginnings, *self._endings, *self._insides}

    def weigh(self, word: str) -> int:
        if word in self._whole:
            return _WHOLE_WORD
        at_an_end = word.startswith(self._beginnings) or word.endswith(self._endings)
        return int(at_an_end or any(map(word.__contains__, self._insides)))


def identify(
    texts: Sequence[str],
    languages: Sequence[Language],
    what: str = "translations",
    sources: Sequence[str] = (),
) -> Language:
    """The language of a sample of texts, by majority vote. Tags and placeholders are ignored.

    Args:
        texts: The sample.
        languages: The languages to choose from.
        what: What to call the texts in an error message.
        sources: Each text's source. Words copied from it, such as names, do not count towards the script.
    """
    samples = [_plain_words(text)[:_MAX_WORDS_PER_TEXT] for text in texts]
    pairs = zip_longest(samples, sources, fillvalue="")
    new = [word for words, source in pairs for word in words if word not in source]
    initials = Counter(word[0] for word in new or chain.from_iterable(samples))
    if not initials:
        raise ParakhError(f"the {what} hold no words to tell their language by; name it with --lang")
    scripts: Counter[str] = Counter()
    for letter, count in initials.items():
        scripts[script_of(letter)] += count
    script = _winner(scripts, f"the {what} are partly in {{}} and partly in {{}} letters")
    letter = next(letter for letter in initials if script_of(letter) == script)
    candidates = {language.name: language for language in languages if language.script_letter.match(letter)}
    if not candidates:
        raise _no_pack(f"the {what} are in {script} letters", languages)
    votes = _votes(samples, list(map(_recogniser, candidates.values())))
    name = _winner(votes or Counter(list(candidates)), f"the {what} could be {{}} or {{}}")
    if name not in candidates:
        raise _no_pack(f"the {what} seem to be {name}", languages)
    return candidates[name]


def _plain_words(text: str) -> list[str]:
    return _PLAIN_WORD.findall("".join(piece for _, piece in split_prose(clean(text))))


def _votes(samples: Sequence[Sequence[str]], recognisers: Sequence[Recogniser]) -> Counter[str]:
    """The number of texts identified as each language, by name. A text with a tie does not vote."""
    votes: Counter[str] = Counter()
    for forms in samples:
        claims: Counter[str] = Counter()
        neighbours = []
        for recogniser in recognisers:
            words = list(map(recogniser.language.normaliser.word, forms))
            if neighbour := recogniser.neighbour(words):
                neighbours.append(neighbour.name)
            elif own := recogniser.own_words(words):
                claims[recogniser.language.name] = own
        ranked = (claims or Counter(neighbours)).most_common(2)
        if len(ranked) == 1 or (ranked and ranked[0][1] > ranked[1][1]):
            votes[ranked[0][0]] += 1
    return votes


def _winner(votes: Counter[str], ambiguity: str) -> str:
    (first, most), *others = votes.most_common(2)
    if others and most < _CLEAR_LEAD * others[0][1]:
        raise ParakhError(f"{ambiguity.format(first, others[0][0])}; name their language with --lang")
    return first


def _no_pack(cause: str, languages: Sequence[Language]) -> ParakhError:
    known = ", ".join(f"{language.code} ({language.name})" for language in languages) or "none"
    return NoPackError(
        f"{cause}, for which there is no language pack; there are packs for {known}, "
        "so name one with --lang, give your own with --lang-dir, or start one with `parakh lang new`"
    )
