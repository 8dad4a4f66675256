"""The plugins and language packs at hand."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from parakh.errors import ParakhError, Place
from parakh.packs.language import Language, pack_files
from parakh.packs.manifest import MANIFEST
from parakh.registry import Registry

LANG_DIR_VARIABLE = "PARAKH_LANG_DIR"


class Workspace:
    """Finds languages, and keeps each loaded until one of its files changes.

    Packs in `lang_dirs` come first, then those in the folders of `PARAKH_LANG_DIR`, then the plugins'.
    """

    def __init__(self, lang_dirs: Iterable[Path] = (), registry: Registry | None = None) -> None:
        self.registry = registry or Registry()
        self.lang_dirs = [*lang_dirs, *lang_dirs_from_environment()]
        self._loaded: dict[str, tuple[object, Language]] = {}

    def folders(self) -> dict[str, Path]:
        """Each language's code and folder."""
        folders = self.registry.paths("languages")
        for lang_dir in reversed(self.lang_dirs):
            if not lang_dir.is_dir():
                raise ParakhError("there is no such folder of language packs", Place(lang_dir))
            manifests = [*lang_dir.glob(MANIFEST), *lang_dir.glob(f"*/{MANIFEST}")]
            folders |= {path.parent.resolve().name: path.parent for path in manifests}
        return dict(sorted(folders.items()))

    def language(self, name: str) -> Language:
        """The language with this code or name, such as `hi`, `hi-IN`, `hin` or `Hindi`.

        One that has no pack still tokenises, which is enough for models that the user trains.
        """
        folders = self.folders()
        wanted = name.strip().casefold().replace("_", "-")
        for spelling in dict.fromkeys((name, wanted, wanted.partition("-")[0])):
            if spelling in folders:
                return self._load(spelling, folders[spelling])
        for language in self.languages():
            names = {other.casefold() for other in (language.name, *language.manifest.aliases)}
            if wanted in names or wanted.partition("-")[0] in names:
                return language
        return Language(wanted, None, self.registry)

    def languages(self) -> list[Language]:
        """Every language that has a pack."""
        return [self._load(code, folder) for code, folder in self.folders().items()]

    def table_cells(self, path: Path, columns: Sequence[str]) -> Iterator[list[str]]:
        """The named cells of each row of a table in any installed format."""
        raise NotImplementedError

    def _load(self, code: str, folder: Path) -> Language:
        stamp = [(path, (status := path.stat()).st_mtime_ns, status.st_size) for path in pack_files(folder)]
        if code not in self._loaded or self._loaded[code][0] != stamp:
            self._loaded[code] = stamp, Language(code, folder, self.registry)
        return self._loaded[code][1]


def lang_dirs_from_environment() -> list[Path]:
    return [Path(folder) for folder in os.environ.get(LANG_DIR_VARIABLE, "").split(os.pathsep) if folder]
