"""Injects errors into good translations, to make pairs in which the better one is known."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random

import regex

from parakh.packs.language import Language

FEWEST_WORDS = 6
_RARE_COUNT = 2
_GRAMMAR_WORDS = 30
"""A language's commonest words are mostly postpositions, auxiliaries and pronouns."""
_CLOSING_MARKS = regex.compile(r"(?r)[\p{P}\s|]+\Z")

Words = list[str]


class Damager:
    """Errors of each kind that engines make. Replacement words come from the other `translations`."""

    def __init__(self, translations: Sequence[str], language: Language) -> None:
        self._language = language
        self._sentences = sorted(filter(None, map(str.split, translations)), key=len)
        self._counts = Counter(word for words in self._sentences for word in words)
        plain = [word for word in self._counts if len(language.script_letter.findall(word)) == len(word)]
        self._rare = sorted(word for word in plain if self._counts[word] <= _RARE_COUNT)
        by_count = sorted(plain, key=lambda word: (-self._counts[word], word))
        self._grammar = by_count[:_GRAMMAR_WORDS]
        self._everyday = [word for word in by_count[_GRAMMAR_WORDS:] if self._counts[word] > _RARE_COUNT]
        self._forms: dict[str, list[str]] = defaultdict(list)
        for word, stem in sorted(zip(plain, self._stems(plain), strict=True)):
            self._forms[stem].append(word)
        self.kinds: dict[str, Callable[[Words, Random], Words]] = {
            "omission": self._omit,
            "addition": self._add,
            "negation": self._negate,
            "entity": self._swap_entity,
            "wording": self._mistranslate,
            "grammar": self._swap_grammar_word,
            "agreement": self._inflect_wrongly,
            "order": self._disorder,
            "unrelated": self._replace,
        }

    def damage(self, translation: str, seed: int) -> Iterator[tuple[str, str]]:
        """Each kind that applies, in random order, with the damaged text. The closing mark stays in place."""
        rng = Random(f"{seed} {translation}")
        body, ending = _split_ending(translation.strip())
        words = body.split()
        if len(words) < FEWEST_WORDS:
            return
        for kind in rng.sample(list(self.kinds), len(self.kinds)):
            damaged = self.kinds[kind](words, rng)
            if damaged != words:
                yield kind, " ".join(damaged) + ending

    def _stems(self, words: Words) -> list[str]:
        normals = list(map(self._language.normaliser.word, words))
        return [parse.stem for parse in self._language.parse_many(normals)]

    def _omit(self, words: Words, rng: Random) -> Words:
        size = rng.randint(2, len(words) // 2)
        start = rng.randint(0, len(words) - size)
        return words[:start] + words[start + size :]

    def _add(self, words: Words, rng: Random) -> Words:
        other = rng.choice(self._sentences)
        start, place = rng.randrange(len(other)), rng.randint(0, len(words))
        return words[:place] + other[start : start + rng.randint(2, 5)] + words[place:]

    def _negate(self, words: Words, rng: Random) -> Words:
        negations = self._language.manifest.negations
        affirmed = [word for word in words if word not in negations]
        if affirmed != words or not negations:
            return affirmed
        place = len(words) - rng.randint(0, 2)
        return [*words[:place], negations[0], *words[place:]]

    def _swap_entity(self, words: Words, rng: Random) -> Words:
        """Replace a rare word, which is likely to be a name or a term."""
        places = sorted(range(len(words)), key=lambda place: self._counts[words[place]])[:3]
        return _with_one_of(self._rare or words, words, places, rng)

    def _mistranslate(self, words: Words, rng: Random) -> Words:
        """Replace a content word with an everyday one, which is harder to notice than a rare one."""
        places = [place for place, word in enumerate(words) if word not in self._grammar]
        return _with_one_of(self._everyday, words, places, rng)

    def _swap_grammar_word(self, words: Words, rng: Random) -> Words:
        places = [place for place, word in enumerate(words) if word in self._grammar]
        return _with_one_of(self._grammar, words, places, rng)

    def _inflect_wrongly(self, words: Words, rng: Random) -> Words:
        normal = self._language.normaliser.word
        choices = [
            (place, form)
            for place, (word, stem) in enumerate(zip(words, self._stems(words), strict=True))
            for form in self._forms.get(stem, ())
            if normal(form) != normal(word)
        ]
        changed = dict(rng.sample(choices, min(2, len(choices))))
        return [changed.get(place, word) for place, word in enumerate(words)]

    def _disorder(self, words: Words, rng: Random) -> Words:
        size = rng.randint(max(4, len(words) // 2), len(words))
        start = rng.randint(0, len(words) - size)
        return words[:start] + rng.sample(words[start : start + size], size) + words[start + size :]

    def _replace(self, words: Words, rng: Random) -> Words:
        """Another sentence of about the same length, so that length gives nothing away."""
        tried = rng.choices(self._sentences, k=8)
        other = min(tried, key=lambda other: abs(len(other) - len(words)))
        return _split_ending(" ".join(other))[0].split()


def _with_one_of(replacements: Words, words: Words, places: Sequence[int], rng: Random) -> Words:
    if not (replacements and places):
        return words
    place = rng.choice(places)
    return [*words[:place], rng.choice(replacements), *words[place + 1 :]]


def _split_ending(text: str) -> tuple[str, str]:
    ending = _CLOSING_MARKS.search(text)
    return (text[: ending.start()], ending[0]) if ending else (text, "")
