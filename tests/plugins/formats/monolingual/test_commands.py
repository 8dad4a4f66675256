import json
from pathlib import Path

import pytest

from parakh.jobs.file_languages import language_in_path

CUE = "1\n00:00:01,000 --> 00:00:04,000\n{}\n"
ENGLISH, HINDI = "Wash your hands with soap.", "अपने हाथ साबुन से धोएँ।"


def errors(row):
    return [(error["category"], error["severity"]) for error in row["qe_errors"]]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("hi.json", "hi"), ("app_ta.arb", "ta"), ("messages_mr_IN.properties", "mr"), ("a.hi-IN.srt", "hi"),
        ("res/values-pa-rIN/strings.xml", "pa"), ("values-b+bn+IN/strings.xml", "bn"), ("a.Hindi.md", "hi"),
        ("te.lproj/Localizable.strings", "te"), ("locales/gu/save-as.json", "gu"), ("pan-card.md", None),
    ],
)  # fmt: skip
def test_the_language_in_a_path(workspace, name, code):
    language = language_in_path(Path("/", name), workspace, unlike=Path("/save-as.json"))
    assert (language and language.code) == code


def test_missing_and_extra_keys_are_errors_of_their_own(scored, cli, tmp_path):
    files = {
        "en.json": json.dumps({"Wash": ENGLISH, "b": "Quit"}),
        "hi.json": json.dumps({"Wash": HINDI, "c": "क"}),
    }
    good, missing, extra = scored(files, "--threshold", 30, "--report", tmp_path / "report.html")
    assert (good["key"], good["qe_flags"], good["qe_review"]) == ("Wash", [], False)
    assert (missing["qe_flags"], missing["qe_score"], missing["qe_review"]) == (["missing"], 0, True)
    assert errors(missing) == [("accuracy/omission", "critical")]
    assert (errors(extra), extra["qe_review"]) == ([("accuracy/addition", "minor")], False)
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "the source has no such key" in report
    assert '"key":"Wash"' in report.replace(" ", "")
    paths = [tmp_path / name for name in files]
    summary = cli("score", *paths, "--json").json
    assert (summary["flags"], summary["mean"]) == (
        {"missing": 1, "extra": 1},
        pytest.approx(good["qe_score"] / 2),
    )
    assert "\tWash\t" in cli("score", *paths).out
    assert cli("score", *paths, "--review-on", "extra", "--fail-on-review").status == 1


def test_the_name_gives_the_language_even_if_the_text_is_another(scored):
    [row] = scored({"en.json": json.dumps({"a": ENGLISH}), "ta.json": json.dumps({"a": HINDI})})
    assert row["qe_flags"] == ["wrong_language"]


@pytest.mark.parametrize(("name", "warned"), [("as-delivered.json", True), ("hi-delivered.json", False)])
def test_a_name_that_the_text_belies_is_pointed_out(scored, caplog, name, warned):
    scored({"en.json": json.dumps({"a": ENGLISH}), name: json.dumps({"a": HINDI})})
    assert ("If that misleads, give --lang" in caplog.text) == warned


@pytest.mark.parametrize(
    "layout",
    [CUE, '{{\n"a": "{}"\n}}', '"a" = "{}";', "<resources><string name='a'>{}</string></resources>",
     "aa={}\nbb=\n", "<!DOCTYPE html>\n<p>{}", "{}\n```\ncode\n```\n"],
)  # fmt: skip
def test_a_structured_file_is_known_under_any_name(paired, caplog, layout):
    rows = paired({"en.txt": layout.format(ENGLISH), "hi.txt": layout.format(HINDI)})
    assert (rows[0]["source"], rows[0]["translation"]) == (ENGLISH, HINDI)
    assert "and not line by line" in caplog.text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"en.json": '{"a": "Save"}'}, "give the source file, and then its translation"),
        ({"en.json": '{"a": {"b": "Save"}}'}, "give the source file, and then its translation"),
        ({"a.srt": CUE}, "this is a subtitle file, which holds one language"),
        ({"a.txt": CUE}, "this is a subtitle file, which holds one language"),
        ({"a.srt": CUE, "a.hi.md": HINDI}, "give files of one format"),
        ({"en.yml": "a: Save", "hi.yml": "a: क"}, "its format is not supported"),
        ({"en.toml": 'a = "Save"', "hi.toml": 'a = "क"'}, "its format is not supported"),
        ({"en.ts": 'const en = {\na: "Save"}', "hi.ts": 'const hi = {\na: "क"}'}, "not supported"),
        (
            {"en.txt": "0:00:01.000,0:00:02.000\nSave", "hi.txt": "0:00:01.000,0:00:02.000\nक"},
            "not supported",
        ),
        ({"a.txt": 'msgid "a"\nmsgstr ""', "b.txt": 'msgid "a"\nmsgstr "क"'}, "name it .po"),
    ],
)
def test_a_structured_file_that_cannot_be_scored_says_what_to_do(cli, write, files, message):
    outcome = cli("score", *(write(name, text) for name, text in files.items()))
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err


