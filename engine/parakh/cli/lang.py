"""`parakh lang`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from parakh.cli import options

app = typer.Typer(**options.STYLE, help="Work on language packs.")


@app.command()
def build(
    code: Annotated[str, Argument(metavar="CODE")],
    data: Annotated[Path, Option(metavar="DIR", help="The folder that holds the recipe's files.")],
    part: Annotated[list[str] | None, Option(metavar="NAME", help="Build only this part.")] = None,
    lang_dir: options.LangDir = None,
) -> None:
    """Build a pack's models from its recipe."""
    from parakh.api.loading import load_workspace
    from parakh.packs.build import build_pack, locate_sources
    from parakh.packs.corpus import Recipe
    from parakh.packs.manifest import RECIPE

    workspace = load_workspace(lang_dir)
    recipe = locate_sources(workspace.language(code).read(RECIPE, Recipe), data)
    print("Built:", ", ".join(build_pack(workspace, code, recipe, part or ())))
