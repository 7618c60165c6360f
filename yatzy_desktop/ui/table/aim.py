"""What the game on the table is played for. It is recorded with the game, since the review judges by it."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot

from ...core import Game
from ...store import StoreError
from ..shell.context import Context
from ..shell.jobs import importing
from ..shell.view_model import ViewModel, shown

if TYPE_CHECKING:
    from ...solver import Goal


class Aim(ViewModel):
    """A game that has begun keeps its goal, unless the preference or the company changes meanwhile."""

    free = shown(bool)  # the player chooses the goal, having neither rivals nor a race
    best_score = shown(int)  # 0 while there is none

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._asked: tuple[str | None, object] = None, None  # the game, and what its goal was worked out from
        self._wanted: Goal = "points"
        self._stale = False
        context.navigator.changed.connect(self._look_again)

    @property
    def goal(self) -> Goal:
        game = self._context.play.game
        return self._wanted if game.goal is None or not game.events else game.goal

    def refresh(self) -> None:
        game, settings = self._context.play.game, self._context.settings.now
        basis = (
            game.players[0].name,
            len(game.players),
            settings.coach_goal,
            settings.solo_goal,
            settings.solo_target,
        )
        if game.is_over:
            return
        changed = False
        if self._stale or self._asked != (game.id, basis):
            was, self._wanted = self._wanted, self._goal_for(game)
            changed = self._asked[0] == game.id and was != self._wanted
            self._asked, self._stale = (game.id, basis), False
        if game.events and (changed or game.goal is None):
            self._context.play.aim(self._wanted)

    @Slot()
    def lookUpBest(self) -> None:
        """For the dialog that offers the best score as a goal."""
        self.show(best_score=self._best_score(self._context.play.game) or 0)

    def _goal_for(self, game: Game) -> Goal:
        settings, to_beat = self._context.settings.now, None
        self.show(free=len(game.players) == 1 and to_beat is None)
        if len(game.players) > 1:
            return settings.coach_goal
        if to_beat is not None:
            return "points" if settings.coach_goal == "points" else to_beat + 1
        if settings.solo_goal == "best" and (best := self._best_score(game)) is not None:
            return best + 1
        return settings.solo_target if settings.solo_goal == "number" else "points"

    def _best_score(self, game: Game) -> int | None:
        with importing:
            from ...store.library.statistics import figures
        with suppress(StoreError):  # an unreadable library has its own warning
            library = self._context.library
            person = library.people.named(game.people[0].name, game.people[0].computer)
            if person and (found := figures(library, person.id, game.rules)):
                return found.best
        return None

    @Slot()
    def _look_again(self) -> None:
        """A page may have taken in a friend's game, or forgotten one."""
        self._stale = self._context.navigator.view is None
