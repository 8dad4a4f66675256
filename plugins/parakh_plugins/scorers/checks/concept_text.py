"""One text with the concepts that it mentions, sentence by sentence."""

from bisect import bisect_right
from itertools import groupby, pairwise

from parakh.plugin import Flag, Level, lazy
from parakh_plugins.matching.check import SideName, quoted
from parakh_plugins.matching.texts import ScannedTexts
from parakh_plugins.scorers.checks.concepts import Concept, ConceptLexicon, ConceptMention

_SHORTEST_SENTENCE = 3
_SLACK = 0.1
"""How far the counterpart of a sentence may lie from its own place, as a share of the text."""


class ConceptText:
    """A source or a translation, as the checks of meaning read it."""

    def __init__(self, texts: ScannedTexts, row: int, lexicon: ConceptLexicon, side: SideName) -> None:
        self.text, self.lexicon, self.side = texts.texts[row], lexicon, side
        self._texts, self._row = texts, row

    @lazy
    def concepts(self) -> list[ConceptMention]:
        return self.lexicon.concepts(self.text)

    @lazy
    def negations(self) -> list[ConceptMention]:
        return [one for one in self.lexicon.negations(self.text) if not self._is_in_identifier(one)]

    @lazy
    def negations_by_sentence(self) -> dict[int, list[ConceptMention]]:
        return {sentence: list(found) for sentence, found in groupby(self.negations, self.sentence)}

    @lazy
    def alternatives(self) -> list[ConceptMention]:
        return self.lexicon.alternatives(self.text)

    def labels_at(self, mention: ConceptMention) -> set[Concept]:
        """Every concept that the mention's words can stand for: कल is both yesterday and tomorrow."""
        labels = {one.label for one in self.concepts if one.first == mention.first}
        # A postposition that is joined to a day or a unit is no other reading of it.
        return {
            one for one in labels if (one.section == "opposites") == (mention.label.section == "opposites")
        }

    def quote(self, mention: ConceptMention) -> str:
        return quoted(self.text.text[slice(*self._span(mention))])

    def flag(
        self,
        name: str,
        mention: ConceptMention,
        detail: str,
        level: Level = "critical",
        category: str = "accuracy/mistranslation",
    ) -> Flag:
        """A flag on a mention. `{}` in `detail` stands for its words."""
        detail = detail.replace("{}", self.quote(mention), 1)
        return Flag(name, *self._span(mention), self.side, detail, category=category, level=level)

    def sentence(self, mention: ConceptMention) -> int:
        return bisect_right(self._starts, mention.first / len(self.text)) - 1

    def counterparts(self, sentence: int, other: "ConceptText") -> range:
        """The other text's sentences that could translate one of these, by their places in the texts."""
        own, theirs = [*self._starts, 1], [*other._starts, 1]
        start, end = own[sentence : sentence + 2]
        if len(own) == len(theirs) and theirs[sentence] < (start + end) / 2 < theirs[sentence + 1]:
            return range(sentence, sentence + 1)
        return range(max(bisect_right(theirs, start - _SLACK) - 1, 0), bisect_right(theirs, end + _SLACK))

    def _is_in_identifier(self, mention: ConceptMention) -> bool:
        """As the NOT of DO_NOT_START is, and the no of no.4."""
        words, first = self.text.words, mention.first
        return (first > 0 and words[first - 1] == "_") or any(map(str.isdecimal, words[first]))

    def _follows_inner_stop(self, at: int) -> bool:
        """As the parts of org.example.Name do."""
        words, spans = self.text.words, self.text.spans
        return words[at - 1] == "." and words[at].isascii() and spans[at - 1][1] == spans[at][0]

    def _span(self, mention: ConceptMention) -> tuple[int, int]:
        return self.text.spans[mention.first][0], self.text.spans[mention.last][1]

    @lazy
    def _starts(self) -> list[float]:
        """Where each sentence starts, as a share of the tokens."""
        size, part = len(self.text), self._texts.part(self._row)
        places = self._texts.places[part][self._texts.after_stop[part]].tolist()
        places = [at for at in places if at <= size - _SHORTEST_SENTENCE and not self._follows_inner_stop(at)]
        starts = (at for before, at in pairwise([0, *places]) if at - before >= _SHORTEST_SENTENCE)
        return [start / size for start in (0, *starts)]
