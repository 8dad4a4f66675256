"""A program that judges one sentence at a time must not pay for loading each time."""

import sys
from functools import cache

import pytest

import parakh

SOURCE, GOOD, POOR = "The shop is closed today.", "दुकान आज बंद है।", "दुकान खुला आज।"
CALLS = {
    "score": lambda: parakh.score(SOURCE, GOOD, lang="hi"),
    "score, telling the language": lambda: parakh.score(SOURCE, GOOD),
    "score, with stems and tags": lambda: parakh.score(SOURCE, GOOD, lang="hi", pipeline="gupta2014"),
    "rank": lambda: parakh.rank([SOURCE], {"good": [GOOD], "poor": [POOR]}, lang="hi"),
    "evaluate": lambda: parakh.evaluate([SOURCE] * 2, [GOOD, POOR], [90, 20], lang="hi"),
    "analyze": lambda: parakh.language("hi").analyze(GOOD).tokens,
}


@cache
def opened_files():
    """A list of every file that is opened from now on, since an audit hook cannot be removed."""
    opened = []
    sys.addaudithook(lambda event, arguments: opened.append(arguments[0]) if event == "open" else None)
    return opened


@pytest.mark.parametrize("name", CALLS)
def test_a_repeated_call_opens_no_file_and_builds_no_language_or_scorer(name, monkeypatch):
    CALLS[name]()
    # Compiled readers open their files unseen by the hook, but only for a new one of these.
    for built in (parakh.Language, parakh.Scorer):
        monkeypatch.setattr(built, "__init__", lambda self, *_, **__: pytest.fail(f"{type(self)} was built"))
    opened = opened_files()
    opened.clear()
    CALLS[name]()
    assert opened == []


def test_a_changed_pipeline_is_opened_again(write):
    pipeline = write("mine.yaml", "scorers: {checks: checks}")
    parakh.score(SOURCE, GOOD, lang="hi", pipeline=pipeline)
    write("mine.yaml", "scorers: {renamed: checks}")
    opened = opened_files()
    opened.clear()
    parakh.score(SOURCE, GOOD, lang="hi", pipeline=pipeline)
    assert str(pipeline) in map(str, opened)
