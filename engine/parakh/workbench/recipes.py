"""A pack's recipe, with the files that were given to `lang build` remembered beside it."""

import os
import textwrap
from collections.abc import Sequence
from pathlib import Path

import yaml

from parakh.errors import ParakhError, Place
from parakh.files import read_lines, write_text
from parakh.packs.corpus import Recipe, Source
from parakh.packs.language import Language
from parakh.packs.manifest import ADDED_RECIPE, RECIPE

_HEADER = """\
# The files given to `parakh lang build`, kept so that later builds use them too. Each entry is as in
# recipe.yaml: add its credit and licence, or delete it.
version: 1
sources:"""


def gather_recipe(language: Language, new: Sequence[Source], data: Path | None, *, fresh: bool) -> Recipe:
    """The pack's sources and the `new` ones, or if `fresh` only those, each with its file's real path."""
    for source in new:
        if not source.file.is_file():
            raise ParakhError("there is no such file", Place(source.file))
    recipe = language.read(RECIPE, Recipe)
    listed = [] if fresh else [*recipe.sources, *language.read(ADDED_RECIPE, Recipe).sources]
    located = [source.model_copy(update={"file": _locate(source.file, language, data)}) for source in listed]
    return recipe.model_copy(update={"sources": [*located, *_unlisted(new, located)]})


def remember(language: Language, new: Sequence[Source], data: Path | None) -> None:
    """Append the `new` sources to the pack's list of added ones. What is written there stays as it is."""
    folder, path = language.path("").resolve(), language.path(ADDED_RECIPE)
    entries = [
        source.model_dump(exclude_defaults=True)
        | {"file": Path(os.path.relpath(source.file.resolve(), folder)).as_posix()}
        for source in _unlisted(new, gather_recipe(language, [], data, fresh=False).sources)
    ]
    if entries:
        lines = list(read_lines(path)) if path.exists() else []
        indent = next((line.partition("-")[0] for line in lines if line.lstrip().startswith("- ")), "")
        added = textwrap.indent(yaml.safe_dump(entries, allow_unicode=True, sort_keys=False), indent)
        with write_text(path) as stream:
            stream.write(("\n".join(lines) if any(lines) else _HEADER) + "\n" + added)


def _locate(file: Path, language: Language, data: Path | None) -> Path:
    """A file is in the pack's own folder, or else under `data`."""
    own = Path(os.path.normpath(language.path("").resolve() / file))
    return own if own.is_file() or data is None else data / file


def _unlisted(new: Sequence[Source], listed: Sequence[Source]) -> list[Source]:
    known = {(source.kind, source.file.resolve()) for source in listed}
    return [source for source in new if (source.kind, source.file.resolve()) not in known]
