import re
import unicodedata
from itertools import product
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from parakh.text.clean import clean
from parakh.text.normaliser import Normaliser, fold
from parakh.text.plain import irregular_words, is_plain
from parakh.text.tokeniser import Tokeniser

LETTERS = [letter for letter in map(chr, range(0x10000)) if is_plain(letter) and letter != " "]
NORMALISER = Normaliser({"न्द": "ंद"}, {".": "।", "गये": "गए"})
TOKENISER = Tokeniser(["डॉ", "Dr"], normaliser=NORMALISER)


def assert_left_alone(texts):
    with patch("parakh.text.normaliser.is_plain", lambda _: False):
        for text in texts:
            if text and is_plain(text):
                assert [text] == [clean(text)] == [fold(text)] == TOKENISER.split(text)


def test_usual_words_are_plain():
    plain = ["किताबों", "புத்தகமாக", "বাংলা", "word", "1947"]
    others = ["Word", "है।", "दो\nशब्द", "१२", "क्\u200dष", "हैंं", "\u0958"]
    assert list(filter(is_plain, plain + others)) == plain
    assert irregular_words(others + plain + others[::-1]) == set(others)


def test_a_match_across_words_hides_no_other():
    assert irregular_words(["ab", "cd", "ef"], re.compile("b c|cd")) == {"ab", "cd"}


def test_no_plain_letter_is_changed_or_split_off():
    assert_left_alone(text for letter in LETTERS for text in (letter, f"क{letter}a"))


def test_a_pair_that_composes_or_changes_order_is_irregular():
    marks = [letter for letter in LETTERS if not letter.isalnum()]
    pairs = map("".join, product(LETTERS, marks))
    assert not any(is_plain(pair) for pair in pairs if not unicodedata.is_normalized("NFC", pair))


@given(st.lists(st.text([*"ae1नक़ां्ொொாأ\u0301\u0323\u0655\u064e", "\u0bc6", "\u0bbe"], max_size=5)))
def test_no_plain_run_is_changed_or_split(texts):
    assert_left_alone(texts)


BITS = st.sampled_from([*".,()' ’।:-1\nां", "डॉ", "dr", "गये", "हिन्दी", "घर", "www"])


@given(st.lists(st.lists(BITS).map("".join), max_size=4))
def test_a_batch_has_the_tokens_that_a_search_of_each_text_finds(texts):
    forms = [TOKENISER.split(clean(text)) for text in texts]
    assert TOKENISER.forms_many(texts) == forms
    assert TOKENISER.words_many(texts) == [list(map(NORMALISER.word, some)) for some in forms]
