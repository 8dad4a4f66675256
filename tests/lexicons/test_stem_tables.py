"""The shipped stems of each pack's stored words."""

import shutil

import pytest

import parakh
from parakh_plugins.ngram.store import counts_file
from parakh_plugins.stored_words import TABLES, read_table, stem_stored, stem_words, table_path
from tools.stem_tables import word_lists

CURE = "run `python -m tools.stem_tables`"
SAMPLED = slice(None, None, 97)


def test_the_tables_agree_with_the_stemmers(workspace):
    used = set()
    for pack in workspace.languages():
        for language, origin, forms in word_lists(pack, workspace):
            path = table_path(language, origin)
            # One that was made with another version of a library is rightly passed over.
            tables = set(TABLES.glob(f"{language.code}*.{path.name.split('.')[-3]}.*"))
            assert tables, CURE
            used |= tables
            if path in tables:
                shipped = tuple(column[SAMPLED] for column in read_table(path, language, forms))
                assert shipped == stem_words(language, forms[SAMPLED]), CURE
    assert used == set(TABLES.glob("*")), CURE


@pytest.mark.parametrize("edited", ["stems.yaml", "lexicon.tsv", "spelling.yaml"])
def test_an_edited_rule_file_sets_the_table_aside(workspace, tmp_path, edited):
    copy = shutil.copytree(workspace.language("hi").folder, tmp_path / "hi")
    counts = copy / counts_file("word")
    assert table_path(parakh.language("hi", lang_dir=copy), counts).is_file()
    with (copy / edited).open("a", encoding="utf-8") as rules:
        rules.write("\n")
    assert stem_stored(parakh.language("hi", lang_dir=copy), ["किताबें"], counts).stems == ["किताब"]
