"""Parquet files, which need the `parquet` extra."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_formats() -> Classes:
    return {"parquet": f"{__name__}.format:Parquet"}
