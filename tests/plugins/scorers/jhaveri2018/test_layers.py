"""Our faster layers and optimisers against torch's plain ones, and each network against padding."""

import random

import pytest

from parakh.pipeline.spec import load_spec

torch = pytest.importorskip("torch")

from torch import nn
from torch.nn import functional
from torch.nn.utils import rnn
from torch.testing import assert_close

from parakh_plugins.neural.loop import Schedule
from parakh_plugins.scorers.jhaveri2018.batches import EncodedPair, PairBatch, Sentences
from parakh_plugins.scorers.jhaveri2018.cnn import SentenceEncoder
from parakh_plugins.scorers.jhaveri2018.gru import BiGru, last_states
from parakh_plugins.scorers.jhaveri2018.layers import Sizes, embedding
from parakh_plugins.scorers.jhaveri2018.model import build_network
from parakh_plugins.scorers.jhaveri2018.optimisers import Adadelta, Adam
from parakh_plugins.scorers.jhaveri2018.options import PostechOptions, SiameseOptions
from parakh_plugins.scorers.jhaveri2018.postech import WordPredictor

CPU = torch.device("cpu")
LENGTHS = [3, 7, 1, 7, 4]
WORDS = 30
SMALL = {"embedding_size": 6, "hidden_size": 5, "filters": 4, "sentence_size": 7}


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def sentences(lengths, seed=0):
    chance = random.Random(seed)
    return [chance.choices(range(1, WORDS), k=length) for length in lengths]


def scrambled(module):
    """With no bias left at zero, which would hide a leak from the padding."""
    for weight in module.parameters():
        nn.init.normal_(weight, std=0.3)
    return module


def test_the_gru_has_the_states_and_gradients_of_torchs():
    ours, theirs = scrambled(BiGru(4, 3)).double(), nn.GRU(4, 3, bidirectional=True).double()
    rows = torch.randn(sum(LENGTHS), 4, dtype=torch.float64, requires_grad=True)
    start = torch.randn(len(LENGTHS), 6, dtype=torch.float64, requires_grad=True)
    weights = {}
    for direction, suffix in enumerate(["l0", "l0_reverse"]):
        weights[f"weight_ih_{suffix}"] = ours.input[direction].T
        weights[f"weight_hh_{suffix}"] = ours.recurrent[direction].T
        weights[f"bias_ih_{suffix}"] = ours.bias[direction, 0]
        weights[f"bias_hh_{suffix}"] = torch.zeros(9, dtype=torch.float64)
    packed = rnn.pack_sequence(rows.split(LENGTHS), enforce_sorted=False)
    states, last = torch.func.functional_call(theirs, weights, (packed, torch.stack(start.chunk(2, 1))))
    expected = torch.cat(rnn.unpack_sequence(states))

    batch = Sentences(sentences(LENGTHS), CPU)
    found = ours(rows, batch, start)
    assert_close(found, expected)
    assert_close(last_states(found, batch), torch.cat(list(last), 1))
    inputs, pull = [rows, start, *ours.parameters()], torch.randn_like(found)
    assert_close(torch.autograd.grad(found, inputs, pull), torch.autograd.grad(expected, inputs, pull))


