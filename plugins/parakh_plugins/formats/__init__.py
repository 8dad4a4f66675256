"""Tables as text: CSV, TSV, JSON Lines and JSON."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_formats() -> Classes:
    return {
        "csv": f"{__name__}.delimited:Csv",
        "tsv": f"{__name__}.delimited:Tsv",
        "json": f"{__name__}.json_rows:Json",
        "jsonl": f"{__name__}.json_rows:JsonLines",
        "ndjson": f"{__name__}.json_rows:JsonLines",
    }
