"""Handing a position to “Ask the coach”, which finds it in the settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....core import Position
from ....store.question import DraftCard, Question
from ...shell.context import Context

if TYPE_CHECKING:
    from ....solver import Goal


def put_to_coach(context: Context, position: Position, goal: Goal) -> None:
    """The seats that have left stay behind."""
    cards = tuple(
        DraftCard(
            position.players[seat].name,
            {box.value: points for box, points in position.cards[seat].scores.items()},
            sum(fill.extra_bonus for fill in position.cards[seat].fills),
            position.saved_rolls[seat],
            position.players[seat].computer,
        )
        for seat in position.in_play
    )
    turn, held = position.in_play.index(position.turn), tuple(sorted(position.held))
    question = Question(position.rules.key, cards, turn, position.dice, position.rolls_left, goal, held)
    context.settings.update(question=question)
