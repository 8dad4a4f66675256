"""Finds rules that can never fire, are shadowed or repeat, and examples that fail."""

from collections.abc import Iterator
from itertools import combinations

from parakh.plugin import PlacedStr
from parakh.plugin.packs import Remark
from parakh_plugins.language.morphology.feats import FeatureTable
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.joins import Join
from parakh_plugins.language.morphology.lexicon import Lexicon
from parakh_plugins.language.morphology.splits import Ending


def lint(grammar: Grammar, lexicon: Lexicon, features: FeatureTable) -> list[Remark]:
    """The warnings, sorted by file and line."""
    remarks = {
        *_unused(grammar, lexicon),
        *_endings(grammar),
        *_joins(grammar),
        *_entries(lexicon, features),
        *_citations(grammar),
        *features.lint(lexicon),
    }
    return sorted(remarks, key=lambda remark: (remark.place or (), remark.message))


def _unused(grammar: Grammar, lexicon: Lexicon) -> Iterator[Remark]:
    filled = {slot for entries in lexicon.entries.values() for entry in entries for slot in entry.slots}
    for slot, groups in grammar.rules.endings.items():
        if not grammar.slots.of_slot[slot]:
            yield Remark(f"no pattern has the slot '{slot}'; add it under 'words' or 'derived'", slot.place)
        elif not groups and slot not in filled:
            yield Remark(f"the slot '{slot}' has no endings; add some", slot.place)
    for name in grammar.rules.letters.keys() - grammar.alphabet.used - {"vowel", "consonant"}:
        yield Remark(f"no rule uses the letter class '{name}'; remove it", name.place)
    listed = {entry.word_class for entries in lexicon.entries.values() for entry in entries}
    for word_class, key in grammar.slots.declared.items():
        if grammar.constraints[word_class].closed and word_class not in listed:
            yield Remark(f"the class '{word_class}' is closed and has no words; list some", key.place)


def _endings(grammar: Grammar) -> Iterator[Remark]:
    seen: dict[tuple[str, str, object], Ending] = {}
    for ending in grammar.endings:
        first = seen.setdefault((ending.slot, ending.letters, ending.junction), ending)
        if first is not ending:
            yield Remark(f"'{ending.text}' repeats {_cite(first.text)}; remove one", ending.text.place)
        earlier = grammar.slots.preceding(grammar.slots.of_slot[ending.slot])
        if earlier and not earlier & ending.junction.positions:
            message = f"'{ending.text}' can never be used: no pattern puts its slot after what 'of' names"
            yield Remark(f"{message}; change one of them", ending.text.place)
        if not grammar.alphabet.is_native(ending.letters):
            yield Remark(f"'{ending.text}' has letters of another script; retype it", ending.text.place)


def _joins(grammar: Grammar) -> Iterator[Remark]:
    slots = grammar.slots
    for number, join in enumerate(grammar.joins):
        sites = {
            (ending.junction, slots.preceding(slots.of_slot[ending.slot]) & join.positions)
            for ending in grammar.endings
            if join in ending.junction.joins
        }
        sites = {(junction, positions) for junction, positions in sites if positions}
        if not sites:
            yield Remark("this join can never fire: no ending meets all its conditions", join.rule.place)
        elif not any(
            junction.reaches(join, at, grammar.splitter.automaton.matches) for junction, at in sites
        ):
            cause = "an earlier join, or the endings' 'after' or 'of', rules it out"
            cure = "move it up, or make the earlier one optional"
            yield Remark(f"this join can never fire: {cause}; {cure}", join.rule.place)
        elif twin := next((one for one in grammar.joins[:number] if _same(one, join)), None):
            line = twin.rule.place and twin.rule.place.line
            yield Remark(f"this join repeats the one on line {line}; remove one", join.rule.place)
        for example in join.rule.example:
            yield from _example(grammar, join, example)


def _same(first: Join, second: Join) -> bool:
    return dict(first.rule) | {"example": []} == dict(second.rule) | {"example": []}


def _example(grammar: Grammar, join: Join, example: PlacedStr) -> Iterator[Remark]:
    pieces, _, result = example.partition("=")
    stem, *endings = pieces.split("+")
    if not (endings and result):
        yield Remark("write the example as 'stem + ending = word'", example.place)
        return
    alphabet = grammar.alphabet
    wanted = [alphabet.word(stem, example), *(alphabet.ending(ending, example) for ending in endings)]
    splits = [
        split
        for split in next(grammar.splits([alphabet.word(result, example)], derived=True))
        if [split.base, *(ending.letters for ending in split.endings)] == wanted
        and grammar.slots.stem_classes(split.positions)
    ]
    if not splits:
        message = f"the example fails: the rules do not make {result.strip()} of {pieces.strip()}"
        yield Remark(message, example.place)
    elif not any(join in split.joins for split in splits):
        yield Remark(f"the example '{example}' does not use this join", example.place)


def _entries(lexicon: Lexicon, features: FeatureTable) -> Iterator[Remark]:
    for entries in lexicon.entries.values():
        for earlier, entry in combinations(entries, 2):
            if earlier.origin is entry.origin:
                continue
            word, other = entry.origin, _cite(earlier.origin)
            tag_decides = features.upos[earlier.word_class] != features.upos[entry.word_class]
            if earlier[:3] == entry[:3]:
                yield Remark(f"'{word}' repeats {other}; remove one", word.place)
            elif earlier.alone and entry.alone and earlier.stem != entry.stem and not tag_decides:
                message = f"'{word}' has another stem as {other}, and only one can win; remove one"
                yield Remark(message, word.place)


def _citations(grammar: Grammar) -> Iterator[Remark]:
    for name in grammar.rules.labels:
        grammar.slots.classes_named(name)
    for name, texts in grammar.rules.citation.items():
        positions = grammar.slots.class_mask([name])
        own = {ending.letters for ending in grammar.endings if grammar.slots.of_slot[ending.slot] & positions}
        for text in texts:
            if grammar.alphabet.ending(text) not in own:
                yield Remark(f"'{text}' is not an ending of '{name}'; add it to one of its slots", text.place)


def _cite(text: PlacedStr) -> str:
    return f"'{text}' at {text.place.file.name}:{text.place.line}"
