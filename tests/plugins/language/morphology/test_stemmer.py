import gc
import lzma
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from parakh.packs.parts import Parse
from parakh.support.errors import ParakhError
from parakh_plugins.language.morphology import blocks, splitter
from parakh_plugins.language.morphology.model import StemModel, guess_weight
from parakh_plugins.language.morphology.weights import Weights

RULES = """\
words:
  noun: stem + plural?
  verb: stem + aspect
endings:
  plural: [ओं]
  aspect: [ता, ते]
  quality: [पन]
joins:
  - {drop: आ, before: plural}
irregular:
  verb:
    जा + aspect: [गया]
derived: {noun: noun + quality}
roots: {समाज: सामाजिक}
"""
COUNTLESS_SPLITS = f"""
words: {{noun: "stem{" + any?" * 60}"}}
endings: {{any: [क, कक, ककक]}}
joins: [{{drop: [क, कक], optional: yes}}]
"""


def test_a_pack_with_no_rules_leaves_words_whole(make_grammar):
    assert make_grammar(None).parse("घरों") == Parse("घरों", "घरों")


def test_feature_names_are_the_classes_and_inflecting_slots_with_their_kinds(make_grammar):
    stemmer = make_grammar(RULES.replace("  verb: stem", "  weak verb: stem")).stemmer
    assert stemmer.feature_names() == {"noun", "weak verb", "verb", "plural", "aspect"}


def test_a_figure_loses_its_ending_however_unlikely_that_is(make_grammar):
    language = make_grammar(RULES)
    language.stemmer.weights = Weights.of(language.stemmer.grammar, StemModel({("10ओं", "other"): 100}, {}))
    assert language.parse("10ओं").stem == "10"


def test_a_root_needs_a_known_base(make_grammar):
    language = make_grammar(RULES, "बाल\tnoun\nबालपन\tnoun\nसमापन\tnoun\n")
    assert language.parse("बालपनों")[:3] == ("बालपन", "बाल", ("पन", "ओं"))
    assert language.parse("समापन").root == "समापन"
    assert language.parse("सामाजिक").root == "समाज"


def test_explain_gives_the_line_of_each_entry_join_and_ending(make_grammar):
    stemmer = make_grammar(RULES, "# Nouns\nलड़का\tnoun\n").stemmer

    def places(word):
        return [(remark.place.file.name, remark.place.line) for remark in stemmer.explain(word)]

    assert places("लड़कों") == [("lexicon.tsv", 2), ("stems.yaml", 9), ("stems.yaml", 5)]
    assert places("गया") == [("stems.yaml", 12)]
    assert "a guess" in stemmer.explain("मकानों")[0].message


@pytest.mark.parametrize(
    "lexicon",
    [
        "\ufeffWord\tClass\r\nपत्तों\tnoun\r\n",
        '"पत्तों"\t"noun"\t\n\t\n',
        " पत्तों   noun  # why\n",
        "पत्तों",
        "पत्तों\tnoun\ta note",
    ],
)
def test_a_lexicon_is_read_as_people_save_it(make_grammar, lexicon):
    assert make_grammar(RULES).parse("पत्तों").stem != "पत्तों"
    assert make_grammar(RULES, lexicon).parse("पत्तों").stem == "पत्तों"


def test_endings_may_be_written_as_grammars_print_them(make_grammar):
    for ending in ("-ओं", "ों", "◌ों"):
        language = make_grammar(RULES.replace("[ओं]", f"[{ending}]"), "घर\tnoun")
        assert language.parse("घरों").stem == "घर"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("stem + plural?", "stem + plurl?", 2, "did you mean 'plural'"),
        ("stem + aspect", "aspect", 3, "starts with 'stem'"),
        ("[ता, ते]", "ता, ते", 6, "write a list as"),
        ("before: plural", "before: vowl", 9, "did you mean 'vowel'"),
        ("before: plural", "class: nuon", 9, "unknown class"),
        ("drop: आ", "change: आ", 9, "needs just one of"),
        ("drop: आ", "insert: vowel", 9, "not a class"),
        ("drop: आ", "change: आ, to: consonant", 9, "nothing says which"),
        ("drop: आ", "drop: consonant consonant consonant consonant", 9, "past the limit"),
        ("जा + aspect", "जा + plural", 12, "no pattern of 'verb'"),
        ("noun + quality", "noun + quality?", 13, "a class and one slot"),
        ("words:", "version: 9\nwords:", 1, "upgrade"),
    ],
)
def test_a_slip_in_the_rules_gives_its_line(make_grammar, old, new, line, message):
    with pytest.raises(ParakhError, match=message) as raised:
        make_grammar(RULES.replace(old, new)).parse("घर")
    assert raised.value.place.line == line


@pytest.mark.parametrize(
    ("row", "message"),
    [("घर\tnuon", "did you mean 'noun'"), ("घर,noun", "put a tab"), ("noun\tघर", "first column")],
)
def test_a_slip_in_the_lexicon_gives_its_line(make_grammar, row, message):
    with pytest.raises(ParakhError, match=rf"lexicon.tsv:2: .*{message}"):
        make_grammar(RULES, f"\n{row}\n").parse("घर")


