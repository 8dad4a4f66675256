"""Each precision, and the GPU's way of working: on the CPU, and on a GPU if there is one."""

import json
import threading
from unittest.mock import Mock

import numpy as np
import pytest

import parakh
from parakh.plugin import Batch
from parakh.support.errors import ParakhError

torch = pytest.importorskip("torch")

from parakh_plugins.neural import encoder as encoding
from parakh_plugins.neural.devices import (
    choose_sparse_device,
    fast_precision,
    integers_pay,
)
from parakh_plugins.neural.encoder import (
    Encoder,
    load_encoder,
)
from parakh_plugins.neural.layers import Layers
from parakh_plugins.neural.pretrained import (
    read_shape,
    read_weights,
)
from parakh_plugins.scorers.checks.scorer import Checks
from parakh_plugins.scorers.encoder.head import AttentionHead
from parakh_plugins.scorers.encoder.model import load_model
from parakh_plugins.scorers.encoder.signals import measure

CPU, CUDA = torch.device("cpu"), torch.device("cuda")
TEXTS = [[5 + (length * place) % 30 for place in range(length)] for length in [*range(40), 7, 7, 98]]
LAYERS = [0, 1, 3]
needs_integers = pytest.mark.skipif(not integers_pay(CPU), reason="integers are not used here")
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")


@pytest.fixture(scope="module")
def exact(tiny):
    return Encoder(tiny, CPU, torch.float32).states(TEXTS, LAYERS)


@pytest.fixture
def as_on_gpu(monkeypatch, exact):
    monkeypatch.setattr(encoding, "is_gpu", lambda _device: True)
    monkeypatch.setattr(encoding, "integers_pay", lambda _device: False)
    monkeypatch.setattr(encoding, "_PIECES_ON_GPU", 512)


def gap(found, expected):
    return max(float((one - other).abs().max()) for one, other in zip(found, expected, strict=True))


def spy(monkeypatch, owner, name, note):
    """Calls `note` with the arguments of each call, before it is made."""
    real = getattr(owner, name)

    def noted(*given, **named):
        note(*given, **named)
        return real(*given, **named)

    monkeypatch.setattr(owner, name, noted)


def signals(encoder, weights, segments, **options):
    found = measure(encoder, load_model(weights, encoder), segments, "en-xx", **options)
    return np.array(list(found.values())).T


@pytest.mark.parametrize(
    ("level", "has", "precision", "integers"),
    [
        ("AVX512", {"vnni", "avx512_bf16"}, torch.bfloat16, True),
        ("AVX512", {"vnni", "avx512_bf16", "amx_tile"}, torch.bfloat16, False),
        ("AVX512", {"vnni"}, torch.float32, True),
        ("AVX512", set(), torch.float32, True),
        ("AVX2", {"vnni", "avx512_bf16", "amx_tile"}, torch.float32, True),
        ("DEFAULT", set(), torch.float32, False),
        ("SVE256", set(), torch.float32, False),
    ],
)
def test_precision_follows_the_cpu(monkeypatch, level, has, precision, integers):
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: level)
    monkeypatch.setattr(torch._C, "_has_mkldnn", True)
    for name in ("vnni", "avx512_bf16", "amx_tile"):
        monkeypatch.setattr(torch.cpu, f"_is_{name}_supported", lambda name=name: name in has)
    assert (fast_precision(CPU), integers_pay(CPU)) == (precision, integers)


@pytest.mark.parametrize(("capability", "precision"), [((7, 5), torch.float32), ((9, 0), torch.bfloat16)])
def test_precision_follows_the_gpu(monkeypatch, capability, precision):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _device: capability)
    assert (fast_precision(CUDA), integers_pay(CUDA)) == (precision, False)


