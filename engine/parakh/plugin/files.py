"""Helpers for reading and writing files safely, the cache, and the array store."""

from parakh.support.cache import (
    CACHE_VARIABLE,
    announce_preparation,
    derived,
    derived_path,
    drop_old_versions,
    writable,
)
from parakh.support.database import Database
from parakh.support.files import (
    CR_LINE_ENDS,
    MAX_BLANK_LINES,
    MAX_FILE_BYTES,
    MAX_LINE_CHARACTERS,
    TOO_MANY_BLANKS,
    TextFile,
    decode_text,
    digest,
    encode_like,
    plain_name,
    read_bytes,
    read_lines,
    replacing,
    split_lines,
    write_bytes,
    write_text,
)
from parakh.support.store import (
    Architecture,
    Arrays,
    StoredArrays,
    derived_arrays,
    grouped,
    pack_notes,
    pack_words,
    require_intact,
    unpack_words,
)

__all__ = [
    "CACHE_VARIABLE", "CR_LINE_ENDS", "MAX_BLANK_LINES", "MAX_FILE_BYTES", "MAX_LINE_CHARACTERS",
    "TOO_MANY_BLANKS", "Architecture", "Arrays", "Database", "StoredArrays", "TextFile",
    "announce_preparation", "decode_text", "derived", "derived_arrays", "derived_path", "digest",
    "drop_old_versions", "encode_like", "grouped", "pack_notes", "pack_words", "plain_name", "read_bytes",
    "read_lines", "replacing", "require_intact", "split_lines", "unpack_words", "writable", "write_bytes",
    "write_text",
]  # fmt: skip
