import pytest

from parakh_plugins.language.morphology.glosses import Glosses
from parakh_plugins.language.morphology.inflected import InflectedStems
from parakh_plugins.language.morphology.learn import StemLearner
from parakh_plugins.language.morphology.model import StemModel
from parakh_plugins.language.morphology.weights import Weights

RULES = """\
words:
  noun: stem + oblique? + postposition? + clitic?
  verb: stem + infinitive | imperfective?
endings:
  oblique: [आ]
  postposition: {forms: [वर, साठी, कडे, खाली, मध्ये, पासून, पर्यंत], after: आ}
  clitic: [च, ही, सुद्धा]
  infinitive: [ना]
  imperfective: [ता]
  relation: [वान]
derived: {noun: noun + relation}
citation: {verb: ना}
"""


def with_stems(language, stems, ruled_out=()):
    grammar = language.stemmer.grammar
    weights = {(grammar.script.spell(stem), name): n for stem, name, n in stems}
    language.stemmer.weights = Weights.of(grammar, StemModel(weights, dict.fromkeys(ruled_out, 0.0)))
    return language


@pytest.mark.parametrize(
    ("lines", "root"),
    [
        ("", "पहल"),
        ("पहलवान\tnoun", "पहलवान"),
        ("पहल\tnoun\nपहलवान\tnoun\troot=पहलवान", "पहलवान"),
        ("पहलवान\tnoun\troot=कुश्ती\ta note", "कुश्ती"),
    ],
)
def test_an_entry_settles_the_root(make_grammar, lines, root):
    assert with_stems(make_grammar(RULES, lines), [("पहल", "noun", 9)]).parse("पहलवानासाठी").root == root


@pytest.mark.parametrize(
    ("line", "known", "word", "stem"),
    [
        ("खेलना\tverb", [], "खेलता", "खेल"),
        ("खेलना\tverb", [], "खेलना", "खेल"),
        ("खेलना", [("खेल", "verb", 9)], "खेलता", "खेल"),
        ("सूचना\tnoun", [], "सूचना", "सूचना"),
        ("पहना-\tverb", [], "पहनाता", "पहना"),
        ("पहना\tverb", [("पहना", "verb", 9)], "पहनाता", "पहना"),
    ],
)
def test_a_dictionary_form_stands_for_its_stem(make_grammar, line, known, word, stem):
    reading, *_ = with_stems(make_grammar(RULES, line), known).readings(word)
    assert (reading.parse.stem, reading.listed) == (stem, True)


@pytest.mark.parametrize(("weight", "root"), [(100, "पहल"), (3, "पहलवान")])
def test_a_common_stem_is_not_derived_from_a_very_rare_one(make_grammar, weight, root):
    language = with_stems(make_grammar(RULES), [("पहलवान", "noun", 1000), ("पहल", "noun", weight)])
    assert language.parse("पहलवान").root == root


def test_translations_tell_a_derivation_from_a_likeness(make_grammar):
    glosses = {
        "पहलवान": "wrestler",
        "पहल": "first step",
        "दौलत": "money",
        "दौलतवान": "wealthy",
        "धन": "money",
    }
    glosses |= {"पैसा": "money, wealth", "धनवान": "wealthy", "गुणवान": "able"}
    stems = [(stem, "noun", 9) for stem in [*glosses, "गुण"]]
    stemmer = with_stems(make_grammar(RULES), stems).stemmer
    spell = stemmer.grammar.script.spell
    meanings = Glosses((spell(stem), text) for stem, text in glosses.items())
    false = list(
        stemmer.analyser.roots.chance_likenesses([(spell(s), name) for s, name, _ in stems], meanings)
    )
    stemmer = with_stems(make_grammar(RULES), stems, false).stemmer
    assert len(false) == 1
    assert [stemmer.parse(word).root for word in ("पहलवान", "दौलतवान", "गुणवान")] == [
        "पहलवान",
        "दौलत",
        "गुण",
    ]


def learned_stems(language, words):
    stemmer = language.stemmer
    script = stemmer.grammar.script
    model = StemLearner(stemmer.grammar, stemmer.lexicon, {script.spell(w): 5 for w in words}, {}, 1.0).fit()
    return {script.write(stem) for stem, _ in model.stems}


def test_a_short_stem_is_learned_from_many_forms_and_its_forms_are_not(make_grammar):
    forms = ["छत", *("छता" + end for end in ("वर", "साठी", "कडे", "खाली", "मध्ये", "पासून", "वरच", "वरही"))]
    assert learned_stems(make_grammar(RULES), forms) == {"छत"}
    assert "छत" not in learned_stems(make_grammar(RULES), forms[:3])


@pytest.mark.parametrize(
    ("shared", "headwords", "inflected"), [((0, 1), [], True), ((0,), [], False), ((0, 1), ["घरावर"], False)]
)
def test_a_stem_is_inflected_if_a_shorter_one_has_its_forms(make_grammar, shared, headwords, inflected):
    grammar = make_grammar(RULES).stemmer.grammar
    spell = grammar.script.spell
    stem, shorter = (spell("घरावर"), "noun"), (spell("घर"), "noun")
    forms = {stem: {0: 1.0, 1: 1.0}, shorter: dict.fromkeys(shared, 0.0) | {2: 5.0}}
    priors = {(spell(word), "noun"): 4.0 for word in headwords}
    assert (stem in InflectedStems(grammar, StemModel({}, {}), forms, priors, ()).among([stem])) == inflected
