import pytest

from parakh.cache import derived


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


def test_a_cache_that_cannot_be_made_does_not_stop_the_run(write, monkeypatch):
    monkeypatch.setenv("PARAKH_CACHE", str(write("a file", "")))
    assert derived("model.txt", ["key"], lambda path: path.write_text("made")).read_text() == "made"
