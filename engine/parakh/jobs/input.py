"""A job's table, read as items, and the languages that they are in."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

from parakh.api.arguments import check_length
from parakh.api.languages import SAMPLE_SIZE, choose_languages
from parakh.api.loading import PathLike, load_pipeline
from parakh.errors import ParakhError, Place
from parakh.files import plain_name
from parakh.jobs.base import Job
from parakh.packs.language import Language
from parakh.pipeline.contest import Item
from parakh.pipeline.runner import Pipeline
from parakh.tables import Columns, Row, Table, find_columns

_ERRORS_AND_PLACES = ("hter", "ter", "rank")


def runs_downwards(column: str) -> bool:
    """Whether a column's name says that lower is better."""
    return column.strip().lower().removeprefix("qe_").removeprefix("human_") in _ERRORS_AND_PLACES


class Input:
    def __init__(self, job: Job, table: Table, texts: Sequence[Path] = (), label: str | None = None) -> None:
        """`texts` are the source file and the output files, if the table was made of those."""
        self.job = job
        self.table = table
        self.columns: Columns = find_columns(table, {**job.columns, "label": label})  # type: ignore[dict-item]
        self._texts = texts

    def pair(self, row: Row) -> tuple[str, str]:
        source, translation = self.columns.text(row, "source"), self.columns.text(row, "translation")
        return check_length(source, "the source", row.place), check_length(
            translation, "the translation", row.place
        )

    def item(self, row: Row) -> Item:
        system, segment, document = (
            self.columns.text(row, role) for role in ("system", "segment", "document")
        )
        return Item(*self.pair(row), system, segment, document, row.place)

    def rows(self) -> Iterator[Row]:
        """The rows, refusing to mix languages that the table itself tells apart."""
        given = {"target_lang": self.job.lang, "source_lang": self.job.source_lang}
        first: dict[str, tuple[str, str]] = {}
        roles = [role for role, option in given.items() if not option and self.columns.name(role)]
        for row in self.table.rows():
            for role in roles:
                self._check_language(role, row, first)
            yield row

    def pipeline(self, name: PathLike) -> Pipeline:
        return load_pipeline(name, *self.languages, self.job.workspace, self.job.device)

    @cached_property
    def languages(self) -> tuple[Language, Language]:
        """From the options, or else the table's columns, the files' extensions, or the text."""
        rows = list(islice(self.rows(), SAMPLE_SIZE))
        if not rows:
            raise ParakhError("the table has no rows; add some below its header", Place(self.table.path))
        source = self.job.source_lang or self._stated("source_lang", rows, self._texts[:1])
        target = self.job.lang or self._stated("target_lang", rows, self._texts[1:])
        return choose_languages(self.job.workspace, [self.pair(row) for row in rows], source, target)

    def _stated(self, role: str, rows: Sequence[Row], files: Sequence[Path]) -> str | None:
        extensions = {plain_name(path).suffix.lower().removeprefix(".") for path in files}
        if len(extensions) == 1 and extensions <= self.job.workspace.folders().keys():
            return extensions.pop()
        return next(filter(None, (self.columns.text(row, role) for row in rows)), None)

    def _check_language(self, role: str, row: Row, first: dict[str, tuple[str, str]]) -> None:
        name = self.columns.text(row, role)
        if name and role not in first:
            first[role] = name, self.job.workspace.language(name).code
        if name and name != first[role][0] and self.job.workspace.language(name).code != first[role][1]:
            message = f"this row is in '{name}' and earlier ones in '{first[role][0]}'"
            raise ParakhError(f"{message}; split the table by language", row.place)
