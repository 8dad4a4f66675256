"""Runs the builders over a recipe, and puts their files into the pack without losing anyone's edits."""

import logging
import shutil
import tempfile
from collections.abc import Collection, Sequence
from graphlib import TopologicalSorter
from pathlib import Path

import yaml

from parakh.errors import ParakhError, Place, unknown_name
from parakh.files import digest, replacing, write_text
from parakh.packs import manifest
from parakh.packs.corpus import Builder, Recipe, Source
from parakh.packs.language import Language
from parakh.packs.manifest import BuiltPart, Credit
from parakh.settings import validate
from parakh.workspace import Workspace
from parakh.yamlfile import place_of

logger = logging.getLogger(__name__)


def build_pack(workspace: Workspace, code: str, recipe: Recipe, parts: Collection[str] = ()) -> list[str]:
    """Build the parts that the recipe has data for, or only those named. Returns the ones built."""
    builders = {
        name: workspace.registry.load("builders", name, Builder)
        for name in workspace.registry.entries("builders")
    }
    for name in (*parts, *recipe.options, *(part for source in recipe.sources for part in source.parts)):
        if name not in builders:
            raise ParakhError(unknown_name("part", name, builders), place_of(name))
    order = TopologicalSorter({name: builder.after for name, builder in builders.items()}).static_order()
    built = []
    for name in (name for name in order if name in builders and (not parts or name in parts)):
        language = workspace.language(code)  # Afresh, so that it sees the parts just built.
        options = validate(builders[name].Options, recipe.options.get(name) or {})  # type: ignore[call-overload]
        builder = builders[name](options, language, workspace)
        sources = [source for source in recipe.sources if _feeds(source, name, builder)]
        if sources and builder.applies(sources):
            logger.info("Building %s for %s", name, language.name)
            _build_part(name, builder, sources)
            built.append(name)
    return built


def locate_sources(recipe: Recipe, data: Path) -> Recipe:
    """The recipe with its files found under the `data` folder."""
    sources = [source.model_copy(update={"file": data / source.file}) for source in recipe.sources]
    for source in sources:
        if not source.file.is_file():
            raise ParakhError("there is no such file; give the data's folder with --data", Place(source.file))
    return recipe.model_copy(update={"sources": sources})


def _feeds(source: Source, part: str, builder: Builder) -> bool:
    if source.kind not in builder.kinds or (source.parts and part not in source.parts):
        return False
    return not (builder.open_only and source.use == "restricted")


def _build_part(part: str, builder: Builder, sources: Sequence[Source]) -> None:
    language = builder.language
    before = language.provenance.get(part, BuiltPart()).files
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        (draft / manifest.MODELS).mkdir()
        builder.build(sources, draft)
        made = {
            path.relative_to(draft).as_posix(): path for path in sorted(draft.rglob("*")) if path.is_file()
        }
        hashes = {name: digest([path]) for name, path in made.items()}
        for name, path in made.items():
            _install(path, language.path(name), unedited={before.get(name), hashes[name]})
    for name in before.keys() - made.keys():
        stale = language.path(name)
        if ".." not in Path(name).parts and language.has_file(name) and digest([stale]) == before[name]:
            stale.unlink()
    _record(language, part, sources, hashes)


def _install(made: Path, target: Path, unedited: Collection[str | None]) -> None:
    if target.exists() and digest([target]) not in unedited:
        edited, target = target, target.with_name(f"{target.name}.new")
        logger.warning("%s has been edited, so it is kept; the new version is %s", edited, target)
    with replacing(target) as draft:
        shutil.copyfile(made, draft)


def _record(language: Language, part: str, sources: Sequence[Source], hashes: dict[str, str]) -> None:
    credits_due = [{key: str(getattr(source, key)) for key in Credit.model_fields} for source in sources]
    record = {"version": 1, "sources": credits_due, "files": hashes}
    with write_text(language.path(manifest.RECORD.format(part=part))) as stream:
        stream.write(
            f"# Written by `parakh lang build`: the data behind this pack's {part}, and its terms.\n"
        )
        yaml.safe_dump(record, stream, allow_unicode=True, sort_keys=False, width=110)
