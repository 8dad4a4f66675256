"""Files derived from rules and models, kept between runs."""

import atexit
import logging
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from parakh import __version__
from parakh.files import digest, replacing

CACHE_VARIABLE = "PARAKH_CACHE"
_VERSIONS_KEPT = 4

logger = logging.getLogger(__name__)


def derived(name: str, inputs: Iterable[str | Path], write: Callable[[Path], None]) -> Path:
    """The file that `write` makes from `inputs`. It is made again only when one of them changes."""
    path = derived_path(name, inputs)
    if path.exists():
        with suppress(OSError):
            path.touch()  # The versions used least recently are the ones dropped.
        return path
    if not _can_write(path.parent):
        path = _scratch_folder() / name / path.name
    if not path.exists():
        with replacing(path) as draft:
            write(draft)
        _drop_old_versions(path.parent)
    return path


def derived_path(name: str, inputs: Iterable[str | Path]) -> Path:
    """Where the cache has that file, if it has been made."""
    return cache_folder() / name / f"{digest([__version__, *inputs])}{Path(name).suffix}"


@cache
def announce_preparation() -> None:
    """Say why a first run is slow. A `write` that takes seconds calls this; only the first call speaks."""
    logger.info("Preparing models for first use. This is done once, and again when a rule changes.")


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("parakh"))


def _can_write(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return os.access(folder, os.W_OK)


@cache
def _scratch_folder() -> Path:
    """Stands in for the cache, for one run, where the home folder is read-only."""
    folder = tempfile.mkdtemp(prefix="parakh-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _drop_old_versions(folder: Path) -> None:
    with suppress(OSError):  # Another run may be tidying too.
        versions = sorted(folder.glob("[!.]*"), key=lambda path: path.stat().st_mtime)
        for path in versions[:-_VERSIONS_KEPT]:
            path.unlink()
