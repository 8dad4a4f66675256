"""`parakh rank`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parakh.cli import options
from parakh.cli.layout import counted, interval, print_json, print_table, printable

if TYPE_CHECKING:
    from parakh.api.ranking import Ranking

_FLAGS_SHOWN = 3


def rank(
    files: Annotated[list[Path], Argument(metavar="SOURCE OUTPUT... | TABLE", show_default=False)],
    pipeline: options.PipelineOption = "default",
    lang: options.Lang = None,
    source_lang: options.SourceLang = None,
    json: options.Json = False,
    segments: Annotated[
        Path | None, Option(metavar="FILE", help="Write every row with its score, flags and rank.")
    ] = None,
    best: Annotated[
        Path | None, Option(metavar="FILE", help="Write each segment's best output, as lines or as a table.")
    ] = None,
    features: options.Features = False,
    explain: options.Explain = False,
    source_column: options.SourceColumn = None,
    translation_column: options.TranslationColumn = None,
    system_column: options.SystemColumn = None,
    segment_column: options.SegmentColumn = None,
    document_column: options.DocumentColumn = None,
    seed: options.Seed = 0,
    lang_dir: options.LangDir = None,
    device: options.Device = "auto",
    workers: options.Workers = None,
) -> None:
    """Which engine is best, and how sure that is.

    Give a source file and each engine's output, line for line, or a table with the columns source,
    translation and system.
    """
    from parakh.jobs.rank import RankJob
    from parakh.settings import validate

    columns = options.named_columns(
        source=source_column,
        translation=translation_column,
        system=system_column,
        segment=segment_column,
        document=document_column,
    )
    given = {"table": files[0]} if len(files) == 1 else {"source": files[0], "outputs": files[1:]}
    job = dict(
        given, pipeline=pipeline, lang=lang, source_lang=source_lang, segments=segments, best=best,
        features=features, explain=explain, columns=columns, seed=seed, lang_dir=lang_dir, device=device,
        workers=workers,
    )  # fmt: skip
    show_ranking(validate(RankJob, job).run(), json)


def show_ranking(ranking: "Ranking", json: bool) -> None:
    from parakh.api.verdict import describe, neighbours, verdict

    if json:
        print_json(ranking.to_dict())
        return
    print(printable(verdict(ranking)), end="\n\n")
    rows = [
        (
            system.rank,
            system.name,
            f"{system.score:.1f}",
            interval(system.low, system.high, 1),
            len(ranking.beats[system.name]),
            f"{round(system.wins, 1):g}",
            system.segments,
            _flags(ranking, system.name),
        )
        for system in ranking.systems
    ]
    print_table(
        ("Rank", "Engine", "Score", "95% interval", "Beats", "Wins", "Segments", "Flags"),
        rows,
        (0, 2, 4, 5, 6),
    )
    print()
    for comparison in neighbours(ranking):
        print(printable(describe(comparison)))
    for group in ranking.near_copies:
        print(printable(f"Near-copies, which do not vote for each other: {', '.join(group)}."))
    documents = f" in {counted(ranking.documents, 'document')}" if ranking.documents else ""
    print(f"\n{counted(len(ranking.segments), 'segment')}{documents}. Signature: {ranking.signature}")


def _flags(ranking: "Ranking", engine: str) -> str:
    counts = ranking.flags[engine].most_common()
    shown = [f"{name} {count}" for name, count in counts[:_FLAGS_SHOWN]]
    if others := sum(count for _, count in counts[_FLAGS_SHOWN:]):
        shown.append(f"other {others}")
    return ", ".join(shown)