@needs_integers
def test_integers_are_the_default_and_move_signals_little(tiny, trained, toy):
    sentence = " ".join(toy.words(0, 20))
    texts = [(sentence, "bata"), ("bata deta", sentence), (f"{sentence.capitalize()}. " * 4, sentence)]
    batch = Batch([toy.segment(*pair) for pair in texts])
    rough, fine = (
        np.array(list(toy.scorer(folder=tiny, weights=trained, **options).score(batch).columns.values()))
        for options in ({}, {"integers": False})
    )
    assert 1e-4 < np.abs(rough - fine).max() < 0.1


@needs_integers
def test_quantised_weights_are_kept_for_the_next_run_of_the_same_encoder(make_encoder, monkeypatch, tmp_path):
    monkeypatch.setenv("PARAKH_CACHE", str(tmp_path))
    one, other, calibrated = make_encoder(), make_encoder(seed=1), []
    spy(monkeypatch, Layers, "_calibrate", lambda *_: calibrated.append(1))
    first, again, _ = (
        Encoder(folder, CPU, torch.float32).states(TEXTS, LAYERS, int8=True) for folder in (one, one, other)
    )
    assert (len(calibrated), gap(first, again)) == (2, 0)


@needs_integers
def test_int8_states_do_not_depend_on_batch_mates(tiny, exact):
    encoder = Encoder(tiny, CPU, torch.float32)
    together = encoder.states(TEXTS, LAYERS, int8=True)
    assert gap([encoder.states([text], LAYERS, int8=True)[0] for text in TEXTS], together) < 1e-5
    assert 1e-3 < gap(together, exact) < 0.1
    assert gap(encoder.states(TEXTS, LAYERS), exact) == 0


@pytest.mark.usefixtures("as_on_gpu")
@pytest.mark.parametrize(("precision", "most"), [(torch.float32, 0.002), (torch.bfloat16, 0.03)])
def test_padding_changes_no_state(tiny, exact, precision, most):
    assert gap(Encoder(tiny, CPU, precision).states(TEXTS, LAYERS), exact) < most


@pytest.mark.usefixtures("as_on_gpu")
def test_a_gpu_attends_once_a_layer_and_multiplies_one_shape(tiny, monkeypatch):
    batches, attentions, heights = [], [], set()
    spy(monkeypatch, Layers, "run", lambda *_, **__: batches.append(1))
    spy(monkeypatch, torch.nn.functional, "scaled_dot_product_attention", lambda *_: attentions.append(1))
    spy(monkeypatch, torch.nn.functional, "linear", lambda rows, *_: heights.add(len(rows)))
    Encoder(tiny, CPU, torch.bfloat16).states(TEXTS, [3])
    assert (len(batches), len(attentions), heights) == (3, 9, {512})


def test_the_layers_read_nothing_back_and_mix_no_devices(tiny):
    """Either is an error on the `meta` device, which has shapes and no values."""
    stored, shape = read_weights(tiny / "model.safetensors"), read_shape(tiny / "config.json")
    layers = Layers(stored, shape, torch.device("meta"), torch.bfloat16)
    states = layers.run([[2, 5, 3], [2, 6, 7, 8, 3]], LAYERS, padded=True, rows=16)
    assert states.is_meta
    assert states.shape == (3, 8, 32)


@pytest.mark.usefixtures("as_on_gpu")
def test_a_batch_shrinks_until_it_fits_and_no_work_is_repeated(tiny, exact, monkeypatch):
    done = []

    def run_out(_layers, texts, *_, **__):
        if done and sum(map(len, texts)) > 200:
            raise torch.OutOfMemoryError
        done.extend(texts)

    spy(monkeypatch, Layers, "run", run_out)
    encoder = Encoder(tiny, CPU, torch.float32)
    assert gap(encoder.states(TEXTS, LAYERS), exact) < 0.002
    assert (encoder.pieces_at_once, len(done)) == (128, len(TEXTS))


