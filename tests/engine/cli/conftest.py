import json
import shutil

import pytest


@pytest.fixture(autouse=True)
def in_examples(root, tmp_path, monkeypatch):
    """Each test works in its own copy of the example files."""
    for path in filter(lambda path: path.is_file(), root.glob("examples/*")):
        shutil.copy(path, tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def read_rows(tmp_path):
    return lambda name: [json.loads(line) for line in (tmp_path / name).read_text("utf-8").split("\n")[:-1]]
