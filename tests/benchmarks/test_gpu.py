import pytest

from benchmarks import gpu
from benchmarks.section import Bench, UnavailableError

torch = pytest.importorskip("torch")
pytest.importorskip("transformers")


@pytest.fixture(autouse=True)
def _no_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)


def test_without_a_gpu_nothing_is_measured(tmp_path):
    with pytest.raises(UnavailableError, match="no GPU"):
        gpu.measure(Bench(tmp_path / "absent", tmp_path))


def test_a_trial_runs_on_the_cpu(tmp_path, monkeypatch):
    monkeypatch.setattr(gpu, "_MODELS", gpu._MODELS[:1])
    table = gpu.measure(Bench(tmp_path / "absent", tmp_path, scale=0.001))
    _, encoder, accurate, _, model = table.rows
    assert encoder["Gap from the CPU"] < 0.02
    assert max(accurate["Gap from running alone"], model["Gap from running alone"]) < 0.05
    assert table.note.startswith("No GPU")
