"""What `features` and `upos` in `stems.yaml` say of a word, in the terms of Universal Dependencies (UD)."""

from collections import defaultdict
from collections.abc import Iterator

import regex

from parakh.plugin import ParakhError, PlacedStr, unknown_name
from parakh.plugin.packs import UNIVERSAL_TAGS, Remark
from parakh_plugins.language.morphology.grammar import Grammar
from parakh_plugins.language.morphology.lexicon import Lexicon, LexiconEntry
from parakh_plugins.language.morphology.morphotactics import STEM, covered
from parakh_plugins.language.morphology.schema import ALL_FORMS
from parakh_plugins.language.morphology.splits import Split

_UNSET = "_"
_VALUE = r"[A-Z0-9][A-Za-z0-9]*"
_FEATURE = regex.compile(rf"([A-Z][A-Za-z0-9]*(?:\[[a-z0-9]+\])?)=({_UNSET}|{_VALUE}(?:,{_VALUE})*)")
_UNIVERSAL_VALUES = {
    "Abbr": "Yes",
    "Animacy": "Anim Hum Inan Nhum",
    "Aspect": "Hab Imp Iter Perf Prog Prosp",
    "Case": "Abe Abl Abs Acc Add Ade All Ben Cau Cmp Cns Com Dat Del Dis Ela Equ Erg Ess Gen Ill Ine Ins Lat "
    "Loc Nom Par Per Sbe Sbl Spl Sub Sup Tem Ter Tra Voc",
    "Clusivity": "Ex In",
    "Definite": "Com Cons Def Ind Spec",
    "Degree": "Abs Aug Cmp Dim Equ Pos Sup",
    "Deixis": "Abv Bel Even Med Nvis Prox Remt",
    "Evident": "Fh Nfh",
    "Foreign": "Yes",
    "Gender": "Com Fem Masc Neut",
    "Mood": "Adm Cnd Des Imp Ind Int Irr Jus Nec Opt Pot Prp Qot Sub",
    "Number": "Coll Count Dual Grpa Grpl Inv Pauc Plur Ptan Sing Tri",
    "NumType": "Card Dist Frac Mult Ord Range Sets",
    "Person": "0 1 2 3 4",
    "Polarity": "Neg Pos",
    "Polite": "Elev Form Humb Infm",
    "Poss": "Yes",
    "PronType": "Art Dem Emp Exc Ind Int Neg Prs Rcp Rel Tot",
    "Reflex": "Yes",
    "Tense": "Fut Imp Past Pqp Pres",
    "VerbForm": "Conv Fin Gdv Ger Inf Part Sup Vnoun",
    "Voice": "Act Antip Bfoc Cau Dir Inv Lfoc Mid Pass Rcp",
}
_USUAL_TAGS = {
    "noun": ("NOUN", "PROPN"),
    "verb": ("VERB", "AUX"),
    "copula": ("VERB", "AUX"),
    "auxiliary": ("VERB", "AUX"),
    "adjective": ("ADJ", "DET", "NUM"),
    "pronoun": ("PRON", "DET"),
}
"""The UPOS tags of a class, by the last word of its name."""
_OTHER_TAGS = frozenset(UNIVERSAL_TAGS) - {"NOUN", "VERB"}


class FeatureTable:
    """The morphological features of each class, slot and form, and the UPOS tags of each class."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        slots, rules = grammar.slots, grammar.rules
        self.upos = dict.fromkeys(slots.classes, frozenset(UNIVERSAL_TAGS))
        # The class names of a grammar that says nothing in UD's terms may mean anything.
        for word_class in slots.classes if rules.features or rules.upos else ():
            self.upos[word_class] = frozenset(_USUAL_TAGS.get(word_class.split()[-1], _OTHER_TAGS))
        # Shorter names first, so that the rule for a `strong verb` overrules that for every `verb`.
        for name in sorted(rules.upos, key=len):
            self.upos |= dict.fromkeys(slots.classes_named(name), frozenset(rules.upos[name]))
        self._features: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        """By a class or slot, and a spelled-out form or `ALL_FORMS`."""
        for name in sorted(rules.features, key=len):
            for text, forms in rules.features[name].items():
                features = _read_features(text)
                for piece in self._pieces(name):
                    for form in forms:
                        for letters in self._spellings(form):
                            self._features[piece, letters] |= features

    def of(self, word_class: str, split: Split, entry: LexiconEntry | None) -> dict[str, str]:
        """A reading's features, in CoNLL-U's order. Each piece of the word overrules those before it."""
        keys = [(word_class, form) for form in (ALL_FORMS, entry.stem if entry else split.base, split.base)]
        for slot in entry.slots if entry else ():
            keys += [(slot, ALL_FORMS), (slot, self._visible_ending(slot, split.base)), (slot, split.base)]
        keys += [(ending.slot, form) for ending in split.endings for form in (ALL_FORMS, ending.letters)]
        found = {name: value for key in keys for name, value in self._features.get(key, {}).items()}
        return {name: found[name] for name in sorted(found, key=str.lower) if found[name] != _UNSET}

    def lint(self, lexicon: Lexicon) -> Iterator[Remark]:
        """Features that UD does not have, and forms that their slot does not have."""
        known = {(ending.slot, ending.letters) for ending in self._grammar.endings} | {
            (slot, form) for form, entries in lexicon.entries.items() for one in entries for slot in one.slots
        }
        for name, table in self._grammar.rules.features.items():
            pieces = self._pieces(name)
            is_class = any(piece in self.upos for piece in pieces)
            for text, forms in table.items():
                yield from _lint_features(text)
                for form in forms:
                    keys = {(piece, letters) for piece in pieces for letters in self._spellings(form)}
                    if not (is_class or form == ALL_FORMS or keys & known):
                        message = f"'{form}' is not an ending or irregular form of '{name}'; correct it"
                        yield Remark(message, form.place)

    def _pieces(self, name: PlacedStr) -> list[str]:
        slots = self._grammar.slots
        return covered("slot or class", name, [*slots.of_slot.keys() - {STEM}, *slots.classes], name)

    def _spellings(self, form: PlacedStr) -> set[str]:
        """A form's letters as an ending and as a word, since spelling.yaml may respell whole words."""
        alphabet = self._grammar.alphabet
        if form == ALL_FORMS:
            return {ALL_FORMS}
        return {alphabet.ending(form), alphabet.word(form.removesuffix("-"), form)}

    def _visible_ending(self, slot: str, form: str) -> str:
        """The longest ending of a slot that an irregular form ends in, as गई ends in ई."""
        endings = (one.letters for one in self._grammar.endings if one.slot == slot)
        return max(filter(form.endswith, endings), key=len, default="")


def _read_features(text: PlacedStr) -> dict[str, str]:
    features = {}
    for item in "".join(text.split()).split("|"):
        if not (found := _FEATURE.fullmatch(item)):
            message = f"'{item}' is not a feature; write features as in 'Gender=Fem|Number=Plur'"
            raise ParakhError(message, text.place)
        features[found[1]] = ",".join(sorted(found[2].split(","), key=str.lower))
    return features


def _lint_features(text: PlacedStr) -> Iterator[Remark]:
    for name, values in _read_features(text).items():
        universal = _UNIVERSAL_VALUES.get(name.partition("[")[0], "").split()
        if not universal:
            yield Remark(unknown_name("universal feature", name, _UNIVERSAL_VALUES), text.place)
            continue
        for value in set(values.split(",")) - {_UNSET, *universal}:
            yield Remark(unknown_name(f"value of {name}", value, universal), text.place)
