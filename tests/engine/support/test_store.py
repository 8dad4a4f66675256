import mmap
import os
from dataclasses import replace

import numpy as np
import pytest
import safetensors.numpy

from parakh.plugin import ParakhError
from parakh.plugin.files import (
    Architecture,
    StoredArrays,
    derived_arrays,
    pack_notes,
    pack_words,
    unpack_words,
)

MODEL = Architecture("Toy.v2", ["length", "overlap"])
STORED = StoredArrays(
    {
        "weights": np.arange(6, dtype=np.float32).reshape(2, 3).T,
        "steps": np.array(7),
        "half": np.ones(3, np.float16),
        "mask": np.array([True, False]),
        "empty": np.zeros((0, 2), np.int8),
        "words": pack_words(["घर", "", "a b"]),
    },
    {"tags": {"NN": "NOUN", "JJ": "ADJ"}, "note": "नमस्ते"},
    {"hi": "abc", "en": "def"},
)


@pytest.fixture
def path(tmp_path):
    MODEL.write(tmp_path / "toy.safetensors", STORED)
    return tmp_path / "toy.safetensors"


def read(path, architecture=MODEL):
    with architecture.read(path, "train it again") as stored:
        return stored


def plain(arrays):
    return {name: (array.dtype, array.shape, array.tolist()) for name, array in arrays.items()}


@pytest.mark.parametrize("suffix", ["", ".gz", ".xz"])
def test_what_is_written_is_read_and_the_bytes_repeat(tmp_path, suffix):
    first, second = (tmp_path / f"{name}.safetensors{suffix}" for name in "ab")
    MODEL.write(first, STORED)
    MODEL.write(second, replace(STORED, arrays=dict(reversed(STORED.arrays.items()))))
    found = read(first)
    assert (plain(found.arrays), found.about, found.packs) == (
        plain(STORED.arrays),
        STORED.about,
        STORED.packs,
    )
    assert list(found.about["tags"]) == ["NN", "JJ"]
    assert unpack_words(found.arrays["words"]) == ["घर", "", "a b"]
    assert first.read_bytes() == second.read_bytes()


def test_the_safetensors_library_reads_it(path):
    assert plain(safetensors.numpy.load_file(path)) == plain(STORED.arrays)


def test_any_changed_or_missing_byte_is_refused(path):
    whole = path.read_bytes()
    for at in range(len(whole)):
        for content in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(content)
            with pytest.raises(ParakhError, match=r"damaged.*restore it, or train it again|upgrade parakh"):
                read(path)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": "Tagger.v2"}, "holds a Toy.v2 model, but Tagger.v2 is needed; train it again"),
        ({"name": "Toy.v3"}, "holds a Toy.v2 model, but Toy.v3 is needed; train it again"),
        ({"name": "Toy.v1"}, "its version is 2, but this release reads up to 1; upgrade parakh"),
        ({"features": ["overlap", "length"]}, "it has 'length' where 'overlap' is now; train it again"),
        ({"features": ["length"]}, "other features"),
        ({"features": lambda stored: ["length", "overlap", "order"]}, "other features.*'order'"),
    ],
)
def test_a_file_for_other_code_is_refused(path, change, message):
    with pytest.raises(ParakhError, match=f"toy.safetensors: .*{message}"):
        read(path, replace(MODEL, **change))


def test_a_missing_file_or_array_is_named(path):
    with pytest.raises(ParakhError, match="absent: cannot be read"):
        read(path.with_name("absent"))
    with pytest.raises(ParakhError, match="damaged"), MODEL.read(path, "train it again") as stored:
        stored.arrays["absent"]


def test_a_number_that_is_not_finite_is_not_saved(path):
    with pytest.raises(ParakhError, match="not finite"):
        MODEL.write(path, StoredArrays({"weights": np.array([np.nan])}))
    assert read(path).about == STORED.about


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot replace a mapped file")
def test_a_large_file_is_mapped_and_outlives_its_replacement(path):
    MODEL.write(path, StoredArrays({"table": np.ones(300_000, np.float32)}))
    table = read(path).arrays["table"]
    MODEL.write(path, STORED)
    assert isinstance(table.base.base.obj, mmap.mmap)
    assert table.sum() == 300_000


def test_only_a_pack_that_changed_since_training_is_noted(path):
    (note,) = pack_notes(path, read(path).packs, {"en": "def", "hi": "new", "ta": "unseen"})
    assert note.startswith("toy.safetensors was trained with another version of the 'hi' pack")


def test_derived_arrays_are_computed_once_for_their_inputs(tmp_path, monkeypatch):
    monkeypatch.setenv("PARAKH_CACHE", str(tmp_path))
    computed = []
    for inputs in (["a"], ["a"], ["b"]):
        kept = derived_arrays("toy", inputs, lambda: computed.append(1) or STORED)
        assert kept.about == STORED.about
        assert all(np.array_equal(kept.arrays[name], array) for name, array in STORED.arrays.items())
    assert len(computed) == 2
