"""Lints `tags.yaml`: finds tags, words and rules that can never take effect."""

from collections.abc import Collection, Iterator

from parakh.plugin import Language, Place, unknown_name
from parakh.plugin.packs import Remark
from parakh_plugins.language.hmm.conditions import Condition, WordPattern
from parakh_plugins.language.hmm.rules import Rulebook, TagRule, narrow
from parakh_plugins.language.hmm.schema import RULES_FILE


def lint(rulebook: Rulebook, trained: Collection[str]) -> list[Remark]:
    """The warnings, in line order. `trained` holds the tags that the model knows."""
    warnings = [*_unusable_tags(rulebook, trained), *_repeated_words(rulebook), *_universal_rules(rulebook)]
    warnings += [
        Remark(warning, rule.place)
        for rule in rulebook.rules
        if (warning := _impossible(rule.condition, rulebook) or _no_effect(rule, rulebook))
    ]
    return sorted(warnings, key=lambda warning: (warning.place and warning.place.line) or 0)


def _unusable_tags(rulebook: Rulebook, trained: Collection[str]) -> Iterator[Remark]:
    tagset = rulebook.tagset
    for name in trained:
        if name not in tagset.numbers:
            message = f"the model's tag {name} is not under 'tags', so no word gets it; add it or rebuild"
            yield Remark(message, Place(rulebook.language.path(RULES_FILE)))
    given = tagset.of(rulebook.file.words)
    for rule in rulebook.rules:
        given |= rule.opens
    for name in rulebook.file.tags:
        if tagset.of([name]) & rulebook.closed & ~given:
            yield Remark(f"{name} is closed, and no list or rule gives it; list its words", name.place)


def _repeated_words(rulebook: Rulebook) -> Iterator[Remark]:
    for tag, words in rulebook.file.words.items():
        seen: dict[str, Place] = {}
        for word in words:
            normal = rulebook.language.normaliser.word(word)
            if normal in seen:
                message = f"'{word}' repeats a word of {tag} on line {seen[normal].line}; remove it"
                yield Remark(message, word.place)
            seen.setdefault(normal, word.place)


def _universal_rules(rulebook: Rulebook) -> Iterator[Remark]:
    for number, rule in enumerate(rulebook.universal_rules):
        if warning := _impossible(rule.condition, rulebook):
            yield Remark(warning, rule.place)
        for earlier in rulebook.universal_rules[:number]:
            if not rule.tags & ~earlier.tags and earlier.condition.covers(rule.condition):
                yield Remark(_shadowed(earlier.place), rule.place)
                break


def _impossible(condition: Condition, rulebook: Rulebook) -> str | None:
    """Why a condition can never hold, or None if it can."""
    if not condition.tags_before or not condition.tags_after:
        return "the rule can never fire: 'not tag' takes away all that 'tag' allows"
    for pattern in (condition.own, *(pattern for _, pattern in condition.around)):
        if warning := _unknown_feature(pattern, rulebook.language):
            return warning
        if any(exception.covers(pattern) for exception in pattern.exceptions):
            return "the rule can never fire: 'unless' takes away every word that it fits"
        if misfits := sorted(
            word.text for word in rulebook.describe(pattern.words) if not pattern.matches(word)
        ):
            return f"the rule can never fire for {', '.join(misfits)}, which its other tests turn away"
    return None


def _unknown_feature(pattern: WordPattern, language: Language) -> str | None:
    named = {name for one in pattern.with_exceptions() for name in one.all_features | one.any_feature}
    if not named:
        return None
    if not language.has("stemmer"):
        return "'has' needs a stemmer, and language.yaml names none"
    known = language.stemmer.feature_names()
    unknown = named - known
    return unknown_name("feature", min(unknown), sorted(known)) if unknown else None


def _no_effect(rule: TagRule, rulebook: Rulebook) -> str | None:
    """Why a rule would change nothing where it fires."""
    before = rulebook.rules[: rule.order]
    for earlier in before:
        if (earlier.condition, earlier.favoured, earlier.cost) == (rule.condition, rule.favoured, rule.cost):
            return f"the rule repeats the one on line {earlier.place and earlier.place.line}; remove it"
    if not rule.favoured:
        return "the rule can never take effect: it rules out every tag"
    # Rules that look at tags act last, so they cannot shadow one that does not.
    before = [other for other in before if rule.condition.sees_tags or not other.condition.sees_tags]
    for earlier in (other for other in before if other.condition.covers(rule.condition)):
        if _decides(narrow(rulebook.tagset.all, [earlier]).allowed, rule):
            return _shadowed(earlier.place)
    for word in rulebook.describe(sorted(rule.condition.own.words)):
        if word.listed and _decides(rulebook.tagset.of(word.listed), rule):
            tags = ", ".join(word.listed)
            return f"the rule changes nothing for '{word.text}', which is listed as {tags}; change the lists"
        for earlier in (other for other in rulebook.rules_for(word) if other in before):
            alone = not earlier.condition.around and earlier.cost is None
            if alone and _decides(earlier.favoured, rule):
                return f"for '{word.text}', {_shadowed(earlier.place)}"
    return None


def _decides(left: int, rule: TagRule) -> bool:
    """Whether the rule would change nothing, because it favours all of the tags `left` or none of them."""
    return left & rule.favoured in (0, left)


def _shadowed(place: Place | None) -> str:
    return f"the rule is shadowed by the one on line {place and place.line}; put it first or remove it"
