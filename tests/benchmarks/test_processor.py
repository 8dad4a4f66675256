import sys

import pytest

from benchmarks import processor


@pytest.fixture
def with_avx512(tmp_path, monkeypatch):
    about = tmp_path / "cpuinfo"
    about.write_text("model name\t: Zen\nflags\t\t: avx2 avx512f\n", encoding="utf-8")
    monkeypatch.setattr(processor, "_ABOUT", about)
    for name in processor.HELD_TO_AVX2:
        monkeypatch.delenv(name, raising=False)


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks run on Linux")
def test_a_held_processor_is_named_so(with_avx512, monkeypatch):
    assert processor.instructions() == "avx512"
    assert processor.describe().endswith("Zen with AVX-512")
    for name, value in processor.HELD_TO_AVX2.items():
        monkeypatch.setenv(name, value)
    assert processor.instructions() == "avx2"
    assert processor.describe().endswith("Zen held to AVX2")
