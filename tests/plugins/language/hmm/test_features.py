import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from parakh_plugins.language.hmm.features import OWN, SHARED, bigram_features, bigram_keys, word_features
from parakh_plugins.language.hmm.hashing import WeightTable, hash_texts
from parakh_plugins.language.hmm.words import EDGE, WordInfo, columns_of

TEXTS = st.lists(st.text("aक \0", max_size=8), min_size=1, max_size=8)


def test_features_keep_the_names_that_stored_models_know():
    word = WordInfo("cats", "cat", ("s",), frozenset({"plural", "noun"}), "word", ("NN",))
    features = word_features(columns_of([word, EDGE]), {"cat": "NOUN"})
    shared = ["word cats", "kind word NN", "dictionary /NOUN", "morphology noun plural", "stem cat"]
    endings = ["ending s", "ending ts", "ending ats", "ending cats"]
    beginnings = ["beginning c", "beginning ca", "beginning cat", "beginning cats"]
    own = ["any", "length 4", "suffixes s", "has noun", "has plural", *endings, *beginnings, *shared]
    assert next(features.names(OWN)) == own
    assert list(features.names(SHARED)) == [
        [*shared, "last ts"],
        ["word ", "kind edge ", "dictionary /", "morphology ", "stem ", "last "],
    ]


@given(TEXTS)
def test_a_feature_has_the_key_of_its_name(texts):
    words = [WordInfo(text, text[:2], (), frozenset(text[:3]), "word", ()) for text in texts]
    features = word_features(columns_of(words), {})
    keys, present = features.keys().T, (features.starts < features.ends).T
    names = [name for names in features.names(slice(None)) for name in names]
    assert keys[present].tolist() == hash_texts(names).keys.tolist()


@given(TEXTS)
def test_a_bigram_has_the_key_of_its_name_even_if_its_words_have_spaces(texts):
    keys = bigram_keys(hash_texts(["", *texts]), hash_texts([*texts, ""]).keys)
    assert keys.tolist() == hash_texts(list(bigram_features(texts))).keys.tolist()


@given(st.sets(st.text(max_size=4), max_size=100), TEXTS)
def test_a_table_gives_each_feature_its_weights_and_others_none(known, others):
    weights = {name: number for number, name in enumerate(known, 1)}
    table = WeightTable.of(list(weights), np.array([*weights.values()], np.int8).reshape(-1, 1, 1))
    asked = [*known, *others]
    assert table.look_up(hash_texts(asked).keys).ravel().tolist() == [weights.get(name, 0) for name in asked]
