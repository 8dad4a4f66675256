"""Offers the shipped language packs, and the templates for new ones."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from parakh.hookspecs import hookimpl


@hookimpl
def parakh_languages() -> Mapping[str, Path]:
    manifests = Path(str(files("parakh_lexicons"))).glob("*/language.yaml")
    return {path.parent.name: path.parent for path in manifests}


@hookimpl
def parakh_templates() -> Mapping[str, Path]:
    return {name: Path(__file__).parent / "templates" / name for name in ("pack", "package")}