@pytest.mark.parametrize(
    "text", ["# parakh stems 2\n", "# parakh stems 1: stem, class, weight\nघर\tnoun\tx\n"]
)
def test_a_damaged_or_newer_model_is_refused(make_grammar, text):
    language = make_grammar(RULES)
    language.path("models").mkdir()
    language.path("models/stems.tsv.xz").write_bytes(lzma.compress(text.encode()))
    with pytest.raises(ParakhError, match="damaged or from a newer release"):
        language.parse("घर")


@pytest.mark.parametrize("to", ["इ", "start इ"])
def test_a_join_that_changes_the_start_applies_nowhere_else(make_grammar, to):
    rules = f"words: {{verb: stem + past}}\nendings: {{past: [त]}}\njoins: [{{change: start ए, to: {to}}}]"
    language = make_grammar(rules, "ए\tverb\nले\tverb\n")
    assert [parse.stem for parse in language.parse_many(["इत", "लित", "लेत"])] == ["ए", "लित", "ले"]


def test_a_guess_weighs_the_same_to_the_last_bit_on_every_processor():
    lengths = range(1, 700)
    unbounded = [0.06 ** (length - 2) for length in lengths]
    assert guess_weight(np.ones(len(lengths)), np.array(lengths)).tolist() == [
        weight / (1 + weight / 0.1) for weight in unbounded
    ]


def test_control_characters_never_reach_the_stemmer(make_grammar):
    language = make_grammar(RULES, "मकान\tnoun\n")
    assert language.analyze("\x02मकानों\x03 गया\x00").stems == ["मकान", "जा"]


def test_a_rebuilt_model_counts_from_the_next_run(make_grammar):
    def stem(weights):
        language = make_grammar(RULES)
        language.path("models").mkdir(exist_ok=True)
        StemModel(weights, {}).save(language.folder, language.stemmer.grammar.script)
        return language.parse("मकानों").stem

    assert [stem({(form, "noun"): 9}) for form in ("मकआन", "मकआनओं")] == ["मकान", "मकानों"]


@pytest.mark.parametrize("limit", [(blocks, "_BLOCK_WORDS", 4), (splitter, "BLOCK_SPLITS", 1)])
def test_a_word_is_read_alike_alone_in_any_batch_and_in_threads(make_grammar, monkeypatch, limit):
    words = ["बालपनों", "सामाजिक", "10ओं", "क" * 400, "ों", "a\x02b", "\ud800", "😀", "मकानों", "बाल"]
    lexicon = "बाल\tnoun\nबालपन\tnoun\n"
    with ThreadPoolExecutor(4) as threads:
        alone = list(threads.map(make_grammar(RULES, lexicon).stemmer.readings, words))
    monkeypatch.setattr(*limit)
    stemmer = make_grammar(RULES, lexicon).stemmer
    assert stemmer.readings_many(words) == alone
    assert stemmer.parse_many(words[::-1]) == [readings[0].parse for readings in alone[::-1]]
    assert stemmer.explain_many(words, [0] * len(words)) == list(map(stemmer.explain, words))
    assert stemmer.parse_many([]) == []


def test_rules_with_countless_splits_still_finish(make_grammar):
    language = make_grammar(COUNTLESS_SPLITS)
    assert set(language.parse("क" * 70).stem) == {"क"}
    assert language.parse("क" * 100_000).suffixes == ()


def test_a_batch_with_countless_splits_takes_bounded_memory(make_grammar):
    stemmer = make_grammar(COUNTLESS_SPLITS).stemmer
    tracemalloc.start()
    parses = stemmer.parse_many(["क" * 40] * 200)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert parses == [stemmer.parse("क" * 40)] * 200
    assert peak < 100e6


def test_the_garbage_collector_is_left_as_it_was(make_grammar):
    stemmer = make_grammar(RULES).stemmer
    for switch, enabled in ((gc.disable, False), (gc.enable, True)):
        switch()
        stemmer.parse("मकानों")
        assert gc.isenabled() == enabled


@pytest.mark.parametrize("token", ["।", "2024", "nasa"])
def test_what_is_no_word_of_the_language_is_not_given_a_class(token, make_grammar):
    (remark,) = make_grammar(RULES).stemmer.explain(token)
    assert remark.message == "its own stem: it has no Devanagari letters"


@pytest.mark.parametrize("slot", ["case", "plain case"])
def test_an_irregular_form_fills_the_slot_that_its_class_has(slot, make_grammar):
    language = make_grammar(
        f"words:\n  noun: stem + marked case?\n  pronoun: stem + {slot}? + clitic?\n"
        f"endings:\n  marked case: [ने]\n  {slot}: [को]\n  clitic: [ही]\n"
        "irregular:\n  pronoun:\n    मैं + case: [मुझे]\n"
    )
    assert language.parse("मुझेही").stem == "मैं"


def test_a_stray_virama_is_its_own_stem_where_the_inherent_vowel_is_spoken(make_grammar):
    assert make_grammar("inherent vowel: spoken\n" + RULES).analyze("घर ्").stems == ["घर", "्"]
