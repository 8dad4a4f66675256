import pytest

import parakh


def levels(source, translation):
    (judged,) = parakh.score([source], [translation], lang="hi", pipeline="checks")
    return {flag.level for flag in judged.flags if flag.name == "markup"}


@pytest.mark.parametrize(
    ("source", "translation", "level"),
    [
        ("Read **this** first.", "पहले ** इसे ** पढ़ें।", "major"),
        ("Read **this** first.", "पहले **इसे पढ़ें।", "major"),
        ("Read **this** first.", "पहले इसे पढ़ें।", "major"),
        ("Read *this* first.", "पहले * इसे * पढ़ें।", "major"),
        ("Read _this_ first.", "पहले इसे पढ़ें।", "minor"),
        ("Read __this__ first.", "पहले इसे पढ़ें।", "major"),
        ("Read ___this___ first.", "पहले ___ इसे ___ पढ़ें।", "major"),
        ("> ## New rules", "> नए नियम", "major"),
        ("Read this first.", "पहले **इसे** पढ़ें।", "major"),
        ("Read this **first**.", "**पहले** *इसे* पढ़ें।", "minor"),
        ("Read [the rules](rules.md).", "[नियम] (rules.md) पढ़ें।", "major"),
        ("Read [the rules](rules.md).", "[नियम](नियम.md) पढ़ें।", "major"),
        ("Read [the rules](rules.md).", "नियम पढ़ें।", "major"),
        ("![A map](map.png)", "! [नक्शा](map.png)", "major"),
        ("Run `make test` now.", "अब `मेक टेस्ट` चलाएँ।", "major"),
        ("Run `make test` now.", "अब `make test चलाएँ।", "major"),
        ("Run `make test` now.", "अब make test चलाएँ।", "minor"),
        ("Run this:\n```sh\nmake test\n```", "इसे चलाएँ:\n```sh\nmake test", "major"),
        ("Run this:\n```sh\nmake test\n```", "इसे चलाएँ:\nmake test", "major"),
        ("## New rules", "##नए नियम", "major"),
        ("<b>Tea</b> and milk", "<b>चाय</b> &amp; दूध", "minor"),
        ("Tea and milk", "चाय &amp; दूध", "major"),
    ],
)
def test_severity_follows_what_a_reader_sees(source, translation, level):
    assert levels(source, translation) == {level}


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        ("Read **this** *first*.", "_पहले_ __इसे__ पढ़ें।"),
        ("Read [the rules](#rules) and [help](a.md).", "[सहायता](a.md) और [नियम](#नियम) पढ़ें।"),
        ("Run this:\n```sh\nmake all the tests\n```", "इसे चलाएँ:\n```sh\nmake all the tests\n```"),
        ("Put '*' before '*' here.", "यहाँ * से पहले * रखें।"),
        ("Copy `%s' to `%s' now.", "अब '%s' को '%s' में कॉपी करें।"),
        ("It is 2*3*4 in all.", "यह कुल 2 * 3 * 4 है।"),
        ("# of pages", "पृष्ठों की संख्या"),
        ("Use %1custom%2 marks", "%1अपने%2 चिह्न लगाएँ"),
    ],
)
def test_markdown_that_is_kept_or_is_none(source, translation, flags):
    assert flags(source, translation) == []


def test_the_span_shows_the_fault(flags):
    assert flags("Read **this** first.", "पहले ** इसे ** पढ़ें।") == [("markup", "** इसे **")]
    assert flags("Read [the rules](rules.md).", "[नियम](नियम.md) पढ़ें।") == [("markup", "rules.md")]
