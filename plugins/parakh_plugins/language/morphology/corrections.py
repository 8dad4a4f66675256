"""Turns a person's corrections into lines of `lexicon.tsv`."""

from collections.abc import Iterable
from pathlib import Path

from parakh.plugin import ParakhError
from parakh.plugin.files import decode_text, encode_like, read_bytes, write_bytes
from parakh.plugin.packs import Correction
from parakh_plugins.language.morphology.codes import encode
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.lexicon import AS_WRITTEN, ROOT_MARK, Lexicon
from parakh_plugins.language.morphology.morphotactics import OTHER, covered
from parakh_plugins.language.morphology.schema import RULES


def add_entries(corrections: Iterable[Correction], grammar: Grammar, lexicon: Lexicon, path: Path) -> int:
    """Append the entries that the lexicon lacks, and count them. One bad correction stops them all."""
    lines: dict[tuple[str, str], str] = {}
    write = grammar.script.write
    for correction in corrections:
        stem, word_class = _entry(correction, grammar, lexicon)
        root = _root_to_list(correction, stem, word_class, grammar, lexicon)
        if not root and any(entry[:3] == (stem, word_class, ()) for entry in lexicon.entries.get(stem, ())):
            continue
        mark = AS_WRITTEN * (next(lexicon.headwords([stem])).stems[word_class] != stem)
        cells = [write(stem) + mark, word_class, *([ROOT_MARK + write(root)] if root else [])]
        lines[stem, word_class] = "\t".join(cells)
    if lines:
        _append(path, lines.values())
    return len(lines)


def _entry(correction: Correction, grammar: Grammar, lexicon: Lexicon) -> tuple[str, str]:
    """The stem and class from which the rules make the corrected word."""
    slots = grammar.slots
    word, given = (grammar.alphabet.word(text, correction) for text in (correction.word, correction.stem))
    name = correction.word_class
    classes = covered("class", name.casefold(), slots.classes, correction) if name else slots.classes
    classes = [name] if name in slots.classes else classes
    splits, cited = next(grammar.splits([word])), next(lexicon.headwords([given])).stems
    found = [
        (split, word_class)
        for word_class in classes
        for split in splits
        if split.base in (given, cited[word_class]) and word_class in slots.stem_classes(split.positions)
    ]
    if not found:
        made = f"no rule makes {correction.word} from the {name or 'stem'} {correction.stem}"
        cure = f"correct the stem or class, or list the form under 'irregular' in {RULES}"
        raise ParakhError(f"{made}; {cure}", correction.place)
    # Where several classes would do, take the first that is open to a stem of this shape.
    split, word_class = max(found, key=lambda one: (one[1] in grammar.open_classes(one[0]), one[1] != OTHER))
    return split.base, word_class


def _root_to_list(
    correction: Correction, stem: str, word_class: str, grammar: Grammar, lexicon: Lexicon
) -> str | None:
    """The corrected root, unless it goes without saying or is listed already."""
    if not correction.root:
        return None
    root = stem if correction.root == correction.stem else grammar.alphabet.word(correction.root, correction)
    if stem in lexicon.roots:
        listed, origin = lexicon.roots[stem]
        if listed != root:
            message = f"{origin.place} gives {correction.stem} another root; change it there"
            raise ParakhError(message, correction.place)
        return None
    form = grammar.splitter.scan(encode([stem]))
    looks_derived = grammar.splitter.derivations(form, grammar.class_numbers([word_class])).has_endings
    return root if root != stem or looks_derived else None


def _append(path: Path, lines: Iterable[str]) -> None:
    """Add lines to a file, in its own encoding and with its own line ends."""
    content = read_bytes(path) if path.exists() else b""
    text = decode_text(content, path)
    end = "\r\n" if "\r\n" in text else "\n"
    text += end * (bool(text) and not text.endswith("\n"))
    with write_bytes(path) as stream:
        stream.write(encode_like(text + "".join(line + end for line in lines), content))
