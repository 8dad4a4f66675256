"""Finds the installed plugins, and keeps a broken one from harming the rest."""

import logging
import pkgutil
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import Distribution, entry_points
from pathlib import Path
from typing import Any, TypeVar

import pluggy

from parakh.config import hookspecs
from parakh.support.errors import ParakhError, unknown_name
from parakh.support.version import __version__
from parakh.yamlfile import place_of

_HOOK_PREFIX = f"{hookspecs.PROJECT}_"
KINDS = tuple(name.removeprefix(_HOOK_PREFIX) for name in vars(hookspecs) if name.startswith(_HOOK_PREFIX))
PATH_KINDS = ("languages", "pipelines", "templates")
_Base = TypeVar("_Base")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Registration:
    """A class or path that a plugin provides, with that plugin's name and version."""

    target: type | str | Path
    plugin: str
    version: str

    @property
    def built_in(self) -> bool:
        return self.plugin.startswith(f"{hookspecs.PROJECT}:")


class Registry:
    """What the plugins provide, by kind (`scorers`, `languages`...) and name."""

    def __init__(self, extra_plugins: Mapping[str, object] | None = None) -> None:
        self.problems: list[tuple[str, str]] = []
        """Each plugin that could not be used, or not in full, and why."""
        self._entries: dict[str, dict[str, Registration]] = defaultdict(dict)
        identify = cache(_name_and_version)  # Each reading parses the distribution's whole description.
        points = entry_points(group=hookspecs.PROJECT)
        installed = [(*identify(point.dist), point) for point in points if point.dist]
        installed.sort(key=lambda found: (found[0] != hookspecs.PROJECT, found[0], found[2].name))
        for distribution, version, point in installed:
            self._add(f"{distribution}:{point.name}", version, point)
        for name, plugin in (extra_plugins or {}).items():
            self._add(name, __version__, plugin)

    def entries(self, kind: str) -> Mapping[str, Registration]:
        return dict(sorted(self._entries[kind].items()))

    def entry(self, kind: str, name: str) -> Registration:
        if name not in self._entries[kind]:
            message = unknown_name(kind.removesuffix("s").replace("_", " "), name, self.entries(kind))
            if self.problems:
                message += f" (it may belong to a broken plugin: {', '.join(dict(self.problems))})"
            raise ParakhError(message, place_of(name))
        return self._entries[kind][name]

    def role(self, name: str) -> str:
        """The name of the component that a plugin gives for a role, such as the default `combiner`."""
        return str(self.entry("roles", name).target)

    def paths(self, kind: str) -> dict[str, Path]:
        """The files or folders of one of the `PATH_KINDS`."""
        return {name: Path(str(entry.target)) for name, entry in self.entries(kind).items()}

    def load(self, kind: str, name: str, base: type[_Base]) -> type[_Base]:
        """The class registered under a name, imported now if it was given as text."""
        entry = self.entry(kind, name)
        try:
            found = pkgutil.resolve_name(entry.target) if isinstance(entry.target, str) else entry.target
            if not (isinstance(found, type) and issubclass(found, base)):
                raise TypeError(f"{found!r} is not a subclass of {base.__name__}")
        except ParakhError:
            raise
        except (Exception, SystemExit) as error:
            message = f"plugin {entry.plugin} cannot load '{name}' ({_cause(error)}); repair or reinstall it"
            raise ParakhError(message, place_of(name)) from error
        return found

    def _add(self, name: str, version: str, plugin: Any) -> None:
        try:
            provided = list(_call_hooks(plugin.load() if hasattr(plugin, "dist") else plugin))
        except (Exception, SystemExit) as error:
            self._report(name, _cause(error))
            return
        for kind, key, target in provided:
            # A pack may stand in for a shipped one; code and pipelines may not be replaced.
            if kind != "languages" and (taken := self._entries[kind].get(key)):
                self._report(name, f"its '{key}' is ignored, since {taken.plugin} has that name")
            else:
                self._entries[kind][key] = Registration(target, name, version)

    def _report(self, plugin: str, problem: str) -> None:
        self.problems.append((plugin, problem))
        logger.warning("Plugin %s is broken: %s", plugin, problem)


def _name_and_version(distribution: Distribution) -> tuple[str, str]:
    metadata = distribution.metadata
    return metadata["Name"], metadata["Version"]


def _call_hooks(plugin: object) -> Iterable[tuple[str, str, Any]]:
    """The kind, name and target of all that a plugin provides. Its own manager isolates its failures."""
    manager = pluggy.PluginManager(hookspecs.PROJECT)
    manager.add_hookspecs(hookspecs)
    manager.register(plugin)
    manager.check_pending()
    for kind in KINDS:
        for provided in getattr(manager.hook, _HOOK_PREFIX + kind)():
            for name, target in provided.items():
                if kind in PATH_KINDS and not Path(target).exists():
                    raise FileNotFoundError(target)
                yield kind, str(name), target


def _cause(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
