import pytest

import parakh


def test_a_job_does_what_its_command_does_from_any_folder(cli, tmp_path, monkeypatch):
    expected = cli("rank", "ratings.tsv", "-p", "mine.yaml", "--json").json
    monkeypatch.chdir(tmp_path.parent)
    assert cli("run", tmp_path / "job.yaml", "--json").json == expected
    assert parakh.run(tmp_path / "job.yaml").to_dict() == expected


def test_score_and_evaluate_jobs(cli, write, read_rows):
    cli(
        "run",
        write("a/score.yaml", "task: score\nsource: ../source.en\ntranslation: ../ganga.hi\noutput: o.jsonl"),
    )
    assert len(read_rows("a/o.jsonl")) == 30
    job = write("a/evaluate.yaml", "task: evaluate\ntable: ../ratings.tsv\npipeline: [default, ../mine.yaml]")
    assert list(cli("run", job, "--json").json["signatures"]) == ["default", "mine.yaml"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("table: ratings.tsv", "1: 'task' is missing"),
        ("task: rnak", "1: unknown task 'rnak' (did you mean 'rank'?)"),
        ("task: rank\noutput: [a]", "2: unknown key 'output' (did you mean 'outputs'?)"),
        ("task: rank\nsource: source.en", "1: give either 'table', or 'source' and 'outputs'"),
        (
            "task: score\ntable: ratings.tsv\nthreshold: 120",
            "3: 'threshold' should be less than or equal to 100",
        ),
    ],
)
def test_a_fault_in_a_job_gives_its_line(cli, write, text, message):
    outcome = cli("run", write("bad.yaml", text))
    assert outcome.status == 2
    assert f"bad.yaml:{message}" in outcome.err
