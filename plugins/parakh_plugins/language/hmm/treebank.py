"""Turns tagged text in any tag set into training sentences with the pack's tags."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from parakh.plugin import ParakhError, Place, unknown_name
from parakh.plugin.packs import UNIVERSAL_TAGS, Source, TaggedSentence, TaggedWord, read_tagged
from parakh_plugins.language.hmm.rules import Rulebook
from parakh_plugins.language.hmm.schema import RULES_FILE, UPOS, TagSetEntry, TagsFile
from parakh_plugins.language.hmm.words import WordInfo


class TrainingSentence(NamedTuple):
    """A training sentence."""

    words: list[WordInfo]
    labels: list[tuple[int, ...]]
    """The tags that each word may have, the likeliest first. Empty where the source does not say."""
    weight: float
    as_written: bool
    """False for the copy of a sentence in which clitics are split off."""


class Treebank(NamedTuple):
    """A tagged corpus, and the mapping from its tags to the pack's."""

    source: Source
    sentences: list[TaggedSentence]
    mapping: TagSetEntry

    def tag(self, word: TaggedWord) -> str | None:
        tag = word.upos if self.mapping.column == UPOS else word.xpos
        return None if tag in self.mapping.ignore else tag


def open_treebank(source: Source, file: TagsFile) -> Treebank:
    sentences = list(read_tagged(source.file))
    words = [word for sentence in sentences for word in sentence.words]
    mostly_xpos = 2 * sum(word.xpos is not None for word in words) > len(words)
    name = source.tagset or (None if mostly_xpos else UPOS)
    mapping = file.tag_set(name, source.place) if name else TagSetEntry()
    treebank = Treebank(source, sentences, mapping)
    if not any(map(treebank.tag, words)):
        message = f"no word has a tag in the {mapping.column.upper()} column; check the recipe's 'tagset'"
        raise ParakhError(message, Place(source.file))
    return treebank


def tags_in(treebanks: Iterable[Treebank]) -> dict[str, str]:
    """The tags that the data uses, most frequent first, each with the UPOS that it most often has."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for treebank in treebanks:
        for word in (word for sentence in treebank.sentences for word in sentence.words):
            if tag := treebank.tag(word):
                for name in treebank.mapping.ours(tag):
                    upos = next(one for one in (name, word.upos, "X") if one in UNIVERSAL_TAGS)
                    seen[name][upos] += 1
    return {tag: seen[tag].most_common(1)[0][0] for tag in sorted(seen, key=lambda tag: -seen[tag].total())}


class Labeller:
    """Finds which of the pack's tags each word of a treebank may have."""

    def __init__(self, rulebook: Rulebook, treebank: Treebank) -> None:
        self._rulebook = rulebook
        self._treebank = treebank
        forms = {word.form for one in treebank.sentences for word in (*one.words, *one.as_written())}
        described = rulebook.describe(list(map(rulebook.language.normaliser.word, forms)))
        self._described = dict(zip(forms, described, strict=True))
        tagset = rulebook.tagset
        self._mapped: dict[str, tuple[int, ...]] = (
            {} if treebank.mapping.column == UPOS else {n: (t,) for n, t in tagset.numbers.items()}
        )
        for theirs, ours in treebank.mapping.read.items():
            self._mapped[theirs] = tuple(dict.fromkeys(map(tagset.number, ours)))

    def examples(self) -> Iterator[TrainingSentence]:
        """Each sentence as written and, if the treebank splits off clitics, also in its split form."""
        for sentence in self._treebank.sentences:
            versions = [sentence.as_written(), *([sentence.words] if sentence.multiword_tokens else [])]
            for tagged in versions:
                words = [self._described[word.form] for word in tagged]
                labels = [self._label(word, words, position) for position, word in enumerate(tagged)]
                weight = self._treebank.source.weight / len(versions)
                yield TrainingSentence(words, labels, weight, as_written=tagged is versions[0])

    def _label(self, tagged: TaggedWord, words: Sequence[WordInfo], position: int) -> tuple[int, ...]:
        if (theirs := self._treebank.tag(tagged)) is None:
            return ()
        if theirs in self._mapped:
            tags = self._mapped[theirs]
        elif self._treebank.mapping.column == UPOS and theirs in UNIVERSAL_TAGS:
            tags = self._tags_with_upos(theirs, words, position)
        else:
            known = UNIVERSAL_TAGS if self._treebank.mapping.column == UPOS else self._mapped
            message = f"{unknown_name('tag', theirs, known)}, or map it under 'tag sets' in {RULES_FILE}"
            raise ParakhError(message, Place(self._treebank.source.file, tagged.line))
        if len(tags) < 2:
            return tags
        fired = self._rulebook.fired(words, position)
        allowed = self._rulebook.constraints(words[position].listed, fired).allowed
        return tuple(tag for tag in tags if allowed >> tag & 1) or tags

    def _tags_with_upos(self, upos: str, words: Sequence[WordInfo], position: int) -> tuple[int, ...]:
        """The tags under which this word could have this UPOS."""
        tags = []
        for tag, usual in enumerate(self._rulebook.tagset.universal):
            possible = []
            for rule in self._rulebook.universal_rules_for(tag, words, position):
                possible.append(rule.upos)
                if not rule.condition.sees_tags:
                    break
            else:
                possible.append(usual)
            if upos in possible:
                tags.append(tag)
        return tuple(tags)
