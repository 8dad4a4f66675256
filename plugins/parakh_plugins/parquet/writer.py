"""Writes Parquet, a row group at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from parakh.errors import ParakhError
from parakh.tables import MarkedRows, Row, Table
from parakh_plugins.formats.delimited import value_text
from parakh_plugins.parquet.schema import PIECE_ROWS, groups, infer_schema, mark_field
from parakh_plugins.parquet.table import ParquetTable

_GROUP_ROWS = 20_000
# These repeat the list of columns, and their readers would trust them and miss ours.
_OLD_SCHEMAS = (b"ARROW:schema", b"org.apache.spark.sql.parquet.row.metadata")
_CODECS = {"UNCOMPRESSED": "NONE", "LZ4_RAW": "LZ4"}


def write_parquet(stream: BinaryIO, table: Table, rows: MarkedRows, added: Sequence[str]) -> None:
    own = table if isinstance(table, ParquetTable) else None
    given = own.schema if own else infer_schema(table)
    fields = dict(zip(table.columns, given, strict=True)) | {name: mark_field(name) for name in added}
    schema = pa.schema(fields.values(), _metadata(own) if own else None)

    def as_arrow(piece: list[tuple[Row, Mapping[str, Any]]]) -> Any:
        kept = [row for row, _ in piece]
        columns = _copied(own, kept) if own else _converted(given, kept)
        marks = {name: _marks(fields[name], [values.get(name) for _, values in piece]) for name in added}
        arrays = dict(zip(table.columns, columns, strict=True)) | marks
        return pa.Table.from_arrays(list(arrays.values()), schema=schema)

    with pq.ParquetWriter(stream, schema, compression=_codec(own)) as writer:
        for group in groups(map(as_arrow, groups(rows, PIECE_ROWS)), _GROUP_ROWS // PIECE_ROWS):
            writer.write_table(pa.concat_tables(group))
            group.clear()  # Or it would stay until the next one is complete.


def _copied(table: ParquetTable, rows: list[Row]) -> Any:
    """The rows' columns, cut from those that were read, so that no value passes through Python."""
    runs: list[list[Any]] = []
    for batch, position in (row.origin for row in rows):
        if runs and runs[-1][0] is batch and runs[-1][2] == position:
            runs[-1][2] += 1
        else:
            runs.append([batch, position, position + 1])
    return pa.Table.from_batches([batch[start:end] for batch, start, end in runs], table.schema).columns


def _converted(schema: Any, rows: list[Row]) -> list[Any]:
    columns = []
    for field in schema:
        values = [row.cells.get(field.name) for row in rows]
        if field.type == pa.string():
            values = [
                value if value is None else value_text(value).encode(errors="backslashreplace")
                for value in values
            ]
        try:
            columns.append(pa.array(values, field.type))
        except pa.ArrowException as error:
            message = (
                f"from here on, '{field.name}' has values that no one type holds ({error}); write .jsonl"
            )
            raise ParakhError(message, rows[0].place) from error
    return columns


def _marks(field: Any, values: list[Any]) -> Any:
    """A number that is missing is null."""
    return pa.array([value if value == value else None for value in values], field.type)


def _metadata(table: ParquetTable) -> dict[bytes, bytes]:
    found = {**(table.footer.metadata or {}), **(table.schema.metadata or {})}
    return {key: value for key, value in found.items() if key not in _OLD_SCHEMAS}


def _codec(table: ParquetTable | None) -> str:
    if not (table and table.footer.num_row_groups):
        return "SNAPPY"
    name: str = table.footer.row_group(0).column(0).compression
    return _CODECS.get(name, name)
