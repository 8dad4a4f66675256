"""How alike two texts in one language are, by the runs of characters that they share."""

from parakh.analysis import Analysis

GRAM_SIZE = 4


def character_grams(text: Analysis, size: int = GRAM_SIZE) -> set[str]:
    """The runs of `size` characters in the normalised text, with a space round each token."""
    padded = f" {' '.join(text.words)} "
    return {padded[start : start + size] for start in range(max(1, len(padded) - size + 1))}


def overlap(found: set[str], wanted: set[str], beta: float = 1) -> float:
    """The F-score of `found`: 0 for nothing shared, 1 for the same. Recall counts `beta` times as much."""
    return (1 + beta**2) * len(found & wanted) / (len(found) + beta**2 * len(wanted))
