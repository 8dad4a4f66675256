"""The command line: a thin layer over the Python API, with a file for each command.

A command imports the engine inside its body, so that `--help` stays quick.
"""

import atexit
import gc
import io
import os
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from typing import Annotated

import typer

from parakh.cli.messages import reporting
from parakh.cli.options import STYLE, USAGE_ERROR, VerdictError
from parakh.support.errors import CRASHED, ParakhError
from parakh.support.redaction import redacted
from parakh.support.version import __version__

_VERDICT = 1
_SIGNALLED = 128
_SIGPIPE = 13
_LARGE_BLOCK = 4 << 20
_WITH_ARGUMENTS = ("rank", "sample", "score", "evaluate", "train", "compare", "run")
_COMMANDS = (*_WITH_ARGUMENTS, "analyze", "serve", "plugins", "lang")


def make_app(only: str = "") -> typer.Typer:
    """The command line. If `only` names a command, the others are left out, which starts it sooner."""
    app = typer.Typer(**STYLE)
    app.callback()(_parakh)
    for name in [only] if only in _COMMANDS else _COMMANDS:
        module = import_module(f"{__name__}.{name}")
        if name == "lang":
            app.add_typer(module.app, name=name)
        else:
            app.command(no_args_is_help=name in _WITH_ARGUMENTS)(getattr(module, name))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        print(f"parakh {__version__}")
        raise typer.Exit


def _parakh(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Judge and rank machine translation into Indian languages, without a reference."""


def main(arguments: list[str] | None = None) -> None:
    # Loading and scoring make millions of objects and few cycles; collecting as often as usual costs a third.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)  # Or the last collection walks every cached word, only to exit.
    # Once glibc has freed a block this large, it keeps the pages of freed arrays for the next ones.
    bytes(_LARGE_BLOCK)
    # Our matrices are small, and BLAS threads spinning between them take cores from the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Leaving by an exception, as for Ctrl-C, removes the draft of any file being written.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(_SIGNALLED + number))
    sys.exit(_status(arguments))


def _status(arguments: list[str] | None) -> int:
    try:
        with reporting():
            make_app(*(arguments or sys.argv[1:])[:1])(arguments, prog_name="parakh")
    except VerdictError:
        return _VERDICT
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):
            return _SIGNALLED + _SIGPIPE
        # Typer ends an abort with 1, and so may any library that exits by itself.
        if stop.code != _VERDICT and isinstance(stop.code, int | None):
            return stop.code or 0
        return _failure(CRASHED, traceback.format_exc())
    except (ParakhError, OSError) as error:
        return _failure(USAGE_ERROR, f"Error: {error}\n")
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT
    except BaseException:  # Libraries written in Rust panic with what is no Exception.
        return _failure(CRASHED, traceback.format_exc())
    return 0


def _failure(status: int, message: str) -> int:
    with suppress(OSError):
        print(redacted(message), end="", file=sys.stderr)
    return status
