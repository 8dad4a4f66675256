"""Runs the builders over a recipe, and puts their files into the pack without losing anyone's edits."""

import logging
import shutil
import tempfile
from collections.abc import Collection, Sequence
from graphlib import TopologicalSorter
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from parakh.errors import ParakhError, unknown_name
from parakh.files import digest, replacing, write_text
from parakh.packs import manifest
from parakh.packs.corpus import Builder, Recipe, Source
from parakh.packs.manifest import BuiltPart, Credit
from parakh.settings import validate
from parakh.workspace import Workspace
from parakh.yamlfile import place_of

logger = logging.getLogger(__name__)


def build_pack(
    workspace: Workspace, code: str, recipe: Recipe, parts: Collection[str] = (), new: Sequence[Source] = ()
) -> list[str]:
    """Build the parts named, or those that the `new` sources feed, or else all that the recipe has data for."""
    builders = {
        name: workspace.registry.load("builders", name, Builder)
        for name in workspace.registry.entries("builders")
    }
    for name in (*parts, *recipe.options, *(part for source in recipe.sources for part in source.parts)):
        if name not in builders:
            raise ParakhError(unknown_name("part", name, builders), place_of(name))
    order = TopologicalSorter({name: builder.after for name, builder in builders.items()}).static_order()
    options: dict[str, Any] = dict(recipe.options.items())

    def make(name: str) -> Builder:
        # The language is fetched afresh, so that it sees the parts just built.
        chosen = validate(builders[name].Options, options.get(name) or {})
        return builders[name](chosen, workspace.language(code), workspace)

    plan = {}
    for name in (name for name in order if name in (parts or builders)):
        builder = make(name)
        sources = [source for source in recipe.sources if _feeds(source, name, builder)]
        wanted = parts or not new or any(_feeds(source, name, builder) for source in new)
        if wanted and sources and builder.applies(sources):
            _require_files(name, sources)
            plan[name] = sources
    for name, sources in plan.items():
        logger.info("Building %s", name)
        _build_part(name, make(name), sources)
    return list(plan)


def _require_files(part: str, sources: Sequence[Source]) -> None:
    for source in sources:
        if not source.file.is_file():
            raise ParakhError(
                f"'{part}' is built from {source.file}, which is not here; give its folder with --data, "
                "or build from your own files alone with --fresh",
                source.place,
            )


def _feeds(source: Source, part: str, builder: Builder) -> bool:
    if source.kind not in builder.kinds or (source.parts and part not in source.parts):
        return False
    return not (builder.open_only and source.use == "restricted")


def _build_part(part: str, builder: Builder, sources: Sequence[Source]) -> None:
    language = builder.language
    before = language.provenance.get(part, BuiltPart()).files
    as_written = {
        name_and_hash for built in language.provenance.values() for name_and_hash in built.files.items()
    }
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        (draft / manifest.MODELS).mkdir()
        builder.build(sources, draft)
        made = {
            path.relative_to(draft).as_posix(): path for path in sorted(draft.rglob("*")) if path.is_file()
        }
        hashes = {name: digest([path]) for name, path in made.items()}
        for name, path in made.items():
            _install(
                path, language.path(name), {hashes[name], *(old for file, old in as_written if file == name)}
            )
    for name in before.keys() - made.keys():
        stale = language.path(name)
        if Path(name).parent == Path(manifest.MODELS) and stale.is_file() and digest([stale]) == before[name]:
            stale.unlink()
    record(language.path(""), part, sources, hashes)


def _install(made: Path, target: Path, unedited: Collection[str]) -> None:
    if target.exists() and digest([target]) not in unedited:
        # An earlier proposal may have been edited too.
        names = (target.with_name(f"{target.name}.new{number or ''}") for number in count())
        edited, target = (
            target,
            next(path for path in names if not path.exists() or digest([path]) in unedited),
        )
        logger.warning("%s has been edited, so it is kept; the new version is %s", edited, target)
    with replacing(target) as draft:
        shutil.copyfile(made, draft)


def record(folder: Path, part: str, sources: Sequence[Source], hashes: dict[str, str]) -> None:
    """Note what a part came from, and its files' hashes, by which a later build tells if they were edited."""
    credits_due = [{key: str(getattr(source, key)) for key in Credit.model_fields} for source in sources]
    noted = {"version": 1, "sources": credits_due, "files": hashes}
    with write_text(folder / manifest.RECORD.format(part=part)) as stream:
        stream.write(f"# Written by `parakh lang`: the data behind this pack's {part}, and its terms.\n")
        yaml.safe_dump(noted, stream, allow_unicode=True, sort_keys=False, width=110)
