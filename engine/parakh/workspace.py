"""Finds and loads the installed plugins and language packs."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from parakh.config.registry import Registry
from parakh.packs.language import Language, pack_files
from parakh.packs.manifest import MANIFEST, Catalogue
from parakh.packs.misfiled import check_names
from parakh.support.errors import ParakhError, Place
from parakh.support.files import stamp
from parakh.support.memo import Memo, lazy
from parakh.tables import read_table

_PACKLESS_KEPT = 200

logger = logging.getLogger(__name__)


class Workspace:
    """Finds languages, and keeps each loaded until one of its files changes.

    Packs in `lang_dirs` come first, in their order, and then the plugins'.
    """

    def __init__(self, lang_dirs: Iterable[Path] = (), registry: Registry | None = None) -> None:
        self.registry = registry or Registry()
        self.lang_dirs = list(lang_dirs)
        self._loaded: dict[str, tuple[object, Language]] = {}
        self._listed: tuple[object, list[Language]] = None, []
        self._packless = Memo(self._without_pack, _PACKLESS_KEPT)
        self._warned: set[str] = set()

    def folders(self) -> dict[str, Path]:
        """Each language's code and folder."""
        folders = self.registry.paths("languages")
        for lang_dir in reversed(self.lang_dirs):
            if not lang_dir.is_dir():
                raise ParakhError("there is no such folder of language packs", Place(lang_dir))
            manifests = [*lang_dir.glob(MANIFEST), *lang_dir.glob(f"*/{MANIFEST}")]
            for path in (*lang_dir.glob("[Ll]anguage.y*"), *lang_dir.glob("*/[Ll]anguage.y*")):
                if not path.with_name(MANIFEST).exists():
                    check_names(path.parent, [MANIFEST], self.registry)
            if not manifests:
                self._warn(f"{lang_dir} is passed over: neither it nor a folder in it has a {MANIFEST}.")
            folders |= {path.parent.resolve().name: path.parent for path in manifests}
        return dict(sorted(folders.items()))

    def language(self, name: str) -> Language:
        """The language with this code or name, such as `hi`, `hi-IN`, `hin` or `Hindi`.

        One that has no pack still tokenises, which is enough for models that the user trains.
        """
        language = self._find(name)
        if self.lang_dirs and language.folder in self.registry.paths("languages").values():
            self._warn_of_copies(language)
        return language

    def languages(self, *, quiet: bool = False) -> list[Language]:
        """Every language that has a pack."""
        languages = []
        for code, folder in self.folders().items():
            try:
                languages.append(self._load(code, folder))
            except ParakhError as error:
                if not quiet:
                    self._warn(f"The pack for '{code}' is broken: {error}")
        return languages

    def other_language(self, name: str) -> Language | None:
        """The language with this code or name, if it is one of those that are known by name alone."""
        return self.language(name) if self._catalogue.other_code_of(name.casefold()) else None

    def table_cells(self, path: Path, columns: Sequence[str]) -> Iterator[list[str]]:
        """The named cells of each row of a table in any installed format."""
        table = read_table(path, self.registry)
        headers = [table.column(name) for name in columns]
        return ([table.text(row, header) for header in headers] for row in table.rows())

    def _find(self, name: str) -> Language:
        folders = self.folders()
        wanted = name.strip().casefold().replace("_", "-")
        primary = wanted.partition("-")[0]
        for code in (name, wanted, primary):
            if code in folders:
                return self._load(code, folders[code])
        # Every header and file name is tried here, and only a manifest can change what a pack is called.
        if (state := stamp(folder / MANIFEST for folder in folders.values())) != self._listed[0]:
            self._listed = state, self.languages()
        for language in self._listed[1]:
            if language.manifest.is_named(wanted) or language.manifest.is_named(primary):
                return self._load(language.code, folders[language.code])
        catalogue = self._catalogue
        listed = catalogue.code_of(wanted) or catalogue.code_of(primary) or catalogue.other_code_of(wanted)
        return self._packless[listed or wanted]

    def _without_pack(self, code: str) -> Language:
        return Language(code, None, self.registry, self._catalogue.languages.get(code))

    @lazy
    def _catalogue(self) -> Catalogue:
        template = self.registry.paths("templates").get("pack")
        return Catalogue.read(template) if template else Catalogue()

    def _warn_of_copies(self, installed: Language) -> None:
        """Warn of a copy of an installed pack that is not used, because its folder's name differs."""
        for other in self.languages(quiet=True):
            same = (other.name, other.manifest.script) == (installed.name, installed.manifest.script)
            if same and other is not installed:
                self._warn(
                    f"The installed pack for {installed.name} is used, not {other.folder}; "
                    f"name that folder {installed.code}, or give the language as {other.code}."
                )

    def _warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            logger.warning("%s", message)

    def _load(self, code: str, folder: Path) -> Language:
        state = stamp(pack_files(folder))
        if code not in self._loaded or self._loaded[code][0] != state:
            self._loaded[code] = state, Language(code, folder, self.registry)
        return self._loaded[code][1]
