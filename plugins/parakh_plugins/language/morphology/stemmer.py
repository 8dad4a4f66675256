"""The stemmer plugin for packs that have a `stems.yaml`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from parakh.plugin import Place, lazy
from parakh.plugin.packs import Correction, Parse, Reading, Remark, Stemmer
from parakh_plugins.language.morphology.analyser import Analyser, Rival
from parakh_plugins.language.morphology.candidates import Candidate
from parakh_plugins.language.morphology.corrections import add_entries
from parakh_plugins.language.morphology.feats import FeatureTable
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.lexicon import LEXICON, Lexicon
from parakh_plugins.language.morphology.lint import lint
from parakh_plugins.language.morphology.model import PROBABILITIES, STEMS
from parakh_plugins.language.morphology.morphotactics import STEM
from parakh_plugins.language.morphology.parses import feature_names
from parakh_plugins.language.morphology.schema import RULES, StemsFile
from parakh_plugins.language.morphology.weights import Weights


class RuleStemmer(Stemmer):
    """Looks a word up in the lexicon, and takes it apart by the grammar in stems.yaml."""

    @lazy
    def grammar(self) -> Grammar:
        return Grammar(self.language.read(RULES, StemsFile), self.language)

    @lazy
    def lexicon(self) -> Lexicon:
        return Lexicon(self.grammar, self.language.path(LEXICON), self.weights)

    @lazy
    def weights(self) -> Weights:
        return Weights.load(self.grammar, self.language)

    @lazy
    def analyser(self) -> Analyser:
        return Analyser(self.grammar, self.lexicon, self.weights)

    @lazy
    def feature_table(self) -> FeatureTable:
        return FeatureTable(self.grammar)

    def files(self) -> Iterable[Path]:
        return map(self.language.path, (RULES, LEXICON, STEMS, PROBABILITIES))

    def check(self) -> Iterable[Remark]:
        return lint(self.grammar, self.lexicon, self.feature_table)

    def feature_names(self) -> frozenset[str]:
        slots = self.grammar.slots
        filled = (slot for slot, at in slots.of_slot.items() if slot != STEM and at & slots.inflecting)
        return feature_names([*slots.classes, *filled])

    def parse(self, word: str) -> Parse:
        return self.parse_many([word])[0]

    def parse_many(self, words: Sequence[str]) -> list[Parse]:
        return self.analyser.parses(words)

    def readings(self, word: str) -> list[Reading]:
        return self.readings_many([word])[0]

    def readings_many(self, words: Sequence[str]) -> list[list[Reading]]:
        is_native = self.language.script_letter.search
        return [
            list(map(self._reading, rivals)) if is_native(word) else [Reading(rivals[0].parse)]
            for word, rivals in zip(words, self.analyser.rivals(words), strict=True)
        ]

    def correct(self, corrections: Sequence[Correction]) -> int:
        return add_entries(corrections, self.grammar, self.lexicon, self.language.path(LEXICON))

    def explain(self, word: str) -> list[Remark]:
        return self.explain_reading(word, 0)

    def explain_reading(self, word: str, number: int) -> list[Remark]:
        return self.explain_many([word], [number])[0]

    def explain_many(self, words: Sequence[str], numbers: Sequence[int]) -> list[list[Remark]]:
        rivals = zip(self.analyser.rivals(words), numbers, strict=True)
        chosen = [some[number] for some, number in rivals]
        bases = self.analyser.derivations([rival.candidate for rival in chosen])
        return list(map(list, map(self._explain, words, chosen, bases)))

    def _reading(self, rival: Rival) -> Reading:
        one, table = rival.candidate, self.feature_table
        upos, feats = table.upos[one.word_class], table.of(one.word_class, one.split, one.entry)
        return Reading(
            rival.parse, rival.probability, one.word_class, upos, feats, one.is_guess, bool(one.entry)
        )

    def _explain(self, word: str, rival: Rival, bases: Sequence[Candidate]) -> Iterator[Remark]:
        candidate, write = rival.candidate, self.grammar.script.write
        if not (candidate.entry or candidate.split.endings or self.language.script_letter.search(word)):
            yield Remark(f"its own stem: it has no {self.language.manifest.script} letters")
            return
        yield from self._explain_candidate(f"stem {rival.parse.stem}", candidate)
        for base in bases:
            yield from self._explain_candidate(f"derived from {write(base.stem)}", base)
        if listed := self.lexicon.roots.get([candidate, *bases][-1].stem):
            root, origin = listed
            yield Remark(f"root {write(root)}, as listed", origin.place)

    def _explain_candidate(self, subject: str, candidate: Candidate) -> Iterator[Remark]:
        subject += f" ({candidate.word_class})"
        if candidate.entry:
            filled = "".join(f" + {slot}" for slot in candidate.entry.slots)
            yield Remark(f"{subject}{filled}, as listed", candidate.entry.origin.place)
        elif weight := candidate.weight:
            yield Remark(f"{subject}, learned with weight {weight:g}", Place(self.language.path(STEMS)))
        else:
            yield Remark(f"{subject}, a guess: it is in no lexicon")
        for join, ending in zip(candidate.split.joins, candidate.split.endings, strict=True):
            if join:
                yield Remark(f"join: {join}", join.rule.place)
            yield Remark(
                f"{ending.slot} ending {self.grammar.script.write(ending.letters)}", ending.text.place
            )
