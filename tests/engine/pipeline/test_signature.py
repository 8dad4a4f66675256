import shutil

import parakh

PAIR = ("The boys are reading books.", "लड़के किताबें पढ़ रहे हैं।")


def content(scores):
    return scores.signature.rpartition("hash:")[2]


def test_the_signature_names_what_was_used():
    expected = f"parakh:{parakh.__version__}|pipeline:default|lang:en-hi|rivals:no|seed:0|hash:"
    assert parakh.score(*PAIR, lang="hi").signature.startswith(expected)


def test_an_option_changes_the_hash_and_a_comment_does_not(write):
    texts = ["extends: trigram", "# the same\nextends: trigram\n", "extends: trigram\ncombine: {usual: 60}"]
    plain, commented, changed = (
        parakh.score(*PAIR, lang="hi", pipeline=write("a.yaml", text)) for text in texts
    )
    assert content(plain) == content(commented) != content(changed)
    assert plain.values == commented.values != changed.values


def test_an_edited_stem_rule_changes_the_derived_model_and_the_hash(hindi, tmp_path, write):
    pipeline = write("stems.yaml", "scorers: {stems: {use: trigram, layer: stem}}")
    copy = shutil.copytree(hindi.folder, tmp_path / "packs" / "hi")
    shipped = parakh.score(*PAIR, lang="hi", pipeline=pipeline)
    assert parakh.score(*PAIR, lang="hi", pipeline=pipeline, lang_dir=copy) == shipped

    with (copy / "lexicon.tsv").open("a", encoding="utf-8") as lexicon:
        lexicon.write("किताबें\tnoun\n")
    edited = parakh.score(*PAIR, lang="hi", pipeline=pipeline, lang_dir=copy)
    assert "किताबें" in parakh.language("hi", lang_dir=copy).model("stem")
    assert "किताबें" not in hindi.model("stem")
    assert content(edited) != content(shipped)
    assert edited.values != shipped.values
