"""Install the package first: these tests find it as parakh does."""

import parakh
from parakh.testing import check_pipeline

SOURCES = ["The girls are reading books in the garden."] * 2
TRANSLATIONS = ["लड़कियाँ बगीचे में किताबें पढ़ रही हैं।", "लड़कियाँ पढ़ रही हैं।"]


def test_it_keeps_the_rules_of_a_scorer():
    check_pipeline("length-ratio", SOURCES, TRANSLATIONS, lang="hi")


def test_a_cut_translation_has_a_lower_ratio():
    whole, cut = parakh.score(SOURCES, TRANSLATIONS, lang="hi", pipeline="length-ratio", features=True)
    assert whole.features["length.ratio"] > cut.features["length.ratio"]
