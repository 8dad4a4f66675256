"""`parakh lang`."""

import typer

from parakh.cli.lang import build, check, listing, new
from parakh.cli.options import STYLE

app = typer.Typer(**STYLE, help="List, start, build and check language packs.")
app.command("list")(listing.list_packs)
for command in (new.new, build.build, check.check):
    app.command(no_args_is_help=True)(command)
