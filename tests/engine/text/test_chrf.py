import pytest
from hypothesis import given
from hypothesis import strategies as st

from parakh.text.chrf import Chrf

TEXTS = st.text("कताबि aA.\u00a0", max_size=12)


@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=4))
def test_it_equals_sacrebleus_corpus_chrf(pairs):
    sacrebleu = pytest.importorskip("sacrebleu")
    translations, references = zip(*pairs, strict=True)
    assert (Chrf(pairs).score or 0) == pytest.approx(sacrebleu.corpus_chrf(translations, [references]).score)


def test_without_a_reference_there_is_no_score():
    assert (Chrf([("घर", " ")]).score, Chrf([("", "घर")]).score) == (None, 0)
