import unicodedata
from itertools import product
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from parakh.text.clean import clean
from parakh.text.normaliser import Normaliser, fold
from parakh.text.plain import find_irregular
from parakh.text.tokeniser import Tokeniser

LETTERS = [letter for letter in map(chr, range(0x10000)) if not find_irregular(letter)]
NORMALISER = Normaliser({"न्द": "ंद"}, {".": "।", "गये": "गए"})
TOKENISER = Tokeniser(["डॉ", "Dr"], normaliser=NORMALISER)


def assert_left_alone(texts):
    with patch("parakh.text.normaliser.find_irregular", lambda _: True):
        for text in texts:
            if text and not find_irregular(text):
                assert [text] == [clean(text)] == [fold(text)] == TOKENISER.split(text)


def test_usual_words_are_plain():
    assert not any(map(find_irregular, ["किताबों", "புத்தகமாக", "বাংলা", "word", "1947"]))
    assert all(map(find_irregular, ["Word", "है।", "दो शब्द", "१२", "क्\u200dष", "हैंं", "\u0958"]))


def test_no_plain_letter_is_changed_or_split_off():
    assert_left_alone(text for letter in LETTERS for text in (letter, f"क{letter}a"))


def test_a_pair_that_composes_or_changes_order_is_irregular():
    marks = [letter for letter in LETTERS if not letter.isalnum()]
    pairs = map("".join, product(LETTERS, marks))
    assert all(find_irregular(pair) for pair in pairs if not unicodedata.is_normalized("NFC", pair))


@given(st.lists(st.text([*"ae1नक़ां्ொொாأ\u0301\u0323\u0655\u064e", "\u0bc6", "\u0bbe"], max_size=5)))
def test_no_plain_run_is_changed_or_split(texts):
    assert_left_alone(texts)


@given(st.lists(st.sampled_from([*".,()' ’।:-1", "डॉ", "dr", "गये", "हिन्दी", "घर", "www"])).map("".join))
def test_punctuation_comes_off_a_plain_word_as_off_any_other(text):
    assert TOKENISER.forms(text) == TOKENISER.split(text)
    assert TOKENISER.words(text) == list(map(NORMALISER.word, TOKENISER.split(text)))
