"""Negation, units, dates, opposites and register. The sentences are model-written."""

import pytest

import parakh
from parakh.plugin.vocabulary import tokens_of
from parakh.workbench.check import check_pack
from parakh_plugins.scorers.checks.concepts import ConceptLexicon
from parakh_plugins.scorers.checks.finder import PhraseFinder
from parakh_plugins.scorers.checks.patterns import read_phrases

WRONG = [
    ("Do not drive after the injection.", "इंजेक्शन के बाद गाड़ी चलाएँ।", ("negation", "not")),
    ("The loan can't be renewed.", "ऋण का नवीनीकरण किया जा सकता है।", ("negation", "can't")),
    ("The card is valid abroad.", "कार्ड विदेश में मान्य नहीं है।", ("negation", "नहीं")),
    ("He did not eat and did not sleep.", "उसने खाना नहीं खाया और सो गया।", ("negation", "not")),
    ("Add 20ml of water.", "20 लीटर पानी डालें।", ("units", "लीटर")),
    ("It costs €40.", "इसकी कीमत 40 डॉलर है।", ("units", "डॉलर")),
    ("Rest for three weeks.", "तीन महीने आराम करें।", ("units", "महीने")),
    ("The court sits on Tuesday.", "अदालत गुरुवार को बैठती है।", ("dates", "गुरुवार")),
    ("The policy ends in June.", "पॉलिसी जुलाई में समाप्त होती है।", ("dates", "जुलाई")),
    ("Come today.", "कल आइए।", ("dates", "कल")),
    ("Take it before meals.", "इसे भोजन के बाद लें।", ("opposite", "बाद")),
    ("Prices fell sharply.", "कीमतें तेज़ी से बढ़ीं।", ("opposite", "बढ़ीं")),
]
RIGHT = [
    ("Set FLAG_DO_NOT_START first.", "पहले FLAG_DO_NOT_START सेट करें।"),
    ("He was unable to come.", "वह नहीं आ सका।"),
    ("She left without eating.", "उसने खाना नहीं खाया और चली गई।"),
    ("This is not legal.", "यह अवैध है।"),
    ("The exam was not easy.", "परीक्षा कठिन थी।"),
    ("You will come, won't you?", "तुम आओगे न?"),
    ("It is not only cheap but also good.", "यह सस्ता होने के साथ अच्छा भी है।"),
    ("Wait until he comes.", "जब तक वह न आए, रुको।"),
    ("Neither he nor she came.", "न वह आया और न वह आई।"),
    ("We meet tomorrow.", "हम कल मिलेंगे।"),
    ("He walked 5 km.", "वह पाँच किलोमीटर चला।"),
    ("At least ten people came.", "कम से कम दस लोग आए।"),
]


@pytest.mark.parametrize(("source", "translation", "flag"), WRONG)
def test_a_turned_meaning_is_flagged_at_its_word(flags, source, translation, flag):
    assert flags(source, translation) == [flag]


@pytest.mark.parametrize(("source", "translation", "flag"), WRONG)
def test_the_checks_work_in_the_other_direction(flags, hindi, english, source, translation, flag):
    assert [name for name, _ in flags(translation, source, (hindi, english))] == [flag[0]]


@pytest.mark.parametrize(("source", "translation"), RIGHT)
def test_an_equivalent_is_not_flagged(flags, hindi, english, source, translation):
    assert flags(source, translation) == flags(translation, source, (hindi, english)) == []


def test_numbers_that_change_places_have_the_wrong_units(flags):
    assert flags("Use it for 3 hours on 5 days.", "इसे 3 दिन 5 घंटे इस्तेमाल करें।") == [
        ("units", "दिन"),
        ("units", "घंटे"),
    ]


def test_a_negation_in_another_sentence_does_not_stand_in(flags):
    source = "Do not give this to children. Keep the bottle closed. Adults may take it daily."
    translation = "इसे बच्चों को दें। बोतल बंद रखें। वयस्क इसे रोज़ नहीं ले सकते।"
    assert flags(source, translation) == [("negation", "not"), ("negation", "नहीं")]


def test_familiar_address_is_flagged_only_on_request(flags):
    pair = "Enter your password.", "तू अपना पासवर्ड डाल।"
    assert (flags(*pair), flags(*pair, polite=True)) == ([], [("register", "तू")])


def test_an_engine_that_drops_one_negation_in_twenty_loses_to_its_twin(example):
    sources = [f"{text} ({number})" for number, text in enumerate(example[0] * 7)][:190]
    faithful = [f"{text} ({number})" for number, text in enumerate(example[1]["ganga"] * 7)][:190]
    sources += [f"Do not open gate {number} during the day." for number in range(10)]
    careless = faithful + [f"दिन में गेट {number} खोलें।" for number in range(10)]
    faithful += [f"दिन में गेट {number} न खोलें।" for number in range(10)]
    assert parakh.rank(sources, {"careless": careless, "faithful": faithful}, lang="hi").winner == "faithful"


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        ("rise", "prices are rising", ["rising"]),
        ("=rise", "rising to a rise", ["rise"]),
        ("May", "it may rain in May", ["May"]),
        ("-n't", "I don't know", ["don't"]),
        ("asym-", "an asymptomatic case", ["asymptomatic"]),
        ("-oo-", "ooze in a book", ["book"]),
        ("un+", "an unhappy uncle", ["unhappy"]),
        ("per cent", "ten per cent, per day", ["per cent"]),
        ("=mg", "5mg or mg5", ["5mg", "mg5"]),
        ("-n't it?", "it is, isn't it? isn't it so", ["isn't it ?"]),
    ],
)
def test_each_kind_of_pattern(english, pattern, text, found):
    (phrase,), analysis = read_phrases(english, [pattern]), english.analyze(text)
    finder = PhraseFinder(english, [("", "x", phrase)], {"happy"}.__contains__)
    assert [" ".join(analysis.forms[one.first : one.last + 1]) for one in finder.find(analysis)] == found
    if any(one.sure for one in finder.find(analysis)):
        assert finder.possible_labels(*tokens_of([analysis, english.analyze("")])) == [{"x"}, set()]


def test_lang_check_tests_the_file(make_pack):
    rules = "negation: [नहीं, (नहीं), मत]\nexamples:\n  मत जाओ: negation\n  जाओ: negation\n"
    report = check_pack(make_pack({"meaning.yaml": rules}))
    assert [remark.message for remark in report.warnings] == ["'(नहीं)' is listed twice"]
    assert [(remark.message, remark.place.line) for remark in report.failures] == [
        ("जाओ has nothing, not negation", 4)
    ]


def test_a_flagged_word_is_not_also_marked_as_a_likely_error(example):
    judgements = parakh.score(example[0], example[1]["narmada"], lang="hi", explain=True)
    assert any(one.flags for one in judgements)
    assert any(one.spans for one in judgements)
    for one in judgements:
        flagged = {
            at for flag in one.flags if flag.side == "translation" for at in range(flag.start, flag.end)
        }
        assert not any(flagged.intersection(range(span.start, span.end)) for span in one.spans)


def test_an_edited_file_counts_though_its_phrases_are_cached(make_pack):
    def found(files):
        pack = make_pack(files)
        lexicon, text = ConceptLexicon(pack), pack.analyze("मई में मत जाओ")
        return [one.label.name for one in (*lexicon.concepts(text), *lexicon.negations(text))]

    assert found({"meaning.yaml": "negation: [नहीं]\n"}) == []
    assert found({"meaning.yaml": "negation: [मत]\n"}) == found({}) == ["negation"]
    assert found({"numbers.yaml": "months: {5: मई}\n"}) == ["month 5", "negation"]
