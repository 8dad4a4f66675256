"""Runs programs as a user would: each in a new process."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.section import seconds

Command = Sequence[str | Path]
PARAKH = (Path(sys.executable).with_name("parakh"),)


def run(command: Command, given: str = "") -> str:
    """What the command prints. One that fails has no time worth reporting, so it ends the section."""
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise RuntimeError(f"{shlex.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def time_parakh(arguments: Command) -> float:
    return seconds(lambda: run([*PARAKH, *arguments]))
