"""The `hmm` tagger."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from parakh.plugin import MissingPartError, Place, lazy
from parakh.plugin.arrays import BatchMemo
from parakh.plugin.packs import Remark, Tagger
from parakh_plugins.language.hmm.decoder import Decoder
from parakh_plugins.language.hmm.lint import lint
from parakh_plugins.language.hmm.model import MODEL_FILE, IndexedModel, TaggerModel
from parakh_plugins.language.hmm.rules import Rulebook, UniversalRule, narrow
from parakh_plugins.language.hmm.schema import RULES_FILE, TagsFile
from parakh_plugins.language.hmm.words import WordInfo


class HmmTagger(Tagger):
    """The word lists and rules of tags.yaml narrow each word's tags, and a trigram HMM chooses."""

    def files(self) -> Iterable[Path]:
        return [self.language.path(RULES_FILE), self.language.path(MODEL_FILE)]

    def ready(self) -> bool:
        return self._trained or bool(self._file.tags)

    def tag(self, words: Sequence[str]) -> list[str]:
        return self.tag_many([words])[0]

    def tag_many(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
        return self._decoder.decode(sentences)

    def universal(self, words: Sequence[str], tags: Sequence[str]) -> list[str]:
        tagset, described = self._rulebook.tagset, self._describe(words)
        path, varying = [*map(tagset.number, tags), tagset.edge], self._rulebook.varying
        universal = [tagset.universal[tag] for tag in path[:-1]]
        for position, tag in enumerate(path[:-1]):
            if varying >> tag & 1 and (rule := self._universal_rule(described, path, position)):
                universal[position] = rule.upos
        return universal

    def read_as(self, tag: str, tagset: str) -> Sequence[str]:
        return self._file.tag_set(tagset).ours(tag)

    def explain(self, words: Sequence[str]) -> list[list[Remark]]:
        described, [tags] = self._describe(words), self._decoder.decode([words])
        path = [*map(self._rulebook.tagset.number, tags), self._rulebook.tagset.edge]
        return [list(self._reasons(described, path, position)) for position in range(len(words))]

    def check(self) -> Iterable[Remark]:
        return lint(self._rulebook, self._model.tags)

    @lazy
    def _file(self) -> TagsFile:
        return self.language.read(RULES_FILE, TagsFile)

    @lazy
    def _trained(self) -> bool:
        return self.language.has_file(MODEL_FILE)

    @lazy
    def _model(self) -> IndexedModel:
        if not self._trained:
            return IndexedModel(TaggerModel.untrained().indexed())
        return IndexedModel.load(self.language.path(MODEL_FILE), f"{self.language.code}.tagger")

    @lazy
    def _rulebook(self) -> Rulebook:
        return Rulebook(self._file, self.language, self._model.tags)

    @lazy
    def _describe(self) -> Callable[[Sequence[str]], list[WordInfo]]:
        return BatchMemo(self._rulebook.describe).of

    @lazy
    def _decoder(self) -> Decoder:
        if not self.ready():
            cure = f"list its tags in {RULES_FILE}, or give tagged text to `parakh lang build`"
            raise MissingPartError(f"{self.language.name} has nothing to tag with; {cure}")
        return Decoder(self._rulebook, self._model.with_tags(self._rulebook.tagset.with_universal()))

    def _universal_rule(self, words: list[WordInfo], path: list[int], position: int) -> UniversalRule | None:
        """The first UPOS rule that matches. `path` ends in the boundary tag, which is thus `path[-1]`."""
        rules = self._rulebook.universal_rules_for(path[position], words, position)
        before, after = path[position - 1], path[position + 1]
        return next((rule for rule in rules if rule.condition.fits_tags(before, after)), None)

    def _reasons(self, words: list[WordInfo], path: list[int], position: int) -> Iterator[Remark]:
        rulebook, word, tag = self._rulebook, words[position], path[position]
        for name, place in rulebook.lists.get(word.text, {}).items():
            yield Remark(f"listed as {name}", place)
        fired = rulebook.fired(words, position)
        early = rulebook.constraints(word.listed, fired)
        fired = [rule for rule in fired if rule.condition.fits_tags(path[position - 1], path[position + 1])]
        late = narrow(early.allowed, (rule for rule in fired if rule.condition.sees_tags))
        for rule in fired:
            passed_over = rule not in early.applied + late.applied
            note = " (passed over: no such tag was left)" * passed_over
            if rule.cost and not (passed_over or rule.favoured >> tag & 1):
                note = " (outweighed: raise 'times', or use 'only')"
            yield Remark(rule.summary + note, rule.place)
        if late.allowed != 1 << tag:
            name = rulebook.tagset.names[tag]
            if self._model.tags:
                message = f"the HMM chose {name} among {late.allowed.bit_count()} tags"
                yield Remark(message, Place(self.language.path(MODEL_FILE)))
            else:
                yield Remark(f"with no model, {name} is the first or the preferred of the tags left")
        if universal := self._universal_rule(words, path, position):
            yield Remark(f"UPOS {universal.upos}", universal.place)
