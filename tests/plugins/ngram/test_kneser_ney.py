import random
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.arpa import write_arpa
from parakh_plugins.ngram.counts import count_letters, count_ngrams
from parakh_plugins.ngram.kneser_ney import estimate
from parakh_plugins.ngram.model import NgramModel, estimate_arrays, score_sentences
from parakh_plugins.ngram.query import KenlmModel

HERE = Path(__file__).parent
SENTENCES = [line.split() for line in (HERE / "corpus.txt").read_text().splitlines()]


@pytest.fixture(scope="module")
def arpa(tmp_path_factory):
    def write(counts, least_counts=()):
        path = tmp_path_factory.mktemp("model") / "model.arpa"
        write_arpa(path, counts.vocabulary, estimate(counts, least_counts))
        return path

    return write


def entries(path):
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if "\t" in line)
    return {row[1]: (float(row[0]), float(row[2]) if row[2:] else 0.0) for row in rows}


def assert_same_model(ours, theirs):
    ours, theirs = entries(ours), entries(theirs)
    assert ours.keys() == theirs.keys()
    assert max(abs(a - b) for key in ours for a, b in zip(ours[key], theirs[key], strict=True)) < 1e-4


def phrases(sentences):
    """Random text in which phrases recur, so that long n-grams have counts to estimate discounts from."""
    chance = random.Random(1)
    stock = [[f"w{int(chance.paretovariate(0.4))}" for _ in range(chance.randint(1, 4))] for _ in range(900)]
    weights = [1 / rank for rank in range(1, len(stock) + 1)]
    drawn = (chance.choices(stock, weights, k=chance.randint(0, 4)) for _ in range(sentences))
    # lmplz takes the raw count of its very last n-gram into the discounts. A new word makes that 1.
    return [[word for phrase in sentence for word in phrase] for sentence in drawn] + [["last"]]


def test_agrees_with_the_recorded_output_of_lmplz(arpa):
    # Recorded by: lmplz -o 3 --discount_fallback < corpus.txt > lmplz.arpa
    assert_same_model(arpa(count_ngrams(SENTENCES)), HERE / "lmplz.arpa")


@pytest.mark.skipif(not shutil.which("lmplz"), reason="lmplz is not on the PATH")
@pytest.mark.parametrize("order", range(2, 7))
@pytest.mark.parametrize("prune", [0, 2])
def test_agrees_with_lmplz(arpa, tmp_path, order, prune):
    sentences = phrases(2000)
    (tmp_path / "text").write_text("".join(" ".join(sentence) + "\n" for sentence in sentences))
    options = f"-o {order} -S 50M -T . --discount_fallback --prune 0 {prune} --text text --arpa model"
    subprocess.run(["lmplz", *options.split()], cwd=tmp_path, check=True, capture_output=True)
    assert_same_model(arpa(count_ngrams(sentences, order), [prune + 1]), tmp_path / "model")


@pytest.mark.parametrize(("shortest", "least_counts"), [(2, [2]), (3, [1, 2]), (4, [1, 1, 2])])
def test_leaving_out_singletons_loses_nothing_that_a_pruned_model_needs(arpa, shortest, least_counts):
    counts = count_ngrams(phrases(500), 4)
    assert_same_model(arpa(counts.without_singletons(shortest)), arpa(counts, least_counts))


def test_mapping_counts_is_the_same_as_counting_mapped_text(arpa):
    counts = count_ngrams(SENTENCES)
    stems = [[word[:2] for word in sentence] for sentence in SENTENCES]
    assert_same_model(arpa(counts.mapped([word[:2] for word in counts.tokens])), arpa(count_ngrams(stems)))


def test_pruning_drops_rare_ngrams_only(arpa):
    kept = entries(arpa(count_ngrams(SENTENCES), [2, 3]))
    assert {"quiet", "is wide", "the river is"} <= kept.keys()
    assert not {"is deep", "river is wide"} & kept.keys()


def test_letters_are_counted_as_tokens_are(arpa):
    words = [word for sentence in SENTENCES for word in sentence] + ["", "a b", "घर"]
    assert_same_model(arpa(count_letters(words, 5)), arpa(count_ngrams(words, 5)))


def test_ngrams_that_would_overflow_a_key_are_counted():
    sentences = [[f"w{(7 * start + step) % 5000}" for step in range(8)] for start in range(6000)]
    counts = count_ngrams(sentences, 6)
    ngrams = [()]
    for level in counts.levels:
        pairs = zip(level.contexts, level.words, strict=True)
        ngrams = [(*ngrams[context], counts.vocabulary[word]) for context, word in pairs]
    expected = Counter(("<s>", *words, "</s>")[at : at + 6] for words in sentences for at in range(5))
    assert dict(zip(ngrams, counts.levels[-1].counts, strict=True)) == expected


@pytest.mark.parametrize(("order", "least_counts"), [(2, []), (3, []), (5, [1, 2])])
def test_scores_are_those_of_kenlm(arpa, order, least_counts):
    counts = count_ngrams(phrases(300), order)
    sentences = [*phrases(400)[250:], [], ["<s>", "w1", "</s>", "", "a b"]]
    ours = score_sentences(NgramModel(estimate_arrays(counts, least_counts)), sentences)
    theirs = score_sentences(KenlmModel(arpa(counts, least_counts)), sentences)
    assert np.array(ours) == pytest.approx(np.array(theirs), abs=1e-4)


def test_a_transition_sees_only_the_run_before_it():
    model = NgramModel(estimate_arrays(count_ngrams(SENTENCES)))
    runs = [["the", "river"], ["is"], ["wide", "."], ["the"]]
    ids, (places, after) = model.ids(word for run in runs for word in run), np.divmod(np.arange(16), 4)
    steps = model.transitions(ids, np.array([2, 1, 2, 1]), places - 1, after).reshape(4, 4)
    # An unknown word hides what came before it.
    before = [[], *(["unknown", *run] for run in runs[:-1])]
    assert steps.tolist() == [[model.scores([*one, run[0]])[-2].log10 for run in runs] for one in before]


TOKENS = ["a", "A", "b", "B", "c", "<s>", "d e"]


@given(
    sentences=st.lists(st.lists(st.sampled_from(TOKENS), max_size=8), max_size=30),
    order=st.integers(2, 6),
    least_counts=st.lists(st.integers(1, 4), max_size=5),
    singletons_from=st.integers(2, 7),
    change=st.sampled_from([str, str.lower]),
    unseen_context=st.lists(st.sampled_from([*TOKENS, "new"]), max_size=6),
)
def test_probabilities_sum_to_one(sentences, order, least_counts, singletons_from, change, unseen_context):
    counts = count_ngrams(sentences, order).without_singletons(singletons_from)
    model = NgramModel(estimate_arrays(counts.mapped(list(map(change, counts.tokens))), least_counts))
    vocabulary = [token for token in TOKENS if token in model] + ["unknown"]
    seen = [list(map(change, sentence[:end])) for sentence in sentences[:3] for end in range(9)]
    for context in [unseen_context, *seen]:
        scores = [model.scores([*context, token])[-2] for token in vocabulary] + [model.scores(context)[-1]]
        assert sum(10**score.log10 for score in scores) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("order", [1, 7])
def test_an_order_that_kenlm_cannot_read_is_refused(order):
    with pytest.raises(ValueError, match="from 2 to 6"):
        count_ngrams(SENTENCES, order)
