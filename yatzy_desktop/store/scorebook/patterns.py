"""How a field's figures run from line to line, and how they relate to those of other fields."""

from itertools import pairwise

from .cells import whole
from .fields import Field

USUAL_TOTAL = 70  # a player's typical total is above this, and a section's sum or a margin mostly below
_BONUSES = (0, 35, 50)


def adds_a_bonus(total: Field, field: Field) -> bool:
    """Whether a total is another field's figure on every line, with or without an upper bonus."""
    return all(
        (all_ or 0) - (part or 0) in _BONUSES for part, all_ in zip(field.sample, total.sample, strict=True)
    )


def exceeds(field: Field, total: Field) -> bool:
    """Whether a field is ever above the total on its line, as no part of that total can be."""
    return any(part and all_ and part > all_ for part, all_ in zip(field.sample, total.sample, strict=True))


def only_grows(field: Field) -> bool:
    """Whether these may be running totals."""
    totals = [*filter(None, field.sample)]
    return len(totals) > 2 and all(after - before > USUAL_TOTAL for before, after in pairwise(totals))


def follows_from(field: Field, fields: list[Field]) -> int:
    """How often a field is the sum, mean, best, margin or running total of those before it, if mostly."""
    others = [each.sample for each in fields if each.index < field.index]
    lines = [
        (value, figures)
        for value, *before in zip(field.sample, *others, strict=True)
        if value and len(figures := [*filter(None, before)]) > 1
    ]
    tests = (
        [value - sum(figures) in _BONUSES for value, figures in lines],
        [abs(value - sum(figures) / len(figures)) < 1 for value, figures in lines],
        [value == max(figures) for value, figures in lines],
        [value == min(figures) for value, figures in lines],
        [value == max(figures) - min(figures) for value, figures in lines],
        *(
            [
                (now or 0) - (then or 0) == added
                for (then, now), added in zip(pairwise([0, *field.sample]), other, strict=True)
            ]
            for other in others
            if len(other) > 1
        ),
    )
    return max((sum(agreed) for agreed in tests if sum(agreed) >= 0.8 * len(agreed)), default=0)


def in_order(field: Field) -> bool:
    numbers = [*filter(None, field.sample)]
    return len(numbers) > 1 and all(0 <= after - before < 4 for before, after in pairwise(numbers))


def in_runs(field: Field) -> bool:
    """Whether these are rising numbers, each in a run of lines."""
    numbers = [whole(text) for text in field.cells[:500] if text]
    steps = [(after or 0) - (before or 0) for before, after in pairwise(numbers)]
    return None not in numbers and bool(steps) and min(steps) >= 0 and (0 in steps or "" in field.cells)
