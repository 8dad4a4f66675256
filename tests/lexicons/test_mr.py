"""Marathi beside Hindi, which shares its script. The sentences are model-written."""

import pytest

import parakh

TEXTS = {
    "en": [
        "The children are playing in the garden near the school.",
        "The farmers did not get enough water this year.",
        "My sister bought twenty-five books from the market.",
    ],
    "hi": [
        "बच्चे स्कूल के पास वाले बगीचे में खेल रहे हैं।",
        "किसानों को इस साल पर्याप्त पानी नहीं मिला।",
        "मेरी बहन ने बाज़ार से पच्चीस किताबें खरीदीं।",
    ],
    "mr": [
        "मुले शाळेजवळच्या बागेत खेळत आहेत.",
        "शेतकऱ्यांना या वर्षी पुरेसे पाणी मिळाले नाही.",
        "माझ्या बहिणीने बाजारातून पंचवीस पुस्तके विकत घेतली.",
    ],
}


def flags(sources, translations, **languages):
    scores = parakh.score(sources, translations, **languages)
    return [judgement.flag_names for judgement in scores.judgements]


def test_hindi_is_the_wrong_language():
    assert flags(TEXTS["en"], TEXTS["hi"], lang="mr") == [["wrong_language"]] * 3


@pytest.mark.parametrize(("source", "target"), [("en", "mr"), ("hi", "mr"), ("mr", "hi")])
def test_good_translations_are_unflagged_and_beat_unrelated_ones(source, target):
    languages = {"source_lang": source, "lang": target}
    good = TEXTS[target]
    assert flags(TEXTS[source], good, **languages) == [[]] * 3
    right = parakh.score(TEXTS[source], good, **languages).values
    wrong = parakh.score(TEXTS[source], [*good[1:], good[0]], **languages).values
    assert min(right) > max(wrong)


@pytest.mark.parametrize("code", ["hi", "mr"])
def test_ranking_tells_the_two_apart(code):
    ranking = parakh.rank(TEXTS["en"], {"right": TEXTS[code], "wrong": TEXTS[code][::-1]})
    assert f"lang:en-{code}" in ranking.signature


@pytest.mark.parametrize(
    ("source", "translation"),
    [("Keep running.", "पळत रहा."), ("When do you go home?", "घरी कधी जाता?"), ("K. Patil", "के. पाटील")],
)
def test_words_that_hindi_has_too_are_not_flagged(source, translation):
    assert flags([source], [translation], lang="mr") == [[]]


def test_the_eyelash_r_is_one_letter_however_it_is_typed(workspace):
    spellings = ["दुसऱ्या", "दुसर्\u200dया", "दुसर्या"]
    assert len(set(map(workspace.language("mr").normaliser.word, spellings))) == 1
