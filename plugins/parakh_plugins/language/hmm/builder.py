"""Trains a pack's tagger, from tagged text and from untagged text that it labels itself."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from pydantic import Field, PositiveInt

from parakh.plugin import Analysis, Language, ParakhError, Place, Settings
from parakh.plugin.packs import UNIVERSAL_TAGS, Builder, Credit, Source
from parakh_plugins.language.hmm.decoder import Decoder
from parakh_plugins.language.hmm.model import MODEL_FILE, IndexedModel, TaggerModel
from parakh_plugins.language.hmm.projection import project
from parakh_plugins.language.hmm.rules import Rulebook
from parakh_plugins.language.hmm.schema import RULES_FILE, TagsFile
from parakh_plugins.language.hmm.tagger import HmmTagger
from parakh_plugins.language.hmm.training import estimate_transitions, fit_emissions
from parakh_plugins.language.hmm.treebank import Labeller, TrainingSentence, open_treebank, tags_in
from parakh_plugins.language.hmm.weak_labels import WeakLabeller
from parakh_plugins.ngram.store import write_counts

_LONGEST_SENTENCE = 40
_ALIGNED_PER_TRAINED = 4
"""Alignment gains from more sentences than training does, and costs less for each."""


class TaggerBuilder(Builder):
    """The HMM of the `hmm` tagger, and the counts of tag n-grams."""

    kinds = ("tagged", "morphology", "parallel", "text")
    after = ("stems",)
    open_only = False

    class Options(Settings):
        transition_weight: float = Field(
            default=0.3,
            ge=0,
            le=2,
            description="The weight of tag transitions. Below 1, as the features already see nearby words.",
        )
        untagged_weight: float = Field(
            default=0,
            ge=0,
            description="What an untagged sentence counts for beside tagged ones. At 0, they are used "
            "only if there is no tagged text.",
        )
        untagged_sentences: PositiveInt = Field(
            default=5000, description="The most untagged sentences to train on."
        )
        weights: PositiveInt = Field(
            default=360_000, description="The most weights to keep. The default makes about a megabyte."
        )

    def select(self, sources: Sequence[Source]) -> Sequence[Source]:
        """Untagged text is parallel text whose other language has a tagger, or else text that rules label."""
        kept = [source for source in sources if source.kind in ("tagged", "morphology")]
        tagged = any(source.kind == "tagged" for source in kept)
        if tagged and not self.options.untagged_weight:
            return kept
        untagged = [source for source in sources if self._donor(source)]
        if not untagged and self.language.read(RULES_FILE, TagsFile).tags:
            untagged = [source for source in sources if source.kind in ("text", "parallel")]
        return [*kept, *untagged]

    def applies(self, sources: Sequence[Source]) -> bool:
        chosen = self.language.manifest.tagger is not None and isinstance(self.language.tagger, HmmTagger)
        return chosen and any(source.kind != "morphology" for source in sources)

    def inherited_credits(self, sources: Sequence[Source]) -> Sequence[Credit]:
        donors = {donor.code: donor for donor in map(self._donor, sources) if donor is not None}
        return [
            credit.model_copy(update={"name": f"{credit.name}, through the {donor.name} tagger"})
            for donor in donors.values()
            for credit in donor.credits("tagger")
        ]

    def build(self, sources: Sequence[Source], draft: Path) -> None:
        file = self.language.read(RULES_FILE, TagsFile)
        treebanks = [open_treebank(source, file) for source in sources if source.kind == "tagged"]
        rulebook = Rulebook(
            file, self.language, tags_in(treebanks) or {upos: upos for upos in UNIVERSAL_TAGS}
        )
        examples = [example for treebank in treebanks for example in Labeller(rulebook, treebank).examples()]
        dictionary = self._dictionary(source for source in sources if source.kind == "morphology")
        if untagged := [source for source in sources if source.kind in ("text", "parallel")]:
            trained = self._train(examples, rulebook, dictionary)[0] if examples else None
            first = Decoder(rulebook, IndexedModel(trained.indexed())) if trained else None
            examples += self._weakly_labelled(untagged, rulebook, dictionary, first)

        model, paths = self._train(examples, rulebook, dictionary)
        model.save(draft / MODEL_FILE)
        names = rulebook.tagset.names
        written = (path for path, example in zip(paths, examples, strict=True) if example.as_written)
        write_counts(draft, "tag", ([names[tag] for tag in path] for path in written))

    def _train(
        self, examples: Sequence[TrainingSentence], rulebook: Rulebook, dictionary: Mapping[str, str]
    ) -> tuple[TaggerModel, list[list[int]]]:
        """The model, and the tags that it settled on for each sentence."""
        tags = rulebook.tagset.with_universal()
        tables, paths = fit_emissions(examples, len(tags), dictionary, self.options.weights)
        transitions = estimate_transitions(paths, [example.weight for example in examples], len(tags))
        transitions *= np.float32(self.options.transition_weight)
        return TaggerModel(tags, transitions, tables, dictionary), paths

    def _donor(self, source: Source) -> Language | None:
        """The other language of a parallel text, if it has a tagger."""
        if source.kind != "parallel" or not source.other:
            return None
        other = self.workspace.language(source.other)
        return other if other.code != self.language.code and other.has("tagger") else None

    def _weakly_labelled(
        self,
        sources: Sequence[Source],
        rulebook: Rulebook,
        dictionary: Mapping[str, str],
        first: Decoder | None,
    ) -> list[TrainingSentence]:
        wanted = self.options.untagged_sentences
        parallel = self._donor(sources[0]) is not None
        rows = self._sample(sources, wanted * _ALIGNED_PER_TRAINED if parallel else wanted)
        if not rows:
            message = f"no sentence has from 1 to {_LONGEST_SENTENCE} words; give a sentence a line"
            raise ParakhError(message, Place(sources[0].file))
        owns = [row[-1] for row in rows]
        votes = project([row[0] for row in rows], owns) if parallel else []
        labeller = WeakLabeller(rulebook, dictionary, owns, votes)
        return list(labeller.examples(wanted, self.options.untagged_weight or 1, first))

    def _sample(self, sources: Sequence[Source], size: int) -> list[list[Analysis]]:
        """Distinct sentences, each after its translation if that can be tagged, drawn by source weight."""
        draws = {}
        for source in sources:
            donor = self._donor(source)
            for cells in self.rows(source):
                own = cells[0 if source.kind == "text" else 1]
                sides = [*([(donor, cells[0])] if donor else []), (self.language, own)]
                draws[own] = (zlib.crc32(own.encode()) / source.weight**2, sides)
        sample: list[list[Analysis]] = []
        for _, sides in sorted(draws.values(), key=lambda draw: draw[0]):
            row = [language.analyze(text) for language, text in sides]
            if all(0 < len(side) <= _LONGEST_SENTENCE for side in row):
                sample.append(row)
            if len(sample) == size:
                break
        return sample

    def _dictionary(self, sources: Iterable[Source]) -> dict[str, str]:
        """Each headword's parts of speech, by whatever names the sources give them."""
        classes = defaultdict(set)
        for source in sources:
            for lemma, _, *features in self.rows(source):
                if features and (name := features[0].partition(";")[0].strip()) not in ("", "_"):
                    classes[self.language.normaliser.word(lemma.strip())].add(name)
        return {word: " ".join(sorted(classes[word])) for word in sorted(classes) if " " not in word}
