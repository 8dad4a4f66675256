"""`numbers`: a number that is changed, dropped or made up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from parakh.scoring import Flag
from parakh_plugins.checks.pair import Pair, quoted
from parakh_plugins.coverage.quantities import Quantity, values_of

# Up to here, and for round numbers, a translator may well write words for digits.
_LARGEST_SPELLED = 100
_ROUND_DIGITS = 2


def numbers(pair: Pair) -> Iterator[Flag]:
    source, output = pair.source.quantities, pair.output.quantities
    if not source:
        return
    lost, new = _unmatched(source, output), _unmatched(output, source)
    suspects = [quantity for quantity in new if quantity.sure]
    if any(quantity.digits for quantity in suspects):
        lost += _outnumbered(source, output)
    lost = [quantity for quantity in lost if quantity.sure]
    for old, changed in zip(lost, suspects, strict=False):
        start, end = pair.source_text.spans[old.first][0], pair.source_text.spans[old.last][1]
        detail = f"{{}} where the source has {quoted(pair.source_text.text[start:end])}"
        yield pair.flag("numbers", (changed.first, changed.last), detail)
    # Of a word that is known only by its beginning, the value is a guess.
    guesses = {_significant(quantity)[0] for quantity in output if any(n.partial for n in quantity.numerals)}
    for old in lost[len(suspects) :]:
        if old.digits and not _may_be_spelled(old, guesses, pair):
            yield pair.flag("numbers", (old.first, old.last), "{} is missing", "source")


def _unmatched(quantities: Sequence[Quantity], others: Sequence[Quantity]) -> list[Quantity]:
    values = values_of(others)
    return [quantity for quantity in quantities if not quantity.is_among(values)]


def _outnumbered(source: Sequence[Quantity], output: Sequence[Quantity]) -> list[Quantity]:
    """The source's numbers that the translation has, but fewer times."""
    counts = Counter(value for quantity in output for value in {*quantity.values, *quantity.parts})
    seen: Counter[object] = Counter()
    found = []
    for quantity in source:
        seen[quantity.value] += 1
        if quantity.digits and 0 < counts[quantity.value] < seen[quantity.value]:
            found.append(quantity)
    return found


def _may_be_spelled(quantity: Quantity, guesses: set[str], pair: Pair) -> bool:
    """Whether the translation may have the number in words that its pack does not list."""
    digits = _significant(quantity)
    if digits[0] in guesses:
        return True
    spelled = pair.matcher.target.numerals.spelled
    usual = quantity.value <= _LARGEST_SPELLED or len(digits) <= _ROUND_DIGITS
    return usual and quantity.value not in spelled and digits.isdecimal() and int(digits) not in spelled


def _significant(quantity: Quantity) -> str:
    return str(quantity.value).rstrip("0") or "0"
