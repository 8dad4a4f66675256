import gzip
import locale
import shutil
import subprocess
from pathlib import Path

import kenlm
import pytest

from parakh.support.errors import ParakhError
from parakh_plugins.ngram.query import KenlmModel

ARPA = Path(__file__).parent / "lmplz.arpa"
TEXT = ARPA.read_text()
SENTENCE = ["the", "river", "is", "blue"]


@pytest.fixture(scope="module")
def model():
    return KenlmModel(ARPA)


def test_scores_cover_each_token_and_the_end(model):
    scores = model.scores(SENTENCE)
    assert [score.matched for score in scores] == [2, 3, 3, 1, 1]
    assert [score.unknown for score in scores] == [False, False, False, True, False]
    assert model.logprob(SENTENCE) == pytest.approx(sum(score.log10 for score in scores))
    assert len(model.scores([])) == 1


@pytest.mark.parametrize(
    "token", ["<s>", "</s>", "<unk>", "<UNK>", "", " ", "the river", "the\triver", "the\n", "the\0", "\ud800"]
)
def test_an_awkward_token_is_one_ordinary_word(model, token):
    assert token not in model
    assert model.scores(["the", token, "is"]) == model.scores(["the", "blue", "is"])


def test_loading_is_silent(capfd):
    KenlmModel(ARPA)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("मेरा model.arpa", TEXT.encode()),
        ("model.arpa.gz", gzip.compress(TEXT.encode())),
        ("windows.arpa", TEXT.replace("\n", "\r\n").encode("utf-8-sig")),
        ("wide.arpa", TEXT.encode("utf-16")),
    ],
    ids=["plain", "gzip", "windows", "utf-16"],
)
def test_reads_a_model_however_it_was_saved(model, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert KenlmModel(tmp_path / name).scores(SENTENCE) == model.scores(SENTENCE)


@pytest.mark.skipif(not shutil.which("build_binary"), reason="kenlm's build_binary is not on the PATH")
@pytest.mark.parametrize("structure", ["probing", "trie"])
def test_reads_a_binary_model(model, tmp_path, structure):
    subprocess.run(["build_binary", structure, ARPA, tmp_path / "model.bin"], check=True, capture_output=True)
    assert KenlmModel(tmp_path / "model.bin").logprob(SENTENCE) == pytest.approx(model.logprob(SENTENCE))


@pytest.mark.parametrize(
    "content",
    [b"", b"plain text\n", b"\x89PNG\xff", b"\\data\\\n\xff\xfe\n", b"mmap lm ", TEXT[:2000].encode()],
    ids=["empty", "text", "picture", "bad bytes", "cut binary", "cut ARPA"],
)
def test_a_bad_model_is_named(tmp_path, content):
    (tmp_path / "bad.arpa").write_bytes(content)
    with pytest.raises(ParakhError, match=r"bad\.arpa.*; (give|save)") as raised:
        KenlmModel(tmp_path / "bad.arpa")
    assert "threw" not in str(raised.value)


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(ParakhError, match=r"absent\.arpa.*No such file"):
        KenlmModel(tmp_path / "absent.arpa")


def test_on_windows_a_path_is_opened_under_a_utf8_locale(tmp_path, monkeypatch):
    path, locales, opened = shutil.copy(ARPA, tmp_path / "आशा.arpa"), ["English_India.1252"], []

    def set_locale(_category, name=None):
        locales.extend([name] if name else [])
        return locales[-1]

    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr(locale, "setlocale", set_locale)
        patch.setattr(kenlm, "Model", lambda name, _config: opened.append((name.decode(), locales[-1])))
        KenlmModel(path)
    assert opened == [(str(path), ".UTF8")]
    assert locales[-1] == "English_India.1252"
