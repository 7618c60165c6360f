"""A challenge at the table: its name, and the friends who played the same dice."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot

from ...core import Game, Origin
from ...store import StoreError
from ..shell.context import Context
from ..shell.jobs import load
from ..shell.view_model import ViewModel, shown
from .stage import Stage

if TYPE_CHECKING:
    from .race_course import RaceCourse

_CHALLENGES = (Origin.CHALLENGE, Origin.REPLAYED)


class Race(ViewModel):
    """Nothing of a race is stored but the friend's game: any game with its dice races it.

    Most games are no challenge, so all else is in `RaceCourse`, which is loaded for the first that is.
    """

    active = shown(bool)
    decided = shown(bool)
    course = shown("RaceCourse")

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context, self._stage = context, stage
        self._course: RaceCourse | None = None
        self._game_id: str | None = None
        self._friends: list[Game] = []
        stage.settled.connect(self.refresh)
        context.navigator.changed.connect(self._look_again)
        self.refresh()

    def refresh(self) -> None:
        game = self._context.play.game
        if game.id != self._game_id:
            self._game_id, self._friends = game.id, self._friends_with(game)
        active = bool(self._friends) or game.origin in _CHALLENGES
        if active and not self._course:
            self._course = load("ui.table.race_course").RaceCourse(self._context, self._stage, self)
        if self._course:
            self._course.follow(self._friends if active else None)
        decided = bool(self._friends) and game.is_over and len(game.players) == 1
        self.show(course=self._course, active=active, decided=decided)

    @Slot()
    def _look_again(self) -> None:
        """A page may have taken in a friend's game, or forgotten one."""
        if not self._context.navigator.view:
            self._game_id = None
            self.refresh()

    def _friends_with(self, game: Game) -> list[Game]:
        """The best first."""
        friends = []
        if game.origin in (*_CHALLENGES, Origin.PLAYED):
            with suppress(StoreError):  # an unreadable library has its own warning
                friends = self._context.library.finished_games(origin=Origin.FRIEND, seed=game.seed)
        same = (other for other in friends if (other.rules, other.dice_seat) == (game.rules, game.dice_seat))
        return sorted(same, key=lambda other: -other.cards[0].total)