@pytest.mark.parametrize("rows", [1, 2])
def test_json_tables_are_still_tables(cli, write, rows):
    table = [{"source": ENGLISH, "translation": HINDI}] * rows
    one, other = write("a.json", table), write("b.json", json.dumps(table))
    assert cli("score", one, "--json", "--lang", "hi").json["rows"] == rows
    assert len(cli("rank", one, other, "--json", "--lang", "hi").json["systems"]) == 2


@pytest.mark.parametrize("pattern", ["{}/hi.json", "app_hi_{}.arb", "{}-hi.json", "a.{}.hi.json"])
def test_engines_are_named_and_ranked(cli, write, example, tmp_path, pattern):
    sources, outputs = example

    def resources(name, texts, **more):
        return write(name, json.dumps({f"k{number}": text for number, text in enumerate(texts)} | more))

    files = [
        resources("en.json", sources[:8]),
        resources(pattern.format("whole"), outputs["ganga"][:8], unused="क"),
        resources(pattern.format("half"), outputs["ganga"][:4]),
    ]
    ranking = cli("rank", *files, "--json", "--report", tmp_path / "report.html").json
    flags = [(system["name"], system["flags"]) for system in ranking["systems"]]
    assert flags == [("whole", {"extra": 1}), ("half", {"missing": 4})]
    assert '"key":"k7"' in (tmp_path / "report.html").read_text("utf-8").replace(" ", "")
    assert "results go to a table" in cli("rank", *files, "--best", tmp_path / "best.srt").err


def test_a_sheet_is_drawn_from_documents_and_read_back(cli, write, example, tmp_path):
    sources, outputs = example
    texts = {"a.md": sources[:8], "a.one.hi.md": outputs["ganga"][:8], "a.two.hi.md": outputs["kaveri"][1:9]}
    files = [write(name, "\n\n".join(paragraphs)) for name, paragraphs in texts.items()]
    assert cli("sample", *files, "--size", 20, "--output", tmp_path / "sheet.jsonl").status == 0
    items = [json.loads(line) for line in (tmp_path / "sheet.jsonl").read_text("utf-8").splitlines()]
    assert items
    assert {item["source"] for item in items} <= set(sources)
    filled = write("filled.jsonl", [item | {"better": "A"} for item in items])
    assert cli("rank", *files, "--ratings", filled, "--json").json["ratings"]["choices"] == len(items)


@pytest.mark.parametrize(("end", "level"), [("04,000", None), ("02,000", "minor"), ("01,500", "major")])
def test_reading_speed(scored, end, level):
    cue = CUE.replace("04,000", end)
    [row] = scored({"a.en.srt": cue.format(ENGLISH), "a.hi.srt": cue.format(HINDI)}, "--pipeline", "checks")
    assert errors(row) == ([("design/length", level)] if level else [])


def test_the_pictures_and_scripts_of_a_site_do_not_stop_its_run(cli, write, tmp_path):
    for language, text in (("en", ENGLISH), ("hi", HINDI)):
        for name, content in (("a.md", text), ("logo.svg", "<svg></svg>"), ("app.js", "export default {\n}")):
            write(f"site/{language}/{name}", content)
    assert cli("score", tmp_path / "site", "--json", "--pipeline", "checks", "--workers", 1).json["rows"] == 1
