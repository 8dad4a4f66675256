from itertools import count, islice

import pytest


@pytest.mark.parametrize("tokenized", [False, True])
def test_many_texts_are_analysed_as_each_would_be_alone(hindi, example, tokenized):
    texts = ["", *(text for outputs in example[1].values() for text in outputs), " ", "\u200d", "रहा"]
    alone = [hindi.analyze(text, tokenized=tokenized).tokens for text in texts]
    assert [analysis.tokens for analysis in hindi.analyze_many(texts, tokenized=tokenized)] == alone


def test_endless_texts_are_streamed(hindi):
    analyses = hindi.analyze_many(f"{number} किताबें" for number in count())
    assert next(islice(analyses, 2000, None)).stems == ["2000", "किताब"]


def test_a_string_is_one_text_and_needs_no_tagger(english):
    assert [analysis.stems for analysis in english.analyze_many("Two books")] == [["two", "book"]]


def test_words_many_gives_the_words_of_each_text_as_it_is_needed(hindi):
    texts = ["(डॉ. राम ने) १२ किताबें पढ़ीं.", "", "COVID-19..."]
    assert list(hindi.words_many(texts)) == [hindi.analyze(text).words for text in texts]
    assert next(hindi.words_many(f"{number} किताबें।" for number in count())) == ["0", "किताबें", "।"]
