import pytest

from parakh.api.summary import Review
from parakh.pipeline.judgement import Judgement
from parakh.scoring import Flag

HOSTILE = [
    "</script><script>console.error('ran')</script>",
    "<!--<script>",
    '<img src="x" onerror="console.error(1)"> &amp; {{ 1 + 1 }}',
    "\u202eright to left\u2028\x00\r\n",
]


@pytest.fixture
def graded():
    """Sixty rows, which score 59 down to 0."""
    return [(f"Source {59 - row:02}", "अनुवाद", Judgement(59.0 - row)) for row in range(60)]


def sources(page):
    return page.locator('.text[lang="en"]').all_text_contents()


def test_hostile_text_stays_text(visit, scores_report):
    rows = [(text, text, Judgement(1.0, (Flag(text, 0, 3, detail=text),))) for text in HOSTILE]
    page = visit(scores_report([*rows, ("a\ud83d\ude00b", "", Judgement(2.0))], notes=HOSTILE[:3]))
    assert sources(page) == [*HOSTILE, "a\ufffd\ufffdb"]
    assert page.locator(".flag bdi").all_text_contents() == HOSTILE
    assert page.locator(".note").all_text_contents() == HOSTILE[:3]
    assert page.locator("script, img").count() == 2


def test_the_policy_allows_nothing_but_the_page(scores_report):
    page = scores_report([]).read_text(encoding="utf-8")
    assert "default-src &#39;none&#39;" in page
    assert "unsafe-" not in page


def test_marks_count_code_points_and_may_overlap(visit, scores_report):
    flags = (Flag("numbers", 3, 8), Flag("markup", 6, 10), Flag("omission", 6, 9, "source"))
    judgement = Judgement(10.0, flags, unmatched=((2, 5), (6, 9)))
    page = visit(scores_report([("😀 one two", "😀😀 किताब की बात", judgement)]))
    assert page.locator('[lang="hi"] mark').all_text_contents() == ["किताब की"]
    assert page.get_attribute('[lang="hi"] mark', "title") == "Numbers\nMarkup"
    assert page.locator("#list .unmatched").all_text_contents() == ["one"]
    assert page.locator('.text[lang="en"] .flagged').all_text_contents() == ["two"]
    assert "No counterpart: one, two" in page.inner_text(".reasons")


def test_search_ignores_case_word_order_and_encoding(visit, expect, scores_report, graded):
    page = visit(scores_report([*graded, ("A Film", "एक \u095eिल्\u200dम", Judgement(90.0))]))
    page.fill("#search", "फ\u093cिल्म  FILM")
    expect(page.locator("#found")).to_have_text("1 to 1 of 1 segment")
    assert sources(page) == ["A Film"]
    page.fill("#search", "film source")
    expect(page.locator("#found")).to_have_text("No segment matches.")


def test_everything_works_by_keyboard(visit, expect, scores_report, graded):
    page = visit(scores_report(graded, threshold=30, review=Review(30, 60, 120)))
    assert page.inner_text("h1") == "30 of 60 segments need review."
    assert page.inner_text("#workload") == "Below 30: 30 segments (50%), with 50% of the source text"

    def tab_to(name):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.id") == name:
                return
        pytest.fail(f"Tab does not reach #{name}")

    tab_to("threshold")
    page.keyboard.press("ArrowLeft")
    assert page.inner_text("#workload").startswith("Below 29: 29 segments")
    tab_to("order")
    page.keyboard.press("ArrowDown")
    assert sources(page)[0] == "Source 59"
    tab_to("only-below")
    page.keyboard.press("Space")
    assert sources(page)[0] == "Source 28"
    tab_to("next")
    page.keyboard.press("Enter")
    assert sources(page) == ["Source 03", "Source 02", "Source 01", "Source 00"]
    tab_to("search")
    page.keyboard.type("17")
    expect(page.locator('.text[lang="en"]')).to_have_text(["Source 17"])


def test_past_the_limit_the_worst_are_listed_and_all_are_counted(visit, scores_report, graded, monkeypatch):
    monkeypatch.setattr("parakh.report.segments.MAX_LISTED", 2)
    page = visit(scores_report(graded))
    assert sources(page) == ["Source 00", "Source 01"]
    assert "#60" in page.inner_text(".segment")
    assert "Only the worst segments are listed" in page.inner_text("#segments")
    assert page.inner_text("#workload").startswith("Below 50: 50 segments")


def test_a_file_of_blank_rows_has_a_report(visit, scores_report):
    page = visit(scores_report([("", "", Judgement(100.0, blank=True))]))
    assert "nothing to score" in page.inner_text("h1")
    assert not sources(page)