@pytest.mark.parametrize(
    "error",
    [
        torch.OutOfMemoryError(),
        RuntimeError("CUDA error: out of memory"),
        RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"),
        RuntimeError("MPS backend out of memory (MPS allocated: 5.56 GB)"),
    ],
)
@pytest.mark.parametrize(
    ("owner", "step"), [(AttentionHead, "to"), (Layers, "run"), (AttentionHead, "forward")]
)
def test_a_full_gpu_is_named_at_any_step(make_encoder, trained, toy, monkeypatch, error, owner, step):
    monkeypatch.setattr(owner, step, Mock(side_effect=error))
    with pytest.raises(ParakhError, match=r"too little free memory.*--device cpu"):
        toy.scorer(folder=make_encoder(), weights=trained).score(Batch([toy.segment("bata", "deta")]))


def test_another_error_is_not_taken_for_a_full_gpu(tiny, monkeypatch):
    monkeypatch.setattr(Layers, "run", Mock(side_effect=RuntimeError("illegal memory access")))
    with pytest.raises(RuntimeError, match="illegal"):
        Encoder(tiny, CPU, torch.float32).states(TEXTS, LAYERS)


@pytest.mark.usefixtures("as_on_gpu")
def test_an_apple_gpu_attends_to_whole_tensors(tiny, exact, monkeypatch):
    given = []
    monkeypatch.setattr(torch.Tensor, "is_mps", True, raising=False)
    spy(monkeypatch, torch.nn.functional, "scaled_dot_product_attention", lambda *parts: given.extend(parts))
    assert gap(Encoder(tiny, CPU, torch.float32).states(TEXTS, LAYERS), exact) < 0.002
    assert {(part.is_contiguous(), part.storage_offset()) for part in given} == {(True, 0)}


@pytest.mark.parametrize(("gpu", "chosen"), [("mps", "cpu"), ("cuda", "cuda")])
def test_sparse_gradients_stay_off_an_apple_gpu(monkeypatch, gpu, chosen):
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: torch.device(gpu))
    assert choose_sparse_device("auto").type == chosen


@pytest.mark.usefixtures("as_on_gpu")
def test_a_gpu_gets_large_batches_and_works_while_the_other_scorers_do(
    make_encoder, toy, tmp_path, monkeypatch
):
    scorers = {"checks": {"use": "checks"}, "encoder": {"use": "encoder", "folder": str(make_encoder())}}
    pipeline = {"scorers": scorers, "combine": {"use": "weighted", "weights": {"encoder.source": 1}}}
    (tmp_path / "mine.yaml").write_text(json.dumps(pipeline))
    both_at_work, batches = threading.Barrier(2, timeout=60), []
    spy(monkeypatch, Layers, "run", lambda *_, **__: batches.append(both_at_work.wait()))
    spy(monkeypatch, Checks, "score", lambda *_: both_at_work.wait())
    monkeypatch.setattr("parakh.support.batches.BATCH_CHARACTERS", 200)
    sources, outputs = zip(*(toy.spoiled(seed, 2) for seed in range(8)), strict=True)
    parakh.score(sources, outputs, lang="hi", pipeline=tmp_path / "mine.yaml", device="cpu")
    assert len(batches) == 1


@needs_gpu
def test_a_gpu_agrees_with_the_cpu_whatever_the_batch(tiny, trained, toy):
    segments, gpu = toy.ratings(range(100)).segments, load_encoder(str(tiny), device="cuda")
    together = signals(gpu, trained, segments)
    assert together == pytest.approx(signals(Encoder(tiny, CPU, torch.float32), trained, segments), abs=0.03)
    assert signals(gpu, trained, segments[:1]) == pytest.approx(together[:1], abs=2e-3)


@needs_gpu
def test_a_gpu_is_waited_for_only_at_the_end(tiny, exact, monkeypatch):
    gpu = load_encoder(str(tiny), device="cuda")
    gpu.states(TEXTS, LAYERS)  # Sending the weights does wait.
    spy(monkeypatch, encoding, "wait", lambda _device: torch.cuda.set_sync_debug_mode("default"))
    torch.cuda.set_sync_debug_mode("error")
    try:
        found = gpu.states(TEXTS, LAYERS)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert gap(found, exact) < 0.03
