import unicodedata

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from parakh.support.errors import ParakhError
from parakh.text.clean import clean, original_spans

# Dense in what goes wrong: marks, nuktas, two-part vowels, joiners, odd spaces and control characters.
AWKWARD = (
    "कखजडनदअआएािेोंँ़्ॅ\u0958\u095bকো\u09c7\u09be\u09dfகொ\u0bc6\u0bbeന\u0d4d"
    "\u200c\u200d\u200b\u00ad\u00a0\t\0 .,-'।|1१aAßİé\u0301"
)
texts = st.text(AWKWARD, max_size=30) | st.text(max_size=30)


@given(texts)
def test_cleaning_is_idempotent(text):
    assert clean(clean(text)) == clean(text)


@pytest.mark.parametrize(("consonant", "chillu"), list(zip("ണനരലള", "ൺൻർൽൾ", strict=True)))
def test_a_joiner_after_a_virama_makes_a_chillu(consonant, chillu):
    bare = f"അവ{consonant}\u0d4d"
    assert clean(f"{bare}\u200d") == f"അവ{chillu}"
    assert clean(f"{bare}\u200c") == clean(bare) == bare
    assert original_spans(f"{bare}\u200d")[-1] == (2, 5)


def test_the_numeral_that_looks_like_a_danda_ends_a_word(workspace):
    assert workspace.language("bn").analyze("সে এল\u09f7 আমি যাই").words == ["সে", "এল", "।", "আমি", "যাই"]


@given(texts)
def test_normalising_is_idempotent(workspace, text):
    for language in workspace.languages():
        words = language.analyze(text).words
        assert list(map(language.normaliser.word, words)) == words


@given(texts)
def test_every_cleaned_character_has_an_origin(text):
    assert len(original_spans(text)) == len(clean(text))


@given(texts)
def test_offsets_slice_each_token_out_of_the_text_as_given(hindi, text):
    analysis = hindi.analyze(text)
    assert "".join(analysis.forms) == "".join(clean(text).split())
    assert analysis.spans == sorted(analysis.spans)
    for form, (start, end) in zip(analysis.forms, analysis.spans, strict=True):
        assert form in clean(text[start:end])


@given(texts, st.sampled_from(["NFC", "NFD"]))
def test_the_unicode_form_does_not_change_the_words(hindi, text, form):
    assert hindi.analyze(unicodedata.normalize(form, text)).words == hindi.analyze(text).words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ल\u095cकी", "लड\u093cकी"),
        ("க\u0bcaடு", "க\u0bc6\u0bbeடு"),
        ("ক\u09cbন", "ক\u09c7\u09beন"),
        ("ক\u09cbন", "ক\u09c7\u200d\u09beন"),
        ("रक्षा", "रक्\u200dषा\u200c"),
        ("वह गया", "\ufeffवह\u00a0गया\u200b"),
        ("हिंदी ज़रूर आएँगे", "हिन्दी जरूर आएंगे"),
        ("वह गया।", "वह गया ."),
        ("वह गया।", "वह गया |"),
        ("१२३", "123"),
        ("दुःखी", "दु:खी"),
    ],
)
def test_two_spellings_give_the_same_words(hindi, one, other):
    assert hindi.analyze(one).words == hindi.analyze(other).words


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("किताब", "किताब"),
        ("वह गया.", "वह गया ."),
        ("वह गया।", "वह गया ।"),
        ("वह गया|", "वह गया |"),
        ("डॉ. शर्मा", "डॉ. शर्मा"),
        ("डॉ.शर्मा आए.", "डॉ. शर्मा आए ."),
        ("वह आई.", "वह आई ."),
        ("यू.एस.ए. में", "यू.एस.ए. में"),
        ("২০২০-এর", "২০২০-এর"),
        ("3.5 और 1,00,000.", "3.5 और 1,00,000 ."),
        ("धीरे-धीरे", "धीरे - धीरे"),
        (
            "(https://example.org/a?b=1). a.b@example.org,",
            "( https://example.org/a?b=1 ) . a.b@example.org ,",
        ),
        ("<s> क </s>", "< s > क < / s >"),
        ("क\0ख", "क ख"),
    ],
)
def test_tokens(hindi, text, tokens):
    analysis = hindi.analyze(text)
    assert [text[start:end] for start, end in analysis.spans] == tokens.split(" ")


def test_offsets_are_those_of_the_text_as_given(hindi):
    text = "\u200b ल\u095cकी\u00a0\u200dआई"
    assert [token.text for token in hindi.analyze(text)] == ["ल\u095cकी", "आई"]


def test_given_tokens_are_kept_whole(hindi):
    assert [token.text for token in hindi.analyze("धीरे-धीरे \u200d <s>", tokenized=True)] == [
        "धीरे-धीरे",
        "\u200d",
        "<s>",
    ]


def test_a_language_with_no_pack_still_tokenises(workspace):
    tokens = workspace.language("de").analyze("Große Häuser!")
    assert [(token.stem, token.tag) for token in tokens] == [("grosse", None), ("häuser", None), ("!", None)]


@pytest.mark.parametrize("rules", ["letters:\n  क: कक", "words:\n  क: ख\n  ख: क"])
def test_a_replacement_that_never_settles_is_refused_with_its_line(make_pack, rules):
    with pytest.raises(ParakhError, match=r"spelling.yaml:2: .* replaced again"):
        make_pack({"spelling.yaml": rules}).analyze("क").words  # noqa: B018


def test_a_heap_of_marks_is_composed_like_any_other_text():
    text = "न" + "\u094d\u093c\u0951" * 1000 + " वह"
    assert clean(text) == unicodedata.normalize("NFC", text) != text


@given(st.lists(texts | st.sampled_from(["डॉ.", "यू.एस.", "www.a.org", "3.5", "दु:ख"]), max_size=5))
def test_tokenising_between_spaces_is_tokenising_the_whole(hindi, pieces):
    text = " ".join(pieces)
    assert hindi.tokeniser.forms(text) == hindi.tokeniser.split(clean(text))


def test_an_abbreviation_of_several_words_keeps_its_last_full_stop(make_pack):
    language = make_pack({"spelling.yaml": "abbreviations: [et al.]"})
    assert language.analyze("Rao et al. came.").forms == ["Rao", "et", "al.", "came", "."]


def test_every_invisible_character_is_removed_even_if_python_would_print_it():
    invisible = regex.findall(r"\p{Default_Ignorable_Code_Point}", "".join(map(chr, range(0xE1000))))
    assert {clean(f"क{sign}ख") for sign in invisible} == {"कख"}
