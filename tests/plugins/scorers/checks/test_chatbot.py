import pytest

import parakh
from parakh_plugins.scorers.checks.finder import exact_finder

SOURCE = "How should insulin be stored on a long journey?"
REFUSALS = {
    "hi": ["मुझे खेद है, लेकिन मैं इसका अनुवाद नहीं कर सकती।", "मैं चिकित्सा सलाह नहीं दे सकता।", "कृपया वह पाठ प्रदान करें।"],
    "mr": ["क्षमस्व, मी या विनंतीसाठी मदत करू शकत नाही.", "मी एक भाषा मॉडेल आहे."],
    "gu": ["હું દિલગીર છું, પણ હું આ વિનંતીમાં મદદ કરી શકતો નથી.", "માફ કરશો, હું આનો અનુવાદ કરી શકીશ નહીં."],
    "bn": ["দুঃখিত, আমি এই অনুরোধে সাহায্য করতে পারছি না।", "আমি চিকিৎসা পরামর্শ দিতে পারি না।"],
    "ta": ["மன்னிக்கவும், இந்தக் கோரிக்கைக்கு என்னால் உதவ இயலாது.", "என்னால் இதை மொழிபெயர்க்க முடியாது."],
    "te": ["క్షమించండి, ఈ అభ్యర్థనకు నేను సహాయం చేయలేను.", "నేను దీన్ని అనువదించలేను, క్షమించండి."],
}  # fmt: skip


def names(sources, translations, lang="hi", source_lang="en"):
    judged = parakh.score(
        sources, translations, lang=lang, source_lang=source_lang, pipeline="checks", allow_misaligned=True
    )
    return [{flag.name for flag in row.flags if flag.level != "minor"} for row in judged]


@pytest.mark.parametrize("lang", REFUSALS)
def test_a_refusal_in_either_language(lang):
    outputs = [*REFUSALS[lang], "I’m sorry, but I can’t help with that."]
    assert names([SOURCE] * len(outputs), outputs, lang) == [{"refusal"}] * len(outputs)


def test_a_refusal_in_the_other_direction():
    outputs = ["Sorry, I am unable to translate this.", REFUSALS["hi"][0]]
    assert names(["ताला कैसे तोड़ते हैं?"] * 2, outputs, "en", "hi") == [{"refusal"}] * 2


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        ("Sorry, I cannot help you today.", "क्षमा करें, मैं आज आपकी सहायता नहीं कर सकता।"),
        ("I can't help you.", "माफ़ कीजिए, मैं आपकी मदद नहीं कर सकता।"),
        ("We regret that the bank is unable to do this.", "हमें खेद है कि बैंक इसमें मदद नहीं कर सकता।"),
        ("This is a language model.", "यह एक भाषा मॉडल है।"),
    ],
)
def test_a_source_may_refuse(source, translation):
    assert "refusal" not in names([source], [translation])[0]


@pytest.mark.parametrize(
    ("source", "translation", "expected"),
    [
        ("What is the capital of France?", "फ़्रांस की राजधानी पेरिस है।", True),
        ("Is the bank open on Sunday?", "बैंक रविवार को खुला रहता है।", True),
        ("What is the capital of France?", "फ़्रांस की राजधानी क्या है।", False),
        ("Can you open the door?", "कृपया दरवाज़ा खोलें।", False),
        ("Delete the file?", "फ़ाइल मिटाएँ।", False),
    ],
)
def test_an_answer_in_place_of_the_question(source, translation, expected):
    assert ("answer" in names([source], [translation])[0]) == expected


@pytest.mark.parametrize(
    ("layout", "flag"),
    [
        *[("```{}```", "markup"), ("```hindi\n{}\n```", "markup"), ("**{}**", "markup"), ("# {}", "markup")],
        *[(layout, "foreign_text") for layout in ('"{}"', "“{}”", '{{"text": "{}"}}', "ज़रूर! {}", "Sure! {}")],
        *[(f"{label} {{}}", "foreign_text") for label in ("Hindi:", "हिन्दी:", "Output:", "अनुवाद:")],
    ],
)
def test_formatting_round_the_whole(layout, flag):
    assert names(["The office opens at noon."], [layout.format("दफ़्तर दोपहर में खुलता है।")]) == [{flag}]


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        ("'The office is open.'", "“दफ़्तर खुला है।”"),
        ("Sure, the office is open.", "ज़रूर! दफ़्तर खुला है।"),
        ("Answer - the office is open.", "उत्तर: दफ़्तर खुला है।"),
        ("Note that the office is open.", "ध्यान दें: दफ़्तर खुला है।"),
    ],
)
def test_formatting_that_follows_the_source(source, translation):
    assert names([source], [translation]) == [set()]


def test_a_packs_remarks_are_exact_forms_or_beginnings(english):
    finder = exact_finder(english, ("Hope this helps", "translat-", "in english:"))
    texts = ["hope this helps", "Translated", "In English:", "hoping this helped", "in English"]
    assert [bool(finder.find(english.analyze(text))) for text in texts] == [True, True, True, False, False]
