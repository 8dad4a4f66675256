import shutil
from xml.etree import ElementTree

import pytest

from benchmarks.page import DOCS, qualities, rewritten
from benchmarks.results import FOLDER, Result, shown


def store(folder, section, rows, scale=1):
    Result(section, scale, "2000-01-01", "An abacus", "none", rows, "").save(folder)


@pytest.fixture
def docs(tmp_path):
    for name in ("speed.md", "results.md"):
        shutil.copy(DOCS / name, tmp_path)
    return tmp_path


def test_the_page_and_its_chart_show_what_is_stored():
    for path, text in rewritten(FOLDER, DOCS).items():
        assert path.read_text(encoding="utf-8") == text, "run `python -m benchmarks.page`"


def test_sections_of_one_kind_share_a_table_and_the_others_say_that_they_are_absent(docs):
    store(docs, "memory-jsonl", [{"Format": "JSON Lines", "Rows": 1000, "MB": 1234.5}])
    store(docs, "memory-text", [{"Format": "Text", "Rows": 10, "MB": None}], scale=0.5)
    (page,) = rewritten(docs, docs).values()
    assert "| --- | ---: | ---: |\n| JSON Lines | 1,000 | 1,230 |\n| Text | 10 |  |\n" in page
    assert "with `--scale 0.5`: An abacus" in page
    assert "<!-- results: chart -->\n\nNot measured." in page


def test_each_kind_of_processor_has_its_own_table_of_throughput(docs):
    for kind, rate in (("avx2", 111), ("avx512", 222)):
        row = {"Command": "`score`", "Pipeline": "`default`", "Pairs a second": rate, "COMET's": rate / 111}
        store(docs, f"throughput-{kind}", [row])
    files = rewritten(docs, docs)
    assert "| 111 | 1.00 |\n\n" in files[docs / "speed.md"]
    assert "| 222 | 2.00 |\n\n" in files[docs / "speed.md"]
    assert "COMET (0.6B), 1.00 a second" in files[docs / "speed.svg"]


def test_the_chart_has_a_dot_only_for_what_was_both_timed_and_rated(docs):
    timed = [("`score`", "`default`", 900), ("`score`", "`accurate`", 50), ("`rank`", "`default`", 700)]
    headings = ("Command", "Pipeline", "Pairs a second", "COMET's")
    store(docs, "throughput-avx2", [dict(zip(headings, (*row, 2.0), strict=True)) for row in timed])
    chart = ElementTree.fromstring(rewritten(docs, docs)[docs / "speed.svg"])
    default, accurate = (
        {axis: int(dot.get(f"c{axis}")) for axis in "xy"} for dot in chart.iterfind("{*}circle")
    )
    assert default["x"] > accurate["x"]
    assert default["y"] > accurate["y"]
    peers = qualities((docs / "results.md").read_text(encoding="utf-8")).keys() - {"default", "accurate"}
    assert peers
    assert {f"{name}: speed not measured" for name in peers} <= set(chart.itertext())


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.012345, "0.0123"), (2.0, "2.00"), (99.96, "100"), (123456.0, "123,000"), (1234, "1,234")],
)
def test_measurements_are_rounded_and_counts_are_not(value, text):
    assert shown(value) == text
