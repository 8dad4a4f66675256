import pytest
from hypothesis import given
from hypothesis import strategies as st

import parakh


def judged(source, translation, **options):
    return parakh.score(source, translation, lang="hi", **options)[0]


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("<b>किताब</b> पढ़ो", "किताब पढ़ो"),
        ('<g id="1"><i>किताब</i></g>ें पढ़ो', "किताबें पढ़ो"),
        ("एक<br>दो<x/>तीन<p>चार</p><p>पाँच", "एक दो तीन चार पाँच"),
        ("{name} ने %1$s किताबें%sपढ़ीं", "ने किताबें पढ़ीं"),
        ("<b></b>%s", ""),
        ("50% off, 3 < 5, https://a.example/%20d", "50% off, 3 < 5, https://a.example/%20d"),
    ],
)
def test_prose_is_the_text_without_markup(hindi, marked, plain):
    assert hindi.analyze(marked).prose.cleaned == plain


@given(st.lists(st.sampled_from(["<b>", "</b>", "<x/>", "%s", "{a}", " ", "\u200d", "\u095c", "घर", "."])))
def test_spans_are_those_of_the_text_as_given(hindi, parts):
    text = "".join(parts)
    prose = hindi.analyze(text).prose
    assert [hindi.analyze(text[slice(*span)]).prose.cleaned for span in prose.spans] == prose.forms


@pytest.mark.parametrize("pipeline", ["default", "gupta2014"])
def test_markup_does_not_move_a_score(pipeline):
    marked = judged("Read the <b>book</b> {when}", "<b>किताब</b> {when} पढ़ो", pipeline=pipeline)
    assert marked == judged("Read the book", "किताब पढ़ो", pipeline=pipeline)


def test_markup_does_not_make_rivals_agree(example):
    sources, outputs = example

    def linked(texts):
        return [text and f'<a href="/help/getting-started">{text}</a>' for text in texts]

    marked = parakh.rank(linked(sources), {name: linked(texts) for name, texts in outputs.items()})
    assert marked.systems == parakh.rank(sources, outputs).systems


def test_a_lost_tag_is_still_flagged():
    lost = judged("Read the <b>book</b> about horses", "किताब पढ़ो", explain=True)
    assert "markup" in lost.flag_names
    assert (27, 33) in lost.unmatched


@pytest.mark.parametrize("pipeline", ["default", "gupta2014"])
@pytest.mark.parametrize("text", ["%s", "<x/>", "%s: {count}"])
def test_markup_alone_is_right_when_copied(pipeline, text):
    assert judged(text, text, pipeline=pipeline) == parakh.Judgement(100)


def test_markup_alone_is_wrong_when_changed_or_when_words_are_lost():
    assert judged("%s", "%d").flag_names == ["markup"]
    emptied = judged("<b>Read the book</b>", "<b></b>")
    assert (emptied.score, emptied.flag_names) == (0, ["empty"])
