"""What each way in loads. Import times are kept low by keeping heavy libraries off these paths."""

import subprocess
import sys

import pytest

import parakh

HEAVY = {"torch", "transformers", "nltk", "scipy", "numba", "sklearn", "pandas", "pyarrow", "lxml", "dask"}
HEAVY |= {"fastapi", "starlette", "uvicorn", "kenlm"}


def attempted_imports(*arguments, cwd=None):
    """Failed attempts are listed too, so the answer does not depend on what is installed."""
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *arguments], capture_output=True, cwd=cwd, check=True
    )
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.decode().splitlines()}


@pytest.mark.parametrize("arguments", [("-c", "import parakh"), ("-m", "parakh", "--help")])
def test_starting_loads_no_model_library(arguments):
    loaded = attempted_imports(*arguments)
    assert "parakh" in loaded
    assert not loaded & (HEAVY | {"numpy", "pydantic"})


def test_the_default_pipeline_loads_nothing_heavy(root):
    loaded = attempted_imports("-m", "parakh", "rank", "ratings.tsv", cwd=root / "examples")
    assert "numpy" in loaded
    assert not loaded & HEAVY


def test_every_public_name_loads():
    assert [getattr(parakh, name) for name in parakh.__all__]
    assert sorted(name for names in parakh._EXPORTS.values() for name in names) == sorted(parakh.__all__)
