import os
from pathlib import Path

import pytest
from hypothesis import settings

from parakh.workspace import Workspace

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(tmp_path_factory):
    """Keeps the user's cache and language folders out of the tests, and the tests out of them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "PARAKH_CACHE", os.environ.get("PARAKH_TEST_CACHE") or str(tmp_path_factory.mktemp("cache"))
        )
        patch.delenv("PARAKH_LANG_DIR", raising=False)
        yield


@pytest.fixture(scope="session")
def workspace(isolated_environment):
    return Workspace()


@pytest.fixture(scope="session")
def hindi(workspace):
    return workspace.language("hi")


@pytest.fixture(scope="session")
def english(workspace):
    return workspace.language("en")


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the public data sets are not beside the checkout")
    return SHARED_DATA


@pytest.fixture
def make_pack(tmp_path, workspace):
    """Writes `{file name: text}` as a language pack, and returns its language."""

    def make(files, code="xx"):
        for name, text in {"language.yaml": "name: Test\nscript: Devanagari\n", **files}.items():
            path = tmp_path / "packs" / code / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return Workspace([tmp_path / "packs"], workspace.registry).language(code)

    return make
