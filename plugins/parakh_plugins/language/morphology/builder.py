"""Builds a pack's learned lexicon, and proposes the suffixes that its rules lack."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import regex
from pydantic import Field

from parakh.plugin import Settings, read_settings, track
from parakh.plugin.files import digest, write_text
from parakh.plugin.packs import MODELS, Builder, Source
from parakh_plugins.language.morphology import propose
from parakh_plugins.language.morphology.analyser import Analyser
from parakh_plugins.language.morphology.glosses import Glosses
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.headwords import Headwords
from parakh_plugins.language.morphology.learn import StemLearner
from parakh_plugins.language.morphology.letters import LONGEST_WORD
from parakh_plugins.language.morphology.lexicon import LEXICON, Lexicon
from parakh_plugins.language.morphology.model import StemKey, StemModel
from parakh_plugins.language.morphology.schema import RULES, StemsFile
from parakh_plugins.language.morphology.stemmer import RuleStemmer
from parakh_plugins.language.morphology.weights import Weights

SUGGESTIONS = f"{MODELS}/stems.suggestions.txt"
_FEATURE_END = regex.compile(r"[;.|,]")


class StemsBuilder(Builder):
    """Learns stems and the probabilities of endings from word lists and raw text."""

    class Options(Settings):
        lumping: float = Field(
            default=1.0, ge=0, le=4, description="How strongly a stem with many forms draws in more of them."
        )
        paradigms: bool = Field(
            default=False, description="Learn from the forms in tables of paradigms, as from words of text."
        )

    kinds = ("morphology", "dictionary", "text", "parallel")

    def applies(self, sources: Sequence[Source]) -> bool:
        return self.language.has("stemmer") and isinstance(self.language.stemmer, RuleStemmer)

    def build(self, sources: Sequence[Source], draft: Path) -> None:
        grammar = Grammar(self.language.read(RULES, StemsFile), self.language)
        written = self._vocabulary(source for source in sources if source.kind in ("text", "parallel"))
        lexicon_file: Path | None = self.language.path(LEXICON)
        proposing = not grammar.endings or self._rules_are_proposed()
        if proposing and (rules := self._proposed_rules(list(written), grammar.rules)):
            with write_text(draft / RULES) as stream:
                stream.write(rules)
            grammar = Grammar(read_settings(StemsFile, draft / RULES), self.language)
            lexicon_file = None
        script = grammar.script
        counts = dict(zip(script.spell_many(list(written)), written.values(), strict=True))
        if self.options.paradigms:
            counts = dict.fromkeys(script.spell_many(self._listed_forms(sources)), 1.0) | counts
        priors = self._priors(sources, grammar, counts)
        lexicon = Lexicon(grammar, lexicon_file, Weights.of(grammar, StemModel(priors, {})))
        model = StemLearner(grammar, lexicon, counts, priors, self.options.lumping).fit()
        analyser = Analyser(grammar, lexicon, Weights.of(grammar, model))
        glosses = Glosses(self._translations(sources, analyser))
        false_roots = analyser.roots.chance_likenesses(model.stems, glosses)
        model.probabilities = {**model.probabilities, **dict.fromkeys(false_roots, 0.0)}
        model.save(draft, script)
        if not proposing:
            analyser = Analyser(grammar, lexicon, Weights.of(grammar, model))
            roots = (parse.root for parse in analyser.parses(track(written, "Stemming")))
            with write_text(draft / SUGGESTIONS) as stream:
                stream.write(propose.suggestions(roots, script))

    def _proposed_rules(self, words: Sequence[str], present: StemsFile) -> str | None:
        chosen = "inherent_vowel" in present.model_fields_set and not self._rules_are_proposed()
        settings = [present.inherent_vowel] if chosen else ["silent", "spoken"]
        return propose.rules(words, self.language.manifest.script, settings, present.letters)

    def _rules_are_proposed(self) -> bool:
        """Whether stems.yaml is an earlier build's proposal, which nobody has edited."""
        earlier = self.language.provenance.get("stems")
        if earlier is None or not self.language.has_file(RULES):
            return False
        return earlier.files.get(RULES) == digest([self.language.path(RULES)])

    def _vocabulary(self, sources: Iterable[Source]) -> dict[str, float]:
        """The weighted count of each word in the language's script, most frequent first."""
        counts: dict[str, float] = defaultdict(float)
        for source in sources:
            for sentence in track(self.sentences(source), f"Reading {source.name}"):
                for word in self.language.analyze(sentence).words:
                    counts[word] += source.weight
        ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
        return {word: count for word, count in ranked if self._is_word(word)}

    def _listed_forms(self, sources: Sequence[Source]) -> list[str]:
        """The forms in tables of paradigms. They show endings too rare in text to be tried on a new stem."""
        tables = (self._paradigms(source) for source in sources if source.kind == "morphology")
        forms = {form for table in tables for paradigm in table.values() for form in paradigm}
        return sorted(filter(self._is_word, forms))

    def _is_word(self, word: str) -> bool:
        return 0 < len(word) == len(self.language.script_letter.findall(word)) <= LONGEST_WORD

    def _priors(
        self, sources: Sequence[Source], grammar: Grammar, counts: Mapping[str, float]
    ) -> dict[StemKey, float]:
        """Each stem's prior weight: the highest that any dictionary or paradigm table gives it."""
        headwords, spell = Headwords(grammar), grammar.script.spell_many
        priors: dict[StemKey, float] = {}
        for source in sources:
            found: list[tuple[StemKey, float]] = []
            if source.kind == "morphology":
                paradigms = self._paradigms(source)
                lemmas = grammar.splits(spell([lemma for lemma, _ in paradigms]))
                for lemma, ((_, label), forms) in zip(lemmas, paradigms.items(), strict=True):
                    found += headwords.of_paradigm(lemma, label, forms).items()
            elif source.kind == "dictionary":
                words = spell(list(map(self._normal, self.sentences(source))))
                for word in grammar.splits(word for word in words if word in counts):
                    found += headwords.of_translation(word).items()
            for stem, weight in found:
                priors[stem] = max(priors.get(stem, 0), weight * source.weight)
        return priors

    def _translations(self, sources: Sequence[Source], analyser: Analyser) -> Iterator[tuple[str, str]]:
        """The stem of each one-word entry of the bilingual dictionaries, with its translation."""
        entries = [
            (word, translation)
            for source in sources
            for translation, text, *_ in (self.rows(source) if source.kind == "dictionary" else ())
            if self._is_word(word := self._normal(text))
        ]
        stems = [parse.stem for parse in analyser.parses(word for word, _ in entries)]
        return zip(analyser.grammar.script.spell_many(stems), (text for _, text in entries), strict=True)

    def _paradigms(self, source: Source) -> dict[tuple[str, str], set[str]]:
        """The forms of each lemma, by its part of speech: the first of its features."""
        paradigms = defaultdict(set)
        for lemma, form, *features in self.rows(source):
            if self._is_word(word := self._normal(lemma)):
                label = _FEATURE_END.split("".join(features[:1]))[0].strip()
                paradigms[word, label].add(self._normal(form))
        return paradigms

    def _normal(self, text: str) -> str:
        return self.language.normaliser.word(text.strip())
