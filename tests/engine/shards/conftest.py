import json

import pytest

import parakh


@pytest.fixture(scope="session")
def rows(example):
    """120 rows, good and bad, with references."""
    sources, outputs = example
    return [
        {"id": f"{engine}{at}", "source": source, "translation": lines[at], "ref": outputs["ganga"][at]}
        for engine, lines in outputs.items()
        for at, source in enumerate(sources)
    ]


@pytest.fixture
def corpus(tmp_path, write, rows):
    """Three shards of JSON Lines."""
    for number, name in enumerate("abc"):
        write(f"corpus/{name}.jsonl", rows[40 * number : 40 * number + 40])
    return tmp_path / "corpus"


@pytest.fixture
def output(tmp_path):
    return tmp_path / "scored"


@pytest.fixture
def results():
    """The bytes of each file that a reader of a folder would take for a shard."""

    def read(folder):
        files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".done")
        return {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in files
            if path.name != "_SUCCESS"
        }

    return read


@pytest.fixture
def one_by_one(tmp_path):
    """What `results` should find: each shard as the plain score job writes it."""

    def score(folder, **options):
        written = {}
        for path in sorted(folder.rglob("*.*")):
            alone = tmp_path / "alone" / path.name
            parakh.run(
                {"task": "score", "table": path, "output": alone, "lang": "hi", "workers": 1, **options}
            )
            written[path.relative_to(folder).as_posix()] = alone.read_bytes()
        return written

    return score


@pytest.fixture
def read_rows():
    return lambda path: list(map(json.loads, path.read_text("utf-8").splitlines()))
