"""The checks of meaning, which compare the concepts that two packs' `meaning.yaml` find in a pair."""

from collections.abc import Collection, Iterator
from functools import cache

from parakh.plugin import Batch, Flag
from parakh.plugin.arrays import output_tokens, source_tokens
from parakh_plugins.matching.check import MatchedPair, doubtful
from parakh_plugins.matching.matcher import Matcher, Matches
from parakh_plugins.scorers.checks import units
from parakh_plugins.scorers.checks.concept_text import ConceptText
from parakh_plugins.scorers.checks.concepts import NEGATIVE, Concept, lexicons_of
from parakh_plugins.scorers.checks.negation import negation_flags

CAPS = {"negation": 40.0, "units": 40.0, "dates": 40.0, "opposite": 55.0, "register": 80.0}


class MeaningChecks:
    """Raises those of `CAPS` that are among the `wanted` flags."""

    def __init__(self, matcher: Matcher, wanted: Collection[str]) -> None:
        self._matcher, self._wanted = matcher, wanted
        self._source, self._target = lexicons_of(matcher)
        self._replacements = cache(self._find_replacements)

    def __call__(self, batch: Batch) -> Iterator[list[Flag]]:
        """The flags of each output in a batch without markup."""
        matches = self._matcher.match(batch)
        given = self._source.possible(*batch.shared(source_tokens))
        found = self._target.possible(*batch.shared(output_tokens))
        for row, (old, new) in enumerate(zip(given, found, strict=True)):
            may_negate = NEGATIVE in old or NEGATIVE in new
            may_swap = not all(map(new.isdisjoint, map(self._replacements, old)))
            flags: list[Flag] = []
            if may_negate or may_swap or "register" in self._wanted:
                source = ConceptText(matches.source.scanned, row, self._source, "source")
                output = ConceptText(matches.output.scanned, row, self._target, "translation")
                negations = list(negation_flags(source, output, matches, row)) if may_negate else []
                flags += _compare(source, output, negations, matches, row) if may_swap else negations
                flags += _register(source, output) if "register" in self._wanted else ()
            yield flags and [flag for flag in flags if flag.name in self._wanted]

    def _find_replacements(self, concept: Concept) -> set[Concept]:
        """All that would be a fault in a concept's place: its rivals, and for a unit any other measure."""
        found = self._source.rivals[concept] | self._target.rivals.get(concept, set())
        if concept.section in units.SECTIONS:
            found |= {one for one in self._target.rivals if one.section in units.SECTIONS} - {concept}
        return found


def _compare(
    source: ConceptText, output: ConceptText, negations: list[Flag], matches: Matches, row: int
) -> Iterator[Flag]:
    swaps = list(_swaps(source, output))
    opposites = [swap for swap in swaps if swap[0].label.section == "opposites"]
    # "Not easy" may well become "hard", which is neither a lost negation nor an opposite.
    if not opposites:
        yield from negations
    elif sum(one.sure for one in source.negations) == sum(one.sure for one in output.negations):
        for old, new in opposites:
            yield output.flag("opposite", new, f"{{}} is the opposite of {source.quote(old)}", "major")
    changed = {swap: "dates" for swap in swaps if swap[0].label.section not in ("opposites", *units.SECTIONS)}
    if all(any(map(units.is_sure_unit, text.concepts)) for text in (source, output)):
        pair = MatchedPair(matches, row)
        swapped = (one for one in swaps if one[0].label.section in units.SECTIONS)
        changed |= {swap: "units" for swap in swapped if units.is_changed(swap, pair)}
        changed |= dict.fromkeys(units.misbound_units(source, output, pair), "units")
    for (old, new), name in changed.items():
        yield output.flag(name, new, f"{{}} where the source has {source.quote(old)}")


def _swaps(source: ConceptText, output: ConceptText) -> Iterator[units.Swap]:
    """Each concept that is lost, with a rival that has come in its place."""
    given, found = ({one.label for one in text.concepts} for text in (source, output))
    new = [one for one in output.concepts if one.sure and one.label not in given]
    for old in source.concepts if new else ():
        if old.sure and old.label not in found and found.isdisjoint(source.labels_at(old)):
            rivals = source.lexicon.rivals[old.label] | output.lexicon.rivals.get(old.label, set())
            for one in new:
                if (
                    one.label in rivals
                    and given.isdisjoint(output.labels_at(one))
                    and output.sentence(one) in source.counterparts(source.sentence(old), output)
                ):
                    new.remove(one)
                    yield old, one
                    break


def _register(source: ConceptText, output: ConceptText) -> Iterator[Flag]:
    if not source.lexicon.familiar_forms(source.text):
        for mention in output.lexicon.familiar_forms(output.text):
            flag = output.flag("register", mention, "{} is too familiar", "major", "style/register")
            yield flag if mention.sure else doubtful(flag)
