"""Where results may be written."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from parakh.api.loading import PathLike
from parakh.errors import ParakhError, Place
from parakh.files import require_writable


def check_report(report: PathLike | None, kept: Sequence[PathLike | None]) -> None:
    """Fail now, before any scoring, if a report is asked for and cannot be written there."""
    if report:
        path = Path(report)
        check_distinct({"report": path}, kept)
        if path.suffix.lower() not in (".html", ".htm"):
            raise ParakhError("a report is an HTML file; give it a name that ends in .html", Place(path))
        require_writable(path)


def check_distinct(written: Mapping[str, Path | None], kept: Sequence[PathLike | None]) -> None:
    """Refuse to write over a file whose content the result does not hold, or to write one file twice."""
    taken = {Path(path).resolve(): "an input" for path in kept if path}
    for name, path in written.items():
        if path and path.resolve() in taken:
            message = f"'{name}' would overwrite {taken[path.resolve()]}; choose another name"
            raise ParakhError(message, Place(path))
        if path:
            taken[path.resolve()] = f"the file of '{name}'"
