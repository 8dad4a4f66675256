import errno
import subprocess
import sys

import pytest

from parakh.support.cache import derived
from parakh.support.errors import ParakhError


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PARAKH_CACHE", str(tmp_path / "cache"))


def test_a_file_is_made_again_only_when_an_input_changes(write):
    rules, made = write("rules", "one"), []

    def make(path):
        made.append(rules.read_text())
        path.write_text(made[-1])

    derived("model.txt", [rules], make)
    derived("model.txt", [rules], make)
    write("rules", "two")
    assert derived("model.txt", [rules], make).read_text() == "two"
    assert made == ["one", "two"]


def test_an_interrupted_file_is_never_used():
    def interrupted(path):
        path.write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        derived("model.txt", ["key"], interrupted)
    assert derived("model.txt", ["key"], lambda path: path.write_text("whole")).read_text() == "whole"


def test_old_versions_do_not_pile_up():
    paths = [derived("model.txt", [str(edit)], lambda path: path.write_text("x")) for edit in range(10)]
    assert sum(path.exists() for path in paths) == 4
    assert len(list(paths[0].parent.iterdir())) == 2 * 4  # Each has its checksum.


def test_a_cache_that_cannot_be_made_does_not_stop_the_run(write, monkeypatch):
    monkeypatch.setenv("PARAKH_CACHE", str(write("a file", "")))
    assert derived("model.txt", ["key"], lambda path: path.write_text("made")).read_text() == "made"


def test_a_full_cache_is_passed_over_and_not_tried_again(tmp_path, caplog):
    in_cache = []

    def make(path):
        in_cache.append(path.is_relative_to(tmp_path))
        if in_cache[-1]:
            raise OSError(errno.EDQUOT, "Disk quota exceeded")
        path.write_text("made")

    assert [derived("quota.txt", iter(key), make).read_text() for key in "aab"] == ["made"] * 3
    assert in_cache == [True, False, False]
    assert caplog.text.count("is full") == 1


def test_with_no_room_anywhere_the_message_names_the_cure(caplog):
    def make(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(ParakhError, match="No space left"):
        derived("roomless.txt", ["key"], make)
    assert "Set PARAKH_CACHE to a folder with room" in caplog.text


@pytest.mark.parametrize("pattern", ["*.txt", "*.crc"])
def test_a_damaged_file_is_made_again_once(damage, pattern):
    made = []

    def make(path):
        made.append(path.write_text("whole"))

    damage(next(derived("model.txt", ["key"], make).parent.glob(pattern)))
    assert [derived("model.txt", ["key"], make).read_text() for _ in range(2)] == ["whole"] * 2
    assert len(made) == 2


def test_a_damaged_file_in_a_read_only_cache_is_passed_over(monkeypatch):
    derived("shared.txt", ["key"], lambda path: path.write_text("whole")).write_text("")
    monkeypatch.setattr("os.access", lambda *_: False)
    assert derived("shared.txt", ["key"], lambda path: path.write_text("whole")).read_text() == "whole"


def test_scores_are_the_same_after_every_cached_file_is_damaged(root, tmp_path):
    pack = root / "examples/parakh-kok/parakh_kok/kok"
    files = [root / "examples/konkani" / name for name in ("source.en", "sal.kok", "mandovi.kok")]
    command = [sys.executable, "-m", "parakh", "rank", "--json", "--lang-dir", pack, *files]
    first = subprocess.run(command, capture_output=True, check=True).stdout
    cached = {path: path.read_bytes() for path in (tmp_path / "cache").glob("*/[!.]*")}
    assert {path.parent.name for path in cached} >= {"kok.stem.safetensors", "kok.endings.safetensors"}
    for path, content in cached.items():
        path.write_bytes(content[: len(content) // 2])
    assert subprocess.run(command, capture_output=True, check=True).stdout == first
    assert {path: path.read_bytes() for path in cached} == cached