def test_the_sentence_encoder_is_a_plain_convolution():
    encoder, given = scrambled(SentenceEncoder(SiameseOptions(embedding_size=6), WORDS)), sentences(LENGTHS)

    def most(words, filters):
        vectors = functional.pad(encoder.words.weight[words].T, (0, filters.weight.shape[1] - 1))
        return functional.conv1d(vectors, filters.weight.permute(2, 0, 1), filters.bias).amax(1)

    pooled = torch.stack([torch.cat([most(words, one) for one in encoder.filters]) for words in given])
    assert_close(encoder(Sentences(given, CPU)), encoder.dense(pooled), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(
    "pipeline",
    ["postech-two-step", "shef-cnn", "rnn", "rnn-summary-attention", "cnn-siamese", "cnn-combined"],
)
@pytest.mark.parametrize(("mixed", "tolerance"), [(False, 1e-5), (True, 0.02)])
def test_padding_changes_no_estimate_in_a_training_batch(workspace, pipeline, mixed, tolerance):
    spec = load_spec(pipeline, workspace.registry).scorers["model"]
    options = spec.options.model_copy(update=SMALL | {"copies": 1})
    network = scrambled(build_network(options, Sizes(WORDS, WORDS, 2)))
    sides = zip(sentences([*LENGTHS, 40]), sentences([40, *LENGTHS], seed=1), strict=True)
    examples = [EncodedPair(source, translation, [0.5, -1.0]) for source, translation in sides]
    with torch.autocast("cpu", enabled=mixed):
        together = network(PairBatch.of(examples, CPU))
        alone = torch.cat([network(PairBatch.of([example], CPU)) for example in examples])
    assert together.max() - together.min() > 3 * tolerance
    assert_close(together, alone, atol=tolerance, rtol=0)


@pytest.mark.parametrize("pipeline", ["postech-two-step", "rnn", "cnn-siamese"])
@pytest.mark.parametrize("mixed", [False, True])
def test_a_large_batch_is_scored_as_it_is_in_training(workspace, pipeline, mixed):
    options = load_spec(pipeline, workspace.registry).scorers["model"].options.model_copy(update=SMALL)
    network, chance = scrambled(build_network(options, Sizes(500, 500, 0))), random.Random(0)
    given = [[chance.randrange(1, 500) for _ in range(length)] for length in LENGTHS * 20]
    batch = PairBatch.of(list(map(EncodedPair, given, reversed(given))), CPU)
    with torch.autocast("cpu", enabled=mixed):
        trained = network(batch)
        with torch.inference_mode():
            assert_close(network(batch), trained, atol=1e-5, rtol=0)


@pytest.fixture
def predictor():
    return scrambled(WordPredictor(PostechOptions(embedding_size=6, hidden_size=5), Sizes(WORDS, 2000, 0)))


def test_the_predictor_sees_everything_but_the_word_itself(predictor):
    def expected(source, translation):
        return predictor(PairBatch.of([EncodedPair(source, translation)], CPU))[0]

    before = expected([2, 3], [4, 5, 6, 7, 8])
    assert (expected([2, 3], [4, 5, 9, 7, 8]) != before).any(1).tolist() == [True, True, False, True, True]
    assert (expected([2, 9], [4, 5, 6, 7, 8]) != before).any(1).all()


def test_a_sample_of_words_stands_for_the_whole_softmax(predictor):
    given = sentences(LENGTHS)
    batch = PairBatch.of([EncodedPair(words, words) for words in given], CPU)
    expected, _ = predictor(batch)
    words = torch.cat(list(map(torch.tensor, given)))
    whole = functional.cross_entropy(expected @ predictor.output_words.weight.T, words)
    assert_close(predictor.cross_entropy(expected, batch.translation), whole)
    assert_close(predictor.cross_entropy(expected, batch.translation, 200), whole, atol=0.1, rtol=0)


@pytest.mark.parametrize(
    ("ours", "theirs", "sparse"),
    [
        (Adadelta, lambda weights: torch.optim.Adadelta(weights, 0.5, rho=0.95, eps=1e-7), False),
        (Adam, lambda weights: torch.optim.SparseAdam(weights, 0.5), True),
    ],
)
def test_an_optimiser_moves_embeddings_as_torchs_does(ours, theirs, sparse):
    table = embedding(WORDS, 4).double()
    plain = nn.Embedding.from_pretrained(table.weight.detach().clone(), freeze=False, sparse=sparse)
    optimisers = ours(table.parameters(), Schedule(1, 1, 0.5, 1)), theirs(plain.parameters())
    for rows in sentences([5] * 40):
        for module, optimiser in zip((table, plain), optimisers, strict=True):
            optimiser.zero_grad()
            (module(torch.tensor(rows)) - 3).square().sum().backward()
            optimiser.step()
    assert_close(table.weight, plain.weight, atol=1e-5, rtol=1e-5)
