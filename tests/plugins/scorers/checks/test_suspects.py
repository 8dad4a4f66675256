"""A row that a check passes over is never examined, so each shortcut is compared with examining every row."""

from random import Random

import numpy as np
import pytest

from parakh.plugin import Batch, Segment
from parakh_plugins.matching.check import MatchedPair
from parakh_plugins.matching.matcher import matcher_for
from parakh_plugins.scorers.checks import counts, markdown, meaning, names, numbers
from parakh_plugins.scorers.checks.concept_text import ConceptText
from parakh_plugins.scorers.checks.concepts import lexicons_of
from parakh_plugins.scorers.checks.negation import negation_flags
from parakh_plugins.scorers.checks.scorer import Checks

FIGURES = ["5 ", "12 ", "2.5 ", "Rs89.81 ", "89.81 ", "89 ", "2015-16 ", "2016 ", "15:00 ", "3 ", "1/2 "]
NUMBERS = [*zip(FIGURES, FIGURES, strict=True), ("one ", "एक "), ("two ", "दो "), ("million ", "लाख ")]
COUNTED = [
    (f"{number} {noun} and ", f"{number} {translated} और ")
    for number in (5, 12)
    for noun, translated in [("books", "किताबें"), ("children", "बच्चे")]
]
CONCEPTS = [
    ("5 mg ", "5 मिलीग्राम "), ("5kg ", "5 किलो "), ("$ 5 ", "5 डॉलर "), ("12 days ", "12 दिन "),
    ("on Monday ", "सोमवार को "), ("on Friday ", "शुक्रवार को "), ("before ", "पहले "), ("after ", "बाद "),
    ("not ", "नहीं "), ("not only ", "न केवल "), ("without ", "बिना "), ("go. ", "जाओ। "),
]  # fmt: skip
NAMES = [
    ("Gautham ", "गौतम "), ("Amitav ", "अमिताभ "), ("Kesava ", "केशव "), ("Gita ", "गीता "),
    ("Hong Kong ", "हांगकांग "), ("the school ", "स्कूल "), ("and children ", "और बच्चे "),
]  # fmt: skip
SIGNS = [
    "*",
    "**",
    "`",
    "```",
    "_",
    "__",
    "___",
    "~~",
    "# ",
    "[",
    "](a)",
    "[a]",
    "[a]: b",
    "\n",
    " ",
    "> ",
    "- ",
]
MARKDOWN = [*zip(SIGNS, SIGNS, strict=True), *[("Tea", "चाय")] * 5]


@pytest.fixture(scope="module")
def matcher(workspace, english, hindi):
    return matcher_for(Checks(Checks.Options(), english, hindi, workspace))


@pytest.fixture
def mistranslate(english, hindi):
    """A batch of runs of pieces, in whose translations some are dropped or replaced."""

    def make(pieces, rows=1000):
        chance, segments = Random(0), []
        for _ in range(rows):
            chosen = chance.choices(pieces, k=chance.randint(2, 7))
            options = ([right, "", chance.choice(pieces)[1]] for _, right in chosen)
            output = "".join(chance.choices(each, [4, 1, 2])[0] for each in options)
            source = "".join(piece for piece, _ in chosen)
            segments.append(Segment(english.analyze(source), [hindi.analyze(output)]))
        return Batch(segments)

    return make


@pytest.mark.parametrize(
    ("check", "pieces", "rows"),
    [(numbers.NUMBERS, NUMBERS, 1000), (counts.COUNTS, COUNTED, 2000), (markdown.MARKDOWN, MARKDOWN, 3000)],
    ids=["numbers", "counts", "markdown"],
)
def test_every_faulty_row_is_a_suspect(check, pieces, rows, matcher, mistranslate):
    matches = matcher.match(mistranslate(pieces, rows))
    faulty = [row for row in range(rows) if any(check.examine(MatchedPair(matches, row)))]
    suspects = np.asarray(check.suspects(matches))
    assert faulty
    assert [[text.text for text in matches.pairs[row]] for row in faulty if not suspects[row]] == []


def test_concepts_are_compared_wherever_they_differ(matcher, mistranslate):
    batch, (given, found) = mistranslate(CONCEPTS), lexicons_of(matcher)
    matches, expected = matcher.match(batch), []
    for row in range(len(batch.pairs)):
        source = ConceptText(matches.source.scanned, row, given, "source")
        output = ConceptText(matches.output.scanned, row, found, "translation")
        negations = list(negation_flags(source, output, matches, row))
        expected.append(list(meaning._compare(source, output, negations, matches, row)))
    kinds = {"negation", "units", "dates", "opposite"}
    assert {flag.name for flags in expected for flag in flags} == kinds
    assert list(meaning.MeaningChecks(matcher, kinds)(batch)) == expected


def test_a_name_that_is_cleared_by_its_start_would_be_by_the_full_search(matcher, mistranslate, monkeypatch):
    def flags():
        matches = matcher.match(mistranslate(NAMES, 300))
        return [list(names.NAMES.examine(MatchedPair(matches, row))) for row in range(300)]

    found = flags()
    monkeypatch.setattr(names, "_starting_alike", lambda chosen, *_: (chosen[:0], chosen[:0]))
    assert any(found)
    assert found == flags()
