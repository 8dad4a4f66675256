import json

import numpy as np
import pytest

from parakh.support.errors import ParakhError

torch = pytest.importorskip("torch")

from safetensors.torch import save_file

from parakh_plugins.neural.devices import choose_device
from parakh_plugins.neural.encoder import (
    Encoder,
    load_encoder,
)
from parakh_plugins.neural.pretrained import read_weights
from parakh_plugins.scorers.encoder.cache import StateCache

CPU = torch.device("cpu")
TEXTS = ["bata deta gita", "kota", "muta nata beta", "dita gota kuta mata neta bita"]


@pytest.mark.parametrize(("kind", "prefix"), [("bert", ""), ("xlm-roberta", "roberta.")])
def test_states_are_those_of_transformers(make_encoder, kind, prefix):
    transformers = pytest.importorskip("transformers")
    folder = make_encoder(kind, prefix=prefix)
    theirs = transformers.AutoModel.from_pretrained(folder, add_pooling_layer=False).eval()
    ours = Encoder(folder, CPU, torch.float32)
    for text, states in zip(TEXTS, ours.states(ours.pieces(TEXTS), [0, 1, 2, 3]), strict=True):
        expected = theirs(torch.tensor([ours.tokenizer.encode(text).ids]), output_hidden_states=True)
        torch.testing.assert_close(states, torch.cat(expected.hidden_states), atol=1e-4, rtol=0)


def test_no_text_is_padded_or_cut(tiny):
    assert list(map(len, Encoder(tiny, CPU, torch.float32).pieces(TEXTS))) == [3, 1, 3, 6]


def test_half_precision_stays_close(tiny):
    full, half = (Encoder(tiny, CPU, kind).embed(TEXTS) for kind in (torch.float32, torch.bfloat16))
    assert 0 < np.abs(full - half).max() < 0.01


def test_sentence_vectors_follow_the_models_own_pooling(make_encoder):
    from safetensors.torch import save_file

    folder = make_encoder()
    for name, config in [
        ("1_Pooling", {"pooling_mode_cls_token": True}),
        ("2_Dense", {"activation_function": "Tanh"}),
    ]:
        (folder / name).mkdir()
        (folder / name / "config.json").write_text(json.dumps(config))
    save_file({"linear.weight": 2 * torch.eye(32)[:5]}, folder / "2_Dense" / "model.safetensors")
    encoder = Encoder(folder, CPU, torch.float32)
    expected = np.tanh(2 * encoder.token_states(TEXTS[:1], 3)[0][0, :5])
    assert encoder.embed(TEXTS)[0] == pytest.approx(expected / np.linalg.norm(expected), abs=1e-5)


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_damaged_or_missing_file_is_named(make_encoder, name):
    folder = make_encoder()
    (folder / name).write_bytes((folder / name).read_bytes()[:50])
    with pytest.raises(ParakhError, match=f"{name}: .*damaged"):
        load_encoder(str(folder))
    (folder / name).unlink()
    with pytest.raises(ParakhError, match=f"has no {name}"):
        load_encoder(str(folder))


def test_a_config_that_does_not_fit_its_weights_is_refused(make_encoder):
    path = make_encoder() / "config.json"
    config = json.loads(path.read_text())
    for changed in (config | {"num_hidden_layers": 4}, {"model_type": "bert", "hidden_act": "gelu"}):
        path.write_text(json.dumps(changed))
        with pytest.raises(ParakhError, match="damaged"):
            load_encoder(str(path.parent))


def test_another_architecture_is_refused(make_encoder):
    with pytest.raises(ParakhError, match="use one of bert"):
        load_encoder(str(make_encoder("t5")))


def test_a_device_that_is_absent_is_refused():
    with pytest.raises(ParakhError, match=r"no device 'cuda:99'.*auto, cpu"):
        choose_device("cuda:99")


def test_stored_states_are_kept_by_encoder_and_layer(make_encoder, monkeypatch):
    first, second = (Encoder(make_encoder(seed=seed), CPU, torch.float32) for seed in (1, 2))
    texts = first.pieces(TEXTS)
    for encoder in (first, second):
        StateCache(encoder, [1, 2]).add(texts)
    expected = second.states(texts, [2])[0]
    monkeypatch.delattr(Encoder, "states")
    reopened = StateCache(second, [2])
    reopened.add(texts)
    torch.testing.assert_close(reopened.get(texts[0]).float(), expected, atol=0.01, rtol=0)


def test_states_that_are_damaged_during_a_run_are_encoded_again(tiny, tmp_path, monkeypatch, damage):
    monkeypatch.setenv("PARAKH_CACHE", str(tmp_path))
    encoder = Encoder(tiny, CPU, torch.float32)
    store, texts = StateCache(encoder, [1, 2]), encoder.pieces(TEXTS)
    store.add(texts)
    expected = list(map(store.get, texts))
    damage(next(tmp_path.glob("*/*.sqlite")))
    torch.testing.assert_close(list(map(store.get, texts)), expected, atol=0.01, rtol=0)


@pytest.mark.parametrize("precision", [torch.float32, torch.float16, torch.bfloat16])
def test_rows_of_a_table_are_read_at_any_precision(tmp_path, precision):
    tables = {"bert.first": torch.randn(3, 5).to(precision), "bert.second": torch.randn(9, 4).to(precision)}
    save_file(tables, tmp_path / "model.safetensors", {"format": "pt"})
    rows = read_weights(tmp_path / "model.safetensors").rows("second", np.array([0, 8, 2]))
    assert rows.equal(tables["bert.second"][[0, 8, 2]])
