"""Reading text as people save it, and writing without losing anything."""

import gzip
import hashlib
import lzma
import os
import shutil
import uuid
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TextIO, cast

import webencodings

from parakh.errors import ParakhError, Place

MAX_LINE_CHARACTERS = 10_000_000
_CHUNK_BYTES = 1 << 16
_COMPRESSORS: dict[str, Callable[..., IO[Any]]] = {".gz": gzip.open, ".xz": lzma.open}


def plain_name(path: Path) -> Path:
    """The file's name without its compression suffix."""
    return Path(path.stem if path.suffix.lower() in _COMPRESSORS else path.name)


def read_lines(path: Path) -> Iterator[str]:
    """Stream a text file's lines without their ends. Only LF and CRLF end a line."""
    try:
        with _COMPRESSORS.get(path.suffix.lower(), open)(path, "rb") as stream:
            yield from decode_lines(stream, path)
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ParakhError(f"cannot be read: {cause}", Place(path)) from error


def decode_lines(stream: IO[bytes], name: Path) -> Iterator[str]:
    """The lines of a stream in UTF-8 or, by its byte order mark, UTF-16."""
    lines_read, unfinished = 0, ""
    try:
        chunks = iter(lambda: stream.read(_CHUNK_BYTES), b"")
        for text in webencodings.iter_decode(chunks, "utf-8", errors="strict")[0]:
            if text.count("\0") > max(2, len(text) // 20):
                raise ParakhError("this is not text, or is UTF-16 with no BOM; save it as UTF-8", Place(name))
            *lines, unfinished = (unfinished + text).split("\n")
            lines_read += len(lines)
            yield from (line.removesuffix("\r") for line in lines)
            if len(unfinished) > MAX_LINE_CHARACTERS:
                message = f"the line is longer than {MAX_LINE_CHARACTERS:,} characters; split it"
                raise ParakhError(message, Place(name, lines_read + 1))
    except UnicodeDecodeError as error:
        line = lines_read + error.object[: error.start].count(b"\n") + 1
        raise ParakhError("this is not UTF-8 text; save the file as UTF-8", Place(name, line)) from error
    if unfinished:
        yield unfinished.removesuffix("\r")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path beside `path` to write to. It takes the place of `path` only if the block completes."""
    if path.exists() and not (path.is_file() or path.is_dir()):
        yield path  # A device or a pipe cannot be replaced, and holds nothing to lose.
        return
    target = path.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex[:12]}{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()
        if target.is_file():
            shutil.copymode(target, draft)
        yield draft
        draft.replace(target)
    except OSError as error:
        raise ParakhError(f"cannot be written: {error.strerror or error}", Place(path)) from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()


@contextmanager
def write_text(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A stream that replaces `path` once it is complete, compressed if the suffix says so."""
    opener = _COMPRESSORS.get(path.suffix.lower(), open)
    with replacing(path) as draft, opener(draft, "wt", encoding=encoding, newline="") as stream:
        yield cast(TextIO, stream)


def digest(items: Iterable[str | Path]) -> str:
    """A short hash of strings and of the contents of files."""
    total = hashlib.sha256()
    for item in items:
        if isinstance(item, Path):
            with item.open("rb") as stream:
                total.update(hashlib.file_digest(stream, "sha256").digest())
        else:
            total.update(hashlib.sha256(item.encode()).digest())
    return total.hexdigest()[:12]
