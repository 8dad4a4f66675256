"""Files that can take in other files' translations of their document, markup and all."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from parakh.tables.table import Row, Table


class Rival(NamedTuple):
    """An engine's translation, as a row of the file that it came in."""

    system: str
    table: Table
    row: Row


class MergingTable(Table):
    """The mappings below are by the `origin` of this table's rows."""

    holds_rivals = True
    """Whether the format has a place for several translations of one source."""

    @abstractmethod
    def accepts(self, other: Table) -> bool:
        """Whether each of the other file's translations would mean the same in this one."""

    @abstractmethod
    def with_translations(self, chosen: Mapping[Any, Rival]) -> Table:
        """The same rows, with these translations in place of their own."""

    def with_rivals(self, rivals: Mapping[Any, Sequence[Rival]]) -> Table:
        """The same rows, each followed by its rivals. Only for a format that holds rivals."""
        raise NotImplementedError
