"""The command line: a thin layer over the Python API, with a file for each command.

A command imports the engine inside its body, so that `--help` stays quick.
"""

import atexit
import gc
import io
import os
import signal
import sys
from typing import Annotated

import typer

from parakh import __version__
from parakh.cli import analyze, compare, evaluate, lang, plugins, rank, run, score, train
from parakh.cli.messages import reporting
from parakh.cli.options import STYLE, USAGE_ERROR
from parakh.errors import ParakhError

_SIGNALLED = 128
_SIGPIPE = 13

app = typer.Typer(**STYLE)
for command in (rank.rank, score.score, evaluate.evaluate, train.train, compare.compare, run.run):
    app.command(no_args_is_help=True)(command)
app.command()(analyze.analyze)
app.command()(plugins.plugins)
app.add_typer(lang.app, name="lang")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"parakh {__version__}")
        raise typer.Exit


@app.callback()
def _parakh(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Judge and rank machine translation into Indian languages, without a reference."""


def main(arguments: list[str] | None = None) -> None:
    # Scoring makes millions of short-lived lists and few cycles; collecting as often as usual costs a third.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # Or the last collection walks every cached word, only to exit.
    # Our matrices are small, and BLAS threads spinning between them take cores from the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Leaving by an exception, as for Ctrl-C, removes the draft of any file being written.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(_SIGNALLED + number))
    try:
        with reporting():
            app(arguments, prog_name="parakh")
    except SystemExit as stop:
        # Typer answers a closed pipe with status 1, which here means that rows need review.
        if isinstance(stop.__context__, BrokenPipeError):
            sys.exit(_SIGNALLED + _SIGPIPE)
        raise
    except (ParakhError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(USAGE_ERROR)
