"""A full card as it stands on paper, which does not say in what order it was filled."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, islice

from .boxes import Box
from .dice import FACES, all_alike, hands
from .errors import IllegalMove
from .events import Entry
from .rules import Rules
from .scorecard import Scorecard

_MOST_TRIES = 200


@lru_cache(maxsize=256)
def writable_scores(rules: Rules, box: Box) -> frozenset[int]:
    """Every score that a box can hold in any game."""
    jokers = [hand for hand in hands(rules.dice_count) if all_alike(hand) and rules.joker != "none"]
    return _plain_scores(rules, box) | {rules.points(box, hand, joker=True) for hand in jokers}


@lru_cache(maxsize=256)
def _plain_scores(rules: Rules, box: Box) -> frozenset[int]:
    return frozenset(rules.points(box, hand) for hand in hands(rules.dice_count))


def sum_of(rules: Rules, scores: Mapping[Box, int]) -> int:
    """The boxes and the upper bonus. Extra bonuses do not show in the boxes."""
    upper = sum(points for box, points in scores.items() if box.face)
    return sum(scores.values()) + (rules.bonus_points if upper >= rules.bonus_threshold else 0)


def entries_for(rules: Rules, scores: Mapping[Box, int], extra_bonuses: int = 0) -> list[Entry] | None:
    """Pad entries, in a legal order, that give these scores and extra bonuses, if any are found."""
    plain = [box for box in rules.boxes if scores[box] in _plain_scores(rules, box)]
    if rules.zero_only_upper:
        plain.sort(key=lambda box: not box.face and not scores[box])
    for later in islice(_after_the_yatzy(rules, scores, plain, extra_bonuses), _MOST_TRIES):
        order = [box for box in plain if box not in later]
        if Box.YATZY in order and (rules.extra_bonus or rules.joker != "none"):
            order.sort(key=lambda box: box is Box.YATZY)  # so that no earlier five alike is a joker
        if not (later or extra_bonuses or rules.zero_only_upper):
            return [Entry(box, points=scores[box]) for box in order]  # nothing can forbid these
        with suppress(IllegalMove, StopIteration):
            card, entries = Scorecard(rules), []
            for box in (*order, *later):
                faces = (face for face, points in card.alike_scores(box).items() if points == scores[box])
                face = next(faces) if box in later else None
                card = card.fill(box, card.dice_for(box, scores[box], face))
                entries.append(Entry(box, points=scores[box], five_alike=face))
            if card.extra_bonus == extra_bonuses * rules.extra_bonus_points:
                return entries
    return None


def _after_the_yatzy(
    rules: Rules, scores: Mapping[Box, int], plain: list[Box], extra_bonuses: int
) -> Iterator[list[Box]]:
    """Choices of the boxes that took a further Yatzy, with those that only a joker explains."""
    jokers = [box for box in rules.boxes if box not in plain]
    alike = [(face,) * rules.dice_count for face in FACES]
    possible = (
        box
        for box in plain
        if box is not Box.YATZY
        and any(
            scores[box] == rules.points(box, hand, joker=joker) for hand in alike for joker in (False, True)
        )
    )
    wanted = max(0, extra_bonuses - len(jokers))
    for chosen in combinations(possible if wanted else (), wanted):
        yield sorted([*jokers, *chosen], key=lambda box: (bool(box.face and not scores[box]), not box.face))
