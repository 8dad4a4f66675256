"""Files that name their own encoding, and are written back in it."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

import webencodings

from parakh.errors import ParakhError, Place

_UTF8 = codecs.lookup("utf-8")
_UTF16_STARTS = {b"\xff\xfe": "utf-16-le", b"<\0": "utf-16-le", b"\xfe\xff": "utf-16-be", b"\0<": "utf-16-be"}
# Tools leave these declarations on files that they save as UTF-8.
_REALLY_UTF8 = re.compile(r"utf-?16.*|(us-)?ascii|charset", re.IGNORECASE)


class Decoded(NamedTuple):
    text: str
    """With its byte order mark and its line ends."""
    codec: codecs.CodecInfo


def decode(data: bytes, declaration: re.Pattern[bytes], path: Path) -> Decoded:
    """By the byte order mark, or else the encoding that `declaration` finds, or else as UTF-8."""
    codec = _codec(data, declaration, path)
    try:
        return Decoded(codec.decode(data)[0], codec)
    except UnicodeDecodeError as error:
        place = Place(path, data.count(b"\n", 0, error.start) + 1)
        raise ParakhError(f"this is not {codec.name.upper()} text; save the file as UTF-8", place) from error


def _codec(data: bytes, declaration: re.Pattern[bytes], path: Path) -> codecs.CodecInfo:
    if data[:2] in _UTF16_STARTS:
        return codecs.lookup(_UTF16_STARTS[data[:2]])
    declared = declaration.search(data)
    if data.startswith(codecs.BOM_UTF8) or not declared or _REALLY_UTF8.fullmatch(declared[1].decode()):
        return _UTF8
    if not (known := webencodings.lookup(declared[1].decode())):
        raise ParakhError(f"'{declared[1].decode()}' is not a known encoding; save it as UTF-8", Place(path))
    codec: codecs.CodecInfo = known.codec_info
    return codec
