"""Starts a pack: from a template, or as a copy of one that is installed."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from string import Template

import regex
from pydantic import Field

from parakh.errors import ParakhError, Place
from parakh.files import digest, write_text
from parakh.packs.language import pack_files
from parakh.packs.manifest import TEMPLATE_PART, Manifest
from parakh.settings import Settings, read_settings, validate
from parakh.workbench.build import record
from parakh.workspace import Workspace

_CODE = regex.compile(r"[a-z]{2,8}(?:-[a-z0-9]{2,8})*")
_TEMPLATE_SUFFIX = ".template"
_CATALOGUE = "catalogue.yaml"


class _Catalogue(Settings):
    """The names and scripts of the languages that a template knows by their codes."""

    languages: dict[str, Manifest] = Field(default={})


def new_pack(
    workspace: Workspace, code: str, parent: Path, *, name: str | None, script: str | None, package: bool
) -> tuple[Path, Path]:
    """Make a pack under `parent`. Returns the folder made, and the pack's own folder within it."""
    if not _CODE.fullmatch(code):
        raise ParakhError(f"'{code}' is not a language code; use lower-case letters, as in pa or kok-latn")
    module = f"parakh_{code.replace('-', '_')}"
    top = parent / (f"parakh-{code}" if package else code)
    folder = top / module / code if package else top
    if top.exists() and not (top.is_dir() and not any(top.iterdir())):
        raise ParakhError(
            "this already exists; remove it, or choose another place with --lang-dir", Place(top)
        )
    templates = workspace.registry.paths("templates")
    installed = workspace.folders().get(code)
    if installed and (name or script):
        raise ParakhError(f"'{code}' is installed, so it is copied; change its name or script in the copy")
    about = (
        workspace.language(code).manifest if installed else _describe(code, name, script, templates["pack"])
    )
    values = {"code": code, "module": module, "name": about.name, "script": about.script}
    values |= {
        f"quoted_{key}": json.dumps(getattr(about, key), ensure_ascii=False) for key in ("name", "aliases")
    }
    try:
        if package:
            _fill(templates["package"], top, values)
        if installed:
            # Not the permissions: an installation may be read-only.
            for path in filter(Path.is_file, installed.rglob("*")):
                (copy := folder / path.relative_to(installed)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
        else:
            _fill(templates["pack"], folder, values)
            record(folder, TEMPLATE_PART, [], {path.name: digest([path]) for path in pack_files(folder)})
    except OSError as error:
        raise ParakhError(f"cannot be written: {error.strerror}", Place(top)) from error
    return top, folder


def _describe(code: str, name: str | None, script: str | None, template: Path) -> Manifest:
    known = read_settings(_Catalogue, template / _CATALOGUE).languages.get(code)
    if not (known or script):
        raise ParakhError(f"the script of '{code}' is not known; name it, as in --script Devanagari")
    given = {"name": name, "script": script and script.strip().title().replace(" ", "_")}
    defaults = known.model_dump(include={"name", "script", "aliases"}) if known else {"name": code}
    return validate(Manifest, defaults | {key: value for key, value in given.items() if value})


def _fill(template: Path, target: Path, values: Mapping[str, str]) -> None:
    """Copy each `*.template` file, with `$name` filled in. A folder called `module` takes the module's name."""
    for path in template.rglob(f"*{_TEMPLATE_SUFFIX}"):
        parts = (values["module"] if part == "module" else part for part in path.relative_to(template).parts)
        with write_text(target.joinpath(*parts).with_suffix("")) as stream:
            stream.write(Template(path.read_text(encoding="utf-8")).substitute(values))
