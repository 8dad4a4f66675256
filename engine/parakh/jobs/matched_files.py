"""Reads a source file and its translations: line by line, or matched by their format."""

import logging
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from parakh.api.loading import choose_languages
from parakh.jobs.base import Job
from parakh.jobs.file_languages import language_in_path, without_language
from parakh.jobs.monolingual import MONOLINGUAL, MatchedTable, common_format
from parakh.jobs.table_languages import fits_script, reads_as, sample
from parakh.packs.language import Language
from parakh.plugin.monolingual import MonolingualFormat, ReadFile, Unit
from parakh.support.errors import NoRowsError, ParakhError, Place
from parakh.support.files import TextFile
from parakh.tables import Table, check_lines, extension_of, read_aligned
from parakh.tables.columns import quoted_list

logger = logging.getLogger(__name__)


def pair_files(job: Job, source: Path, outputs: Mapping[str, Path], *, named: bool) -> tuple[Job, Table]:
    """The files as one table, and the job with the languages that matching them had to settle."""
    workspace, paths = job.workspace, dict.fromkeys((source, *outputs.values()))
    for path in paths:
        if extension_of(path) not in workspace.registry.entries(MONOLINGUAL):
            check_lines(path, workspace.registry)
    files = {path: TextFile(path) for path in paths}
    reader = common_format(list(files.values()), workspace.registry)
    if reader is None:
        return job, read_aligned(source, outputs, named, files)
    units = {path: reader.read(file) for path, file in files.items()}
    _check_source(job, source, units[source], reader)
    source_language, target = _languages(job, source, list(outputs.values()), units)
    matches = reader.match(
        ReadFile(source, units[source], source_language, workspace),
        [ReadFile(path, units[path], target, workspace) for path in outputs.values()],
    )
    if isinstance(getattr(job, "outputs", None), list):
        outputs = without_language(outputs, target, workspace)
    settled = job.model_copy(update={"source_lang": source_language.code, "lang": target.code})
    return settled, MatchedTable(source, outputs, matches, named)


def _check_source(job: Job, source: Path, units: Sequence[Unit], reader: MonolingualFormat[Any]) -> None:
    if extension_of(source) not in job.workspace.registry.entries(MONOLINGUAL):
        logger.warning("%s is read as %s, and not line by line.", source, reader.noun)
    if not any(unit.text.strip() for unit in units):
        raise NoRowsError(f"this is {reader.noun} with nothing to translate; give another", Place(source))


def _languages(
    job: Job, source: Path, outputs: Sequence[Path], units: Mapping[Path, Sequence[Unit]]
) -> tuple[Language, Language]:
    """From the options, or else the files' names, or else their text."""
    sources = sample(unit.text for unit in units[source])
    translations = sample(unit.text for unit in chain.from_iterable(units[path] for path in outputs))
    named = language_in_path(source, job.workspace, unlike=outputs[0])
    source_lang = job.source_lang or (named.code if named and reads_as(named, sources) else None)
    pairs = list(zip_longest(sources, translations, fillvalue=""))
    stated = None if job.lang else _named(job, source, outputs)
    original, target = choose_languages(job.workspace, pairs, source_lang, job.lang or stated)
    # The name stands, or an engine that writes the wrong language would pass. But it may be a mere word.
    if stated and not fits_script(target, original, translations):
        message = (
            "The path of '%s' says %s, but the text is in another script. If that misleads, give --lang."
        )
        logger.warning(message, outputs[0].name, target.name)
    return original, target


def _named(job: Job, source: Path, outputs: Sequence[Path]) -> str | None:
    """The language in every output's path. An engine called `ml` beside `google` names none."""
    languages = [language_in_path(path, job.workspace, unlike=source) for path in outputs]
    codes = sorted({language.code for language in languages if language})
    if not all(languages):
        return None
    if len(codes) > 1:
        message = f"the files' names give the languages {quoted_list(codes)}"
        raise ParakhError(f"{message}; rank one language at a time or, if they are in one, give --lang")
    return codes[0]
