"""Moments of a game that anyone at the table would remark on."""

from .boxes import Box
from .dice import FACES, all_alike
from .game import Game
from .position import Position
from .scorecard import Scorecard

_ROUNDS_BEFORE_A_LEAD_MATTERS = 2


def nothing_to_gain(position: Position) -> bool:
    """Whether the dice are as good as they get: no open box could pay more, or they make a perfect hand."""
    card, options = position.card, position.options
    if not options:
        return False
    if card.extra_bonus_armed and all_alike(position.dice):
        return True
    unbeatable = max(options.values()) >= max(map(position.rules.most, card.open_boxes))
    # Three alike in even the best full house may be better rolled on, toward the bonus or a Yatzy.
    is_whole = len(set(position.dice)) in (1, len(position.dice))
    return unbeatable or (is_whole and any(_is_perfect(position, box) for box in options))


def _is_perfect(position: Position, box: Box) -> bool:
    """The most that the box can hold, with no die to spare."""
    rules, dice, most = position.rules, position.dice, position.rules.most(box)
    return rules.points(box, dice) == most and all(
        any(rules.points(box, (*dice[:at], face, *dice[at + 1 :])) < most for face in FACES)
        for at in range(len(dice))
    )


def new_leader(game: Game) -> int | None:
    """The seat that took the lead from another in the round just ended. Within a round it means nothing."""
    filled = {len(game.cards[seat].fills) for seat in game.in_play}
    rounds = max(filled)
    if len(filled) > 1 or rounds <= _ROUNDS_BEFORE_A_LEAD_MATTERS:
        return None
    earlier = (_leader(game, count) for count in reversed(range(1, rounds)))
    leader, last = _leader(game, rounds), next((seat for seat in earlier if seat is not None), None)
    return leader if last not in (None, leader) else None


def _leader(game: Game, rounds: int) -> int | None:
    totals = {seat: Scorecard(game.rules, game.cards[seat].fills[:rounds]).total for seat in game.in_play}
    first, *others = (seat for seat in totals if totals[seat] == max(totals.values()))
    return None if others else first
