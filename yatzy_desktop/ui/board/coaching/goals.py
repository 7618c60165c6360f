"""What the coach plays for in a game, by the preferences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....core import Game
from ....store import StoreError
from ...shell.context import Context

if TYPE_CHECKING:
    from ....solver import Goal


def best_score(context: Context, game: Game) -> int | None:
    """That of the person to play, on this card."""
    from ....store.library.statistics import figures

    try:
        player = context.library.player_id(game.player.name)
        found = figures(context.library, player, game.rules)
    except StoreError:
        return None
    return found.best if found else None


def goal_of(context: Context, rivals: bool, best: int | None = None) -> Goal:
    settings = context.settings.now
    if rivals:
        return settings.coach_goal
    if settings.solo_goal == "number":
        return settings.solo_target
    return best + 1 if settings.solo_goal == "best" and best is not None else "points"
