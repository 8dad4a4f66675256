import numpy as np
import pytest

from benchmarks.arpa import write_arpa
from parakh.plugin import Segment, Training, TrainingSet
from parakh.support.errors import ParakhError
from parakh_plugins.ngram.kneser_ney import estimate
from parakh_plugins.ngram.query import KenlmModel
from parakh_plugins.scorers.jhaveri2018.ambiguity import translation_counter
from parakh_plugins.scorers.jhaveri2018.corpus import Corpus, CorpusLookup
from parakh_plugins.scorers.jhaveri2018.features import Features
from parakh_plugins.scorers.jhaveri2018.parses import parse_heights

PARSE = "(S (NP it) (VP rains))"


@pytest.fixture
def make(workspace, tmp_path):
    """Training on sources and outputs, in languages with no pack."""
    source, target = workspace.language("fr"), workspace.language("de")

    def training(texts, parse=None, corrections=()):
        cells = [(("parse", parse),)] if parse else []
        segments = [
            Segment(source.analyze(one), [target.analyze(other)], cells=cells) for one, other in texts
        ]
        corrected = list(map(target.analyze, corrections))
        dataset = TrainingSet(
            "", "ratings", source, target, segments, np.zeros(len(texts)), corrections=corrected
        )
        return Training([dataset], [], workspace, tmp_path)

    return training


@pytest.fixture
def texts(example):
    sources, outputs = example
    return list(zip(sources, outputs["ganga"], strict=True))


def test_log_probabilities_are_kenlms(example, tmp_path):
    sentences = [line.split() for line in example[0]] + [[], ["<s>", "</s>", "<unk>"]]
    corpus = Corpus.of(sentences[::2])
    write_arpa(tmp_path / "model.arpa", corpus.counts.vocabulary, estimate(corpus.counts))
    theirs = list(map(KenlmModel(tmp_path / "model.arpa").logprob, sentences))
    assert CorpusLookup(corpus, sentences).log_probability() == pytest.approx(theirs, abs=1e-2)


@pytest.mark.parametrize(("n", "share"), [(1, 3 / 10), (2, 2 / 9), (3, 1 / 8)])
def test_quartiles_count_seen_ngrams_of_every_length(n, share):
    # Counts of 1, 2 and 3 make up 4, 6 and 3 of every 13 n-grams.
    corpus = Corpus.of(map(list, ["abc", "def", "ghi", "jkl", *["mno", "pqr", "stu"] * 2, *["xyz"] * 3]))
    rare, common = CorpusLookup(corpus, list(map(list, ["abc?mnoxyz", "abc", "xyz", "?"]))).quartile_shares(n)
    assert rare == pytest.approx([share, 1, 0, 0])
    assert common == pytest.approx([share, 0, 1, 0])


@pytest.mark.parametrize(
    ("kind", "parse", "size"), [("paper", PARSE, 18), ("paper", None, 17), ("original", PARSE, 17)]
)
def test_each_set_has_its_size_and_is_the_same_when_stored(make, texts, kind, parse, size):
    training = make(texts, parse)
    features, rows = Features.fit(kind, training, "parse")
    assert rows.shape == (len(texts), size)
    assert rows.mean(axis=0) == pytest.approx(0, abs=1e-5)
    assert bool(features.notes) == (parse is None)
    segments = training.datasets[0].segments
    stored = Features.from_tensors(features.tensors())
    assert (np.concatenate([stored([segment]) for segment in segments]) == features(segments)).all()


def test_the_papers_surface_features(make):
    training = make([("It rains , now .", "es es regnet")], PARSE)
    features, _ = Features.fit("paper", training, "parse")
    found = {name: value.item() for name, value in features.measures(training.datasets[0].segments).items()}
    expected = {
        "source tokens": 5, "output tokens": 3, "source token length": 12 / 5, "output token length": 10 / 3,
        "source punctuation": 2, "output punctuation": 0, "output tokens per type": 3 / 2,
        "source to output length": 5 / 3, "output to source length": 3 / 5, "parse height": 3,
    }  # fmt: skip
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_training_rows_are_measured_without_themselves_and_keep_their_order(make):
    texts = [(" ".join(["the", *(f"w{row}x{at}" for at in range(row + 1))]), "ja") for row in range(20)]
    training = make(texts)
    features, rows = Features.fit("original", training, "parse")
    names = features.measures(training.datasets[0].segments)
    raw = dict(zip(names, (rows * features.spreads + features.centres).T, strict=True))
    assert raw["source words seen"] == pytest.approx([1 / (row + 2) for row in range(20)], abs=1e-6)
    assert (names["source words seen"] == 1).all()


def test_the_output_model_learns_from_corrections(make):
    features, _ = Features.fit("paper", make([("a", "falsch")], corrections=["richtig"]), "parse")
    assert features.measures.target.counts.vocabulary[3:] == ["richtig"]


def test_translations_come_from_the_packs_or_else_the_training_rows(workspace, english, hindi):
    [(likely, possible)] = translation_counter(english, hindi, workspace, [])(["books"])
    assert 1 <= likely < possible
    parallel = [(["chat"], ["katze"]), (["banc"], ["bank"]), (["banc"], ["sitz"])]
    count = translation_counter(workspace.language("fr"), workspace.language("de"), workspace, parallel)
    assert count(["chat", "banc", "absent"]) == [[1, 1], [2, 2], [0, 0]]


def parsed(english, parse):
    return [Segment(english.analyze("It rains"), [english.analyze("x")], cells=[(("parse", parse),)])]


@pytest.mark.parametrize(("parse", "height"), [(f"(ROOT\n {PARSE})\r\n", 4), (f"(X y) {PARSE}", 3)])
def test_a_parse_may_span_lines_or_hold_several_trees(english, parse, height):
    assert parse_heights(parsed(english, parse), "parse") == [height]


@pytest.mark.parametrize(
    "parse", ["", "it rains", "(S (NP it)", "(S a))", "(a " * 5000 + ")" * 5000], ids=len
)
def test_a_bad_parse_is_quoted_with_its_source(english, parse):
    with pytest.raises(ParakhError, match=r"the 'parse' of 'It rains' is .*; give a bracketed parse"):
        parse_heights(parsed(english, parse), "parse")
