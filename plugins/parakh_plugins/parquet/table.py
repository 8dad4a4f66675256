"""A table read from Parquet, a few rows at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from parakh.errors import ParakhError, Place
from parakh.files import plain_name, read_bytes
from parakh.tables import Row, Table, distinct_names
from parakh_plugins.formats.json_rows import MAX_NESTING

MAX_GROUP_BYTES = 4_000_000_000
_BATCH_ROWS = 512
_BUFFER_BYTES = 1 << 20


class Origin(NamedTuple):
    batch: Any
    position: int


class ParquetTable(Table):
    """A row's place is its number, from 1."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Parquet is read from its end, so a pipe or a compressed file is held whole.
        self._content = None if path.is_file() and plain_name(path).name == path.name else read_bytes(path)
        with self._opened() as file:
            self.schema, self.footer = file.schema_arrow, file.metadata
        super().__init__(path, distinct_names(self.schema.names))
        groups = map(self.footer.row_group, range(self.footer.num_row_groups))
        if any(group.total_byte_size > MAX_GROUP_BYTES for group in groups):
            cause = f"a row group holds more than {MAX_GROUP_BYTES:,} bytes, unpacked"
            raise ParakhError(f"{cause}; write the file with smaller row groups", Place(path))
        if any(_too_deep(field.type) for field in self.schema):
            raise ParakhError(f"a column is nested more than {MAX_NESTING} deep; flatten it", Place(path))

    def rows(self) -> Iterator[Row]:
        number = 0
        with self._opened() as file:
            for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
                for position, values in enumerate(zip(*map(_values, batch.columns), strict=True)):
                    number += 1
                    cells = dict(zip(self.columns, values, strict=True))
                    yield Row(cells, Place(self.path, number), Origin(batch, position))

    def text(self, row: Row, column: str) -> str:
        if isinstance(row.cells.get(column), bytes):
            raise ParakhError(f"'{column}' holds bytes that are not UTF-8 text; store it as text", row.place)
        return super().text(row, column)

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        try:
            # Given a name, pyarrow might take it for the address of a remote store.
            with (
                pa.OSFile(str(self.path))
                if self._content is None
                else pa.BufferReader(self._content) as source
            ):
                yield pq.ParquetFile(source, buffer_size=_BUFFER_BYTES, pre_buffer=False)
        except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
            cause = " ".join(str(error).split()).rpartition("': ")[2].rstrip(".")[:200]
            raise ParakhError(
                f"cannot be read as Parquet ({cause}); export it again", Place(self.path)
            ) from error


def _values(column: Any) -> list[Any]:
    # Python's times stop at microseconds.
    if getattr(column.type, "unit", None) == "ns":
        column = column.cast(pa.string())
    return [_decoded(value) if isinstance(value, bytes) else value for value in column.to_pylist()]


def _decoded(value: bytes) -> str | bytes:
    """Older writers store text as bytes."""
    try:
        return value.decode()
    except UnicodeDecodeError:
        return value


def _too_deep(kind: Any, room: int = MAX_NESTING) -> bool:
    inner = [kind.field(number).type for number in range(kind.num_fields)]
    return bool(inner) and (not room or any(_too_deep(each, room - 1) for each in inner))
