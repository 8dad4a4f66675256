"""`parakh score`."""

import sys
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

from typer import Argument, Option

from parakh.cli import options
from parakh.cli.layout import counted, print_json, printable
from parakh.errors import ParakhError

if TYPE_CHECKING:
    from parakh.jobs.output import Marks
    from parakh.jobs.score import ScoreJob, ScoreSummary


def score(
    files: Annotated[list[Path], Argument(metavar="SOURCE OUTPUT | TABLE", show_default=False)],
    pipeline: options.PipelineOption = "default",
    lang: options.Lang = None,
    source_lang: options.SourceLang = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write every row with its score and flags."),
    ] = None,
    threshold: Annotated[
        float | None, Option(min=0, max=100, metavar="N", help="Mark the rows that score below N for review.")
    ] = None,
    features: options.Features = False,
    explain: options.Explain = False,
    json: options.Json = False,
    source_column: options.SourceColumn = None,
    translation_column: options.TranslationColumn = None,
    lang_dir: options.LangDir = None,
    device: options.Device = "auto",
    workers: options.Workers = None,
) -> None:
    """How good each translation is, from 0 to 100.

    Give a source file and its translation, line for line, or a table with the columns source and
    translation. Without --output, each row's score is printed.
    """
    from parakh.jobs.score import ScoreJob
    from parakh.settings import validate

    if len(files) > 2:
        raise ParakhError("`score` takes one output file; to compare several, use `rank`")
    given = {"table": files[0]} if len(files) == 1 else {"source": files[0], "translation": files[1]}
    columns = options.named_columns(source=source_column, translation=translation_column)
    job = dict(
        given, pipeline=pipeline, lang=lang, source_lang=source_lang, output=output, threshold=threshold,
        features=features, explain=explain, columns=columns, lang_dir=lang_dir, device=device,
        workers=workers,
    )  # fmt: skip
    run_score(validate(ScoreJob, job), json)


def run_score(job: "ScoreJob", json: bool) -> None:
    numbers = count(1)

    def print_row(marks: "Marks") -> None:
        if (number := next(numbers)) == 1:
            print("row", *marks, sep="\t")
        print(number, *map(_cell, marks.values()), sep="\t")

    if json:
        print_json(job.run().to_dict())
    elif job.output:
        _show_summary(job.run(), sys.stdout)
    else:
        _show_summary(job.run(print_row), sys.stderr)


def _cell(value: object) -> str:
    if value is None or value != value:
        return ""
    if isinstance(value, float):
        return f"{value:.6g}"
    return printable("|".join(value)) if isinstance(value, list) else str(value).lower()


def _show_summary(summary: "ScoreSummary", stream: TextIO) -> None:
    mean = "" if summary.mean is None else f", with a mean score of {summary.mean:.1f}"
    lines = [f"{counted(summary.rows, 'translation')}{mean}."]
    if summary.flagged:
        flags = ", ".join(f"{name} {count:,}" for name, count in summary.flags.most_common())
        lines.append(f"{summary.flagged:,} flagged: {flags}.")
    if summary.threshold is not None:
        lines.append(f"{summary.below_threshold:,} below {summary.threshold:g}, marked for review.")
    print(*lines, f"Signature: {summary.signature}", sep="\n", file=stream)
