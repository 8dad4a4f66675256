"""Refuses pack files with a wrong name, format or encoding, whose rules would be silently ignored."""

import difflib
import re
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path

from parakh.config.components import Component
from parakh.config.registry import Registry
from parakh.config.settings import Settings
from parakh.packs.manifest import ADDED_RECIPE, RECIPE
from parakh.support.errors import ParakhError, Place
from parakh.support.files import identity, read_lines

_NOT_RULES = re.compile(r"^[.~#]|(~|\.(bak|orig|old|new\d*|swp|tmp|md|py|log))$", re.I)
_MIN_SIMILARITY = 0.85
_COMMENT_OR_PUNCTUATION = re.compile(r"""(^|\s)#.*|(["'])[?!]{1,3}\2""")
# A mark after a name or a bracket makes a slot optional.
_LOST_LETTER = re.compile(r"(?<![\w()\]])\?")
_rules_in = partial(_COMMENT_OR_PUNCTUATION.sub, "")


def check_files(folder: Path, registry: Registry) -> None:
    """Check the names and text of a pack's standard files, which are those of the pack template."""
    template = registry.paths("templates").get("pack")
    names = {ADDED_RECIPE, *(path.stem for path in (template.glob("*.template") if template else ()))}
    check_names(folder, names, registry)
    for path in sorted(folder.iterdir()):
        if path.name in names:
            check_text(path)


def scorers_files(registry: Registry) -> Iterator[tuple[str, type[Settings]]]:
    """The name and schema of each file that a scorer reads from a pack. This imports every scorer."""
    for name in registry.entries("scorers"):
        try:
            yield from registry.load("scorers", name, Component).pack_files.items()
        except ParakhError:
            continue  # A plugin that cannot load is not an error in the pack.


def check_names(folder: Path, names: Collection[str], registry: Registry) -> None:
    """Refuse near misses of `names`, such as `lexicon.xlsx`, `stem.yml` and Notepad's `stems.yaml.txt`."""
    for path in sorted(folder.iterdir()):
        if path.name in names or path.is_dir() or _NOT_RULES.search(path.name):
            continue
        if (meant := _intended_name(path, names)) and not _is_read(path, registry):
            cure = f"save it as {meant}, in UTF-8 text, or move it out of the pack"
            raise ParakhError(f"this file is never read (did you mean {meant}?); {cure}", Place(path))


def _intended_name(path: Path, names: Collection[str]) -> str | None:
    stems = {name.partition(".")[0]: name for name in sorted(names)}
    stem = path.name.lower().partition(".")[0].strip()
    # `lexicon (1).tsv` is a spare copy, unless it is the only one.
    absent = (one for one, name in stems.items() if not path.with_name(name).exists())
    found = difflib.get_close_matches(stem, stems, n=1, cutoff=_MIN_SIMILARITY)
    found += [one for one in absent if re.match(rf"{re.escape(one)}\W", stem)]
    # Some file systems ignore case.
    return stems[found[0]] if found and identity(path) != identity(path.with_name(stems[found[0]])) else None


def _is_read(path: Path, registry: Registry) -> bool:
    """Whether a recipe lists the file as data, or a scorer reads it."""
    recipes = filter(Path.is_file, map(path.with_name, (RECIPE, ADDED_RECIPE)))
    lines = (line.partition("#")[0] for recipe in recipes for line in read_lines(recipe))
    return any(path.name in line for line in lines) or path.name in dict(scorers_files(registry))


def check_text(path: Path) -> None:
    """Refuse a rule file that is not plain text, or whose letters an editor has turned into `?`."""
    lines = list(read_lines(path))
    if lines and lines[0].startswith(("{\\rtf", "<?xml", "<html", "<!DOCTYPE")):
        raise ParakhError("this is a formatted document; save it as plain text, in UTF-8", Place(path))
    suspects = ((number, _rules_in(line)) for number, line in enumerate(lines, 1) if "?" in line)
    lost = {number: len(_LOST_LETTER.findall(line)) for number, line in suspects}
    kept = (letter for line in map(_rules_in, lines) for letter in line if not letter.isascii())
    if sum(lost.values()) > 1 and sum(lost.values()) > sum(1 for _ in kept):
        cause = "its letters have become '?', as when a file is saved as ANSI"
        first = next(number for number, count in lost.items() if count)
        raise ParakhError(f"{cause}; restore it, and save it as UTF-8", Place(path, first))
