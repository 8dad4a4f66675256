"""Files derived from rules and models, kept between runs."""

import atexit
import errno
import logging
import os
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import platformdirs

from parakh.support.errors import ParakhError
from parakh.support.files import digest, replacing
from parakh.support.version import __version__

CACHE_VARIABLE = "PARAKH_CACHE"
_VERSIONS_KEPT = 4
_CHUNK_BYTES = 1 << 18
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)

logger = logging.getLogger(__name__)
_full_caches: set[Path] = set()


def derived(name: str, inputs: Iterable[str | Path], write: Callable[[Path], None]) -> Path:
    """The path of a cached file. It is made on first use, and again if an input changes or it is damaged.

    Args:
        name: What the file is, such as `hi.units.txt`. A few versions are kept under each name.
        inputs: All that it depends on. Strings are hashed, and so are the contents of paths.
        write: Writes the file to the path that it is given.
    """
    path, folder = derived_path(name, inputs), cache_folder()
    try:
        return _found_or_written(path, write)
    except ParakhError as error:
        if getattr(error.__cause__, "errno", None) not in _NO_ROOM:
            raise
    if folder not in _full_caches:
        logger.warning("The cache %s is full. Set %s to a folder with room.", folder, CACHE_VARIABLE)
        _full_caches.add(folder)
    return _found_or_written(path, write)


def _found_or_written(path: Path, write: Callable[[Path], None]) -> Path:
    if is_intact(path) or is_intact(path := writable(path)):
        with suppress(OSError):
            path.touch()  # The versions used least recently are the ones dropped.
    else:
        with checksummed(path) as draft:
            write(draft)
        drop_old_versions(path.parent)
    return path


def derived_path(name: str, inputs: Iterable[str | Path]) -> Path:
    """The path that `derived` uses for this `name` and these `inputs`. The file may not exist."""
    return cache_folder() / name / f"{digest([__version__, *inputs])}{Path(name).suffix}"


@contextmanager
def checksummed(path: Path) -> Iterator[Path]:
    """As `replacing`, and stores a checksum beside the file for `is_intact`."""
    with replacing(path) as draft:
        yield draft
        with replacing(_checksum_file(path)) as note:
            note.write_bytes(_checksum(draft))


def is_intact(path: Path) -> bool:
    """Whether the file is there, and is as `checksummed` wrote it."""
    try:
        return _checksum_file(path).read_bytes() == _checksum(path)
    except OSError:
        return False


@cache
def announce_preparation() -> None:
    """Say why a first run is slow. A `write` that takes seconds calls this; only the first call speaks."""
    logger.info("Preparing models for first use. This is done once, and again when a rule changes.")


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("parakh"))


def writable(path: Path) -> Path:
    """A path in the cache, or one in a temporary folder if that is read-only or full. Its folder is made."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    if cache_folder() in _full_caches or not os.access(path.parent, os.W_OK):
        path = _scratch_folder() / path.parent.name / path.name
        path.parent.mkdir(exist_ok=True)
    return path


def drop_old_versions(folder: Path) -> None:
    """Delete all but the most recently used files in one `folder` of the cache."""
    with suppress(OSError):  # Another run may be tidying too.
        versions = sorted(folder.glob("[!.]*"), key=lambda path: path.stat().st_mtime)
        for path in versions[:-_VERSIONS_KEPT]:
            path.unlink()
            _checksum_file(path).unlink(missing_ok=True)


@cache
def _scratch_folder() -> Path:
    """A temporary folder that serves as the cache for one run, where the home folder cannot be written."""
    folder = tempfile.mkdtemp(prefix="parakh-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _checksum_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.crc")


def _checksum(path: Path) -> bytes:
    total = 0
    with path.open("rb") as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            total = zlib.crc32(chunk, total)
        return f"{stream.tell()} {total:08x}".encode()
