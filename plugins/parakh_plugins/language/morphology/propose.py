"""Finds likely suffixes in a vocabulary, and writes them as rules for a person to review."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from parakh_plugins.language.morphology.script import Script

_SHORTEST_STEM = 3
_LONGEST_SUFFIX = 10
_MIN_STEMS = 3
_MIN_SHARE = 0.25
"""Of the words that end in a suffix, the share that must be another word without it."""
_MIN_RELATIVE_USE = 0.01
_MAX_SUFFIXES = 80

_RULES = """\
# Suffixes that `parakh lang build` found in raw text. They work as they stand, but nobody has reviewed them.
# Delete what is not an inflection, then sort the rest into classes and slots: see docs/reference/packs.md.
# Once you edit this file, a build leaves it alone.
version: 1
inherent vowel: {inherent}
{letters}
words:
  word: stem + suffix? + suffix?

"""
_SUGGESTIONS = """\
# Suffixes that `parakh lang build` found in raw text, and that the rules do not remove. This file has no
# effect. Copy those that are real into a slot in stems.yaml.
"""


class ProposedSuffix(NamedTuple):
    letters: str
    stems: list[str]
    """The words that also occur with this suffix added, most frequent first."""


def rules(
    words: Sequence[str],
    script_name: str,
    inherent_vowels: Iterable[str],
    letters: Mapping[Any, Sequence[str]],
) -> str | None:
    """The text of a `stems.yaml`, or None if no suffix is found. The best of `inherent_vowels` is used.

    The present file's classes of `letters` are carried over.
    """
    scripts = {setting: Script(script_name, spoken=setting == "spoken") for setting in inherent_vowels}
    found = {setting: _find_suffixes(words, script) for setting, script in scripts.items()}
    best = max(found, key=lambda setting: sum(len(suffix.stems) for suffix in found[setting]))
    classes = "".join(
        f"  {name}: {json.dumps(members, ensure_ascii=False)}\n" for name, members in letters.items()
    )
    head = _RULES.format(inherent=best, letters=f"\nletters:\n{classes}" if classes else "")
    return head + _as_slot(found[best], scripts[best]) if found[best] else None


def suggestions(roots: Iterable[str], script: Script) -> str:
    """The text of a file that lists the likely suffixes which the rules leave on `roots`."""
    return _SUGGESTIONS + _as_slot(_find_suffixes(roots, script), script)


def _find_suffixes(written: Iterable[str], script: Script) -> list[ProposedSuffix]:
    """The strings that often turn one word of the vocabulary into another when appended."""
    words = dict.fromkeys(script.spell_many(list(written)))
    users = defaultdict(list)
    endings: Counter[str] = Counter()
    for word in words:
        for cut in range(max(_SHORTEST_STEM, len(word) - _LONGEST_SUFFIX), len(word)):
            endings[word[cut:]] += 1
            if word[:cut] in words and not script.is_attached(word[cut]):
                users[word[cut:]].append(word[:cut])
    likely = [
        ProposedSuffix(letters, found)
        for letters, found in users.items()
        if len(found) >= max(_MIN_STEMS, _MIN_SHARE * endings[letters])
    ]
    likely.sort(key=lambda suffix: (-len(suffix.stems), suffix.letters))
    most = len(likely[0].stems) if likely else 0
    return [suffix for suffix in likely[:_MAX_SUFFIXES] if len(suffix.stems) >= _MIN_RELATIVE_USE * most]


def _as_slot(suffixes: Sequence[ProposedSuffix], script: Script) -> str:
    lines = ["endings:", "  suffix:"]
    for letters, stems in suffixes:
        examples = ", ".join(f"{script.write(stem + letters)} → {script.write(stem)}" for stem in stems[:3])
        quoted = json.dumps(script.write(letters), ensure_ascii=False)
        lines.append(f"    - {quoted}  # {len(stems)} words: {examples}")
    return "\n".join(lines) + "\n"
