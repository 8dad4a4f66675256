"""Turns the text of a rule into spelled-out letters, with letter classes expanded."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from parakh.plugin import Language, ParakhError, PlacedStr, place_of, unknown_name
from parakh.plugin.arrays import BatchMemo
from parakh_plugins.language.morphology.codes import END, START
from parakh_plugins.language.morphology.schema import StemsFile
from parakh_plugins.language.morphology.script import Script
from parakh_plugins.language.morphology.tails import Pattern, Tails, factored, in_turn

MAX_SPELLINGS = 20_000
LONGEST_WORD = 80


class Alphabet:
    """A language's letters and their named classes."""

    def __init__(self, rules: StemsFile, language: Language) -> None:
        self._language = language
        self.script = Script(language.manifest.script, spoken=rules.inherent_vowel == "spoken")
        self.used: set[str] = set()
        self._tails: dict[frozenset[Pattern], Tails] = {}
        self._spelled = BatchMemo(self.script.spell_many)
        self._classes = {
            "vowel": self.script.vowels,
            "consonant": self.script.consonants,
            "digit": list("0123456789"),
            "start": [START],
            "end": [END],
        }
        for name, members in rules.letters.items():
            self._classes[name] = self.expand(members)

    def expect(self, texts: Iterable[str]) -> None:
        """Spell these out in one batch. Most words and endings of a rule file are in their normal form."""
        self._spelled.of([text.strip("-") for text in texts])

    def word(self, text: str, origin: object = None) -> str:
        """A word of a rule file, spelled out. If it is not one word, the error points to `origin`."""
        word = self._language.normaliser.word(text.strip())
        return self._one_piece(word, text, origin or text)

    def ending(self, text: str, origin: object = None) -> str:
        """An ending, spelled out, without the hyphen or dotted circle that grammar books put before it."""
        ending = self._language.normaliser.letters(text.strip()).lstrip("-◌")
        return self._one_piece(ending, text, origin or text)

    def is_native(self, letters: str) -> bool:
        """Whether no letter is of another script."""
        return all(self._language.script_letter.match(letter) for letter in letters if letter.isalpha())

    def expand(self, sequences: Iterable[PlacedStr], other_names: Iterable[str] = ()) -> list[str]:
        """Every spelling of sequences of letters and classes, such as `consonant ई`."""
        return ["".join(one) for parts in self._parts(sequences, other_names) for one in product(*parts)]

    def tails(self, sequences: Sequence[PlacedStr], *, default: Sequence[str] = ("",)) -> Tails:
        """The test that a word ends in one of the sequences. By default, every word passes an empty one."""
        patterns = [pattern for parts in self._parts(sequences) for pattern in in_turn(*map(factored, parts))]
        key = frozenset(patterns or default)
        return self._tails.setdefault(key, Tails(dict.fromkeys(patterns or default)))

    def rewrites(self, old: PlacedStr, new: PlacedStr) -> list[tuple[str, str]]:
        """Each expansion of `old` with its replacement. A class in `new` mirrors one in `old`."""
        sources, targets = self._choices(old), self._choices(new, limit=math.inf)
        partners = _partners(old.split(), sources, new, targets)
        rewrites = []
        for picks in product(*(range(len(source)) for source in sources)):
            before = (source[pick] for source, pick in zip(sources, picks, strict=True))
            after = (one[0 if at is None else picks[at]] for one, at in zip(targets, partners, strict=True))
            rewrites.append(("".join(before), "".join(after)))
        return rewrites

    def _parts(
        self, sequences: Iterable[PlacedStr], other_names: Iterable[str] = ()
    ) -> Iterator[list[list[str]]]:
        """For each sequence, the spellings of each of its letters or classes."""
        spellings = 0
        for text in sequences:
            yield (choices := self._choices(text, spellings, other_names))
            spellings += math.prod(map(len, choices))

    def _choices(
        self, text: PlacedStr, so_far: int = 0, other_names: Iterable[str] = (), limit: float = MAX_SPELLINGS
    ) -> list[list[str]]:
        choices = []
        for token in text.split():
            if token in self._classes:
                self.used.add(token)
                choices.append(self._classes[token])
            elif token.isascii() and token[0].isalpha() and not self._language.script_letter.match(token):
                raise ParakhError(unknown_name("name", token, [*other_names, *self._classes]), text.place)
            else:
                choices.append([self._spelled[self._language.normaliser.letters(token).lstrip("◌")]])
        spellings = math.prod(map(len, choices))
        longest = sum(max(map(len, choice), default=0) for choice in choices)
        if so_far + spellings > limit or longest > LONGEST_WORD:
            message = f"'{text}' is past the limit of {MAX_SPELLINGS:,} spellings or {LONGEST_WORD} letters"
            raise ParakhError(f"{message}; use fewer or smaller letter classes", text.place)
        return choices

    def _one_piece(self, normal: str, text: str, origin: object) -> str:
        if len(normal.split()) != 1 or "," in normal:
            message = f"'{text}' should be one word or ending; write a list as [a, b]"
            raise ParakhError(message, place_of(origin))
        return self._spelled[normal]


def _partners(
    names: Sequence[str], sources: Sequence[Sequence[str]], new: PlacedStr, targets: Sequence[Sequence[str]]
) -> list[int | None]:
    """For each token of `new`, the token of `old` that selects its letter, or None for a fixed letter.

    That is the class with the same name or, failing that, a class of the same size.
    """
    partners: list[int | None] = []
    for name, target in zip(new.split(), targets, strict=True):
        alike = [at for at, other in enumerate(names) if other == name] or [
            at
            for at, source in enumerate(sources)
            if len(source) == len(target) and names[at] not in new.split()
        ]
        if len(target) == 1:
            partners.append(None)
        elif alike:
            partners.append(next((at for at in alike if at not in partners), alike[-1]))
        else:
            message = f"nothing says which '{name}' is meant; put it, or a class of its size, in 'change'"
            raise ParakhError(message, new.place)
    return partners
