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
from .race import score_to_beat

if TYPE_CHECKING:
    from ...solver import Goal


class Aim(ViewModel):
    """With rivals or in a race the goal follows from that. Alone, a game that has begun keeps its own."""

    free = shown(bool)  # the player chooses the goal, having neither rivals nor a race
    # For the dialog in which it is chosen
    kind = shown(str)
    target = shown(int)
    best_score = shown(int)  # 0 while there is none

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._basis: object = None  # what `_wanted` was worked out from, which takes a look in the library
        self._wanted: Goal = "points"
        self._free = False
        context.navigator.changed.connect(self._look_again)

    @property
    def goal(self) -> Goal:
        game = self._context.play.game
        return game.goal if self._free and game.events and game.goal is not None else self._wanted

    def refresh(self) -> None:
        game, settings = self._context.play.game, self._context.settings.now
        if game.is_over:
            return
        names = [player.name for player in game.players]
        basis = game.id, names, settings.coach_goal, settings.solo_goal, settings.solo_target
        if basis != self._basis:
            self._basis, self._wanted = basis, self._goal_for(game)
        goal = self.goal
        if game.events:
            self._context.play.aim(goal)
        own_kind = "points" if isinstance(goal, str) else "number"
        self.show(
            free=self._free,
            kind=settings.solo_goal if goal == self._wanted else own_kind,
            target=settings.solo_target if isinstance(goal, str) or goal == self._wanted else goal,
        )

    @Slot()
    def lookUpBest(self) -> None:
        self.show(best_score=self._best_score(self._context.play.game) or 0)

    @Slot(str, int)
    def choose(self, kind: str, target: int) -> None:
        """For this game, and for those to come."""
        self._context.play.aim(self._solo_goal(self._context.play.game, kind, target))
        self._context.settings.update(solo_goal=kind, solo_target=target)
        self.refresh()

    def _goal_for(self, game: Game) -> Goal:
        settings, is_alone = self._context.settings.now, len(game.players) == 1
        to_beat = score_to_beat(self._context, game) if is_alone else None
        self._free = is_alone and to_beat is None
        if self._free:
            return self._solo_goal(game, settings.solo_goal, settings.solo_target)
        return settings.coach_goal if to_beat is None or settings.coach_goal == "points" else to_beat + 1

    def _solo_goal(self, game: Game, kind: str, target: int) -> Goal:
        if kind == "best" and (best := self._best_score(game)) is not None:
            return best + 1
        return target if kind == "number" else "points"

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
        if self._context.navigator.view is None:
            self._basis = None
