"""Writes the stems of the shipped packs' stored words: `python -m tools.stem_tables`."""

from collections.abc import Iterator
from pathlib import Path

from parakh.plugin import Language, Workspace
from parakh_plugins.bilingual.links import links_file, load_links
from parakh_plugins.ngram.store import counts_file, load_counts
from parakh_plugins.stored_words import TABLES, stem_words, table_path, write_table


def word_lists(language: Language, workspace: Workspace) -> Iterator[tuple[Language, Path, list[str]]]:
    """Each list of words in a pack's models, with its language and its file."""
    counts = language.path(counts_file("word"))
    yield language, counts, load_counts(counts).tokens
    for other in workspace.languages():
        if language.has_file(name := links_file(other.code)):
            links = load_links(language.path(name))
            yield language, language.path(name), links.own_words
            yield other, language.path(name), links.other_words


def main() -> None:
    for old in TABLES.glob("*"):
        old.unlink()
    workspace = Workspace()
    for pack in workspace.languages():
        for language, origin, forms in word_lists(pack, workspace):
            write_table(table_path(language, origin), forms, stem_words(language, forms))


if __name__ == "__main__":
    main()
