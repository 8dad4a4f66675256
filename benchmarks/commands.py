"""Runs programs as a user would: each in a new process."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks.section import seconds

Command = Sequence[str | Path]
PARAKH = (Path(sys.executable).with_name("parakh"),)


def run(command: Command, given: str = "", variables: Mapping[str, str] | None = None) -> str:
    """What the command prints. One that fails has no time worth reporting, so it ends the section."""
    environment = {**os.environ, **(variables or {})}
    done = subprocess.run(
        command, input=given, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise RuntimeError(f"{shlex.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def time_parakh(arguments: Command, given: str = "") -> float:
    return seconds(lambda: run([*PARAKH, *arguments], given))


@contextmanager
def serving(options: Command) -> Iterator[tuple[psutil.Popen, int]]:
    """`parakh serve`, once it is ready, and its port."""
    command = [*PARAKH, "serve", "--port", "0", *options]
    with psutil.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"^Serving .*:(\d+)", line) for line in server.stderr)
            yield server, int(next(filter(None, found))[1])
        finally:
            server.terminate()
