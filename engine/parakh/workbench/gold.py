"""Measures a pack's tagger and stemmer against a gold file."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from parakh.packs.language import Language
from parakh.packs.parts import Tagger
from parakh.packs.tagged import TaggedSentence, TaggedWord, parse_tagged
from parakh.support import progress
from parakh.support.batches import batches
from parakh.support.errors import ParakhError, Place
from parakh.support.files import read_lines
from parakh.support.memo import size_of

UNIVERSAL = "upos"
_MOST_COLUMNS = 4
"""CoNLL-U has more."""


@dataclass(frozen=True)
class PrecisionRecall:
    """Precision, recall and their harmonic mean, over `count` gold items."""

    count: int
    precision: float
    recall: float
    f: float

    @classmethod
    def of(cls, right: int, found: int, gold: int) -> "PrecisionRecall":
        return cls(gold, right / max(found, 1), right / max(gold, 1), 2 * right / max(found + gold, 1))


@dataclass(frozen=True)
class GoldResult:
    words: int
    accuracy: float | None
    tags: dict[str, PrecisionRecall]
    """Most frequent in the gold file first."""
    stems: PrecisionRecall | None
    """Over pairs of forms: two should share a stem exactly when they share a lemma."""


def measure_against_gold(language: Language, path: Path, tagset: str | None = None) -> GoldResult:
    """`tagset` is `upos`, or the pack's mapping for the file's tags. By default they are the pack's own."""
    lines = list(read_lines(path))
    if listed := parse_lemma_list(lines, path):
        return GoldResult(0, None, {}, _conflation(language, listed))
    sentences = list(parse_tagged(lines, path))
    if tagset is None and not any(word.xpos for sentence in sentences for word in sentence.words):
        tagset = UNIVERSAL
    pairs = list(_gold_and_found(language, sentences, tagset)) if language.has("tagger") else []
    gold, found = Counter(tag for tag, _ in pairs), Counter(tag for _, tag in pairs)
    right = Counter(tag for tag, guess in pairs if tag == guess)
    forms = {(word.lemma, word.form) for sentence in sentences for word in sentence.words if word.lemma}
    stems = _conflation(language, forms) if forms else None
    if not (right or stems) or (pairs and not gold.keys() & found.keys()):
        cure = f"give CoNLL-U with lemmas, or name its tag set with --tagset (such as {UNIVERSAL})"
        raise ParakhError(f"none of this file's tags is one that {language.name} gives; {cure}", Place(path))
    order = [*dict(gold.most_common()), *sorted(found.keys() - gold.keys())]
    tags = {tag: PrecisionRecall.of(right[tag], found[tag], gold[tag]) for tag in order}
    return GoldResult(len(pairs), right.total() / len(pairs) if pairs else None, tags, stems)


def _gold_and_found(
    language: Language, sentences: Sequence[TaggedSentence], tagset: str | None
) -> Iterator[tuple[str, str]]:
    tagger = language.tagger
    normal = [[language.normaliser.word(word.form) for word in sentence.words] for sentence in sentences]
    tagged = chain.from_iterable(map(tagger.tag_many, batches(normal, size_of)))
    for sentence, words, tags in zip(progress.track(sentences, "Tagging"), normal, tagged, strict=True):
        found = tagger.universal(words, tags) if tagset == UNIVERSAL else tags
        for word, tag in zip(sentence.words, found, strict=True):
            if allowed := _allowed(word, tagset, tagger):
                yield tag if tag in allowed else allowed[0], tag


def _allowed(word: TaggedWord, tagset: str | None, tagger: Tagger) -> Sequence[str]:
    gold = (word.upos or word.xpos) if tagset == UNIVERSAL else word.xpos
    if gold is None:
        return ()
    return tagger.read_as(gold, tagset) if tagset and tagset != UNIVERSAL else (gold,)


def _conflation(language: Language, forms: Iterable[tuple[str, str]]) -> PrecisionRecall:
    """Pairwise precision and recall of stems against lemmas. `forms` holds distinct (lemma, form) pairs."""
    lemmas, written = zip(*forms, strict=True)
    stems = [parse.stem for parse in language.parse_many(list(map(language.normaliser.word, written)))]
    return PrecisionRecall.of(_pairs(zip(lemmas, stems, strict=True)), _pairs(stems), _pairs(lemmas))


def _pairs(labels: Iterable[Hashable]) -> int:
    return sum(count * (count - 1) // 2 for count in Counter(labels).values())


def parse_lemma_list(lines: Iterable[str], path: Path) -> set[tuple[str, str]] | None:
    """The (lemma, form) pairs of a tab-separated list, or None for tagged text. Other columns are notes."""
    rows = {
        number: [cell.strip().strip('"') for cell in line.rstrip().split("\t")]
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.lstrip().startswith("#")
    }
    # A number may begin a row of CoNLL-U, and a slash is a sign of word/TAG.
    first = next((cells for cells in rows.values() if not cells[0][:1].isdigit()), [])
    if len(first) < 2 or "/" in first[0] or len(next(iter(rows.values()))) > _MOST_COLUMNS:
        return None
    for number, cells in rows.items():
        if len(cells) < 2 or not all(cells[:2]):
            raise ParakhError("expected a lemma, a tab and a form", Place(path, number))
    pairs = {(lemma, form) for lemma, form, *_ in rows.values()}
    lemmas, forms = map(set, zip(*pairs, strict=True))
    if len(lemmas) >= len(forms):
        cure = "put the lemma first and its form second, and give some lemmas several forms"
        raise ParakhError(f"there are no more forms than lemmas here; {cure}", Place(path))
    return pairs
