"""The position on show, which the table's parts share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal, SignalInstance, Slot

from ...computers import computer_to_play
from ...core import Game, Position, Roll, YatzyError
from ...core.dice import Dice
from ...core.events import Event
from ..board.overlay import Overlay
from ..shell.context import Context
from ..text.words import error_text


def new_events(before: Game, after: Game) -> tuple[Event, ...]:
    """What was played to get from one game to the other; nothing for an undo or another game."""
    known = len(before.events)
    return after.events[known:] if before.id == after.id and after.events[:known] == before.events else ()


def _saved_rolls(game: Game) -> int:
    """Unless the players say otherwise, a turn on the pad uses its own rolls and no saved ones."""
    return game.saved_rolls[game.turn]


class Stage(QObject):
    """The game in hand with what is not saved: tumbling dice, the mark, and dice typed on a pad."""

    settled = Signal()  # the position is new, or is now to be seen
    marked = Signal()  # the mark is on another box
    changed = Signal()  # anything at all: once for a key, after `settled` and `marked` have been heard
    moved = Signal(object, object)  # the game before and after, once it is laid out
    landed = Signal()

    def __init__(self, context: Context, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self.overlay = self._fresh_overlay()
        self.entered_rolls_left = _saved_rolls(self.game)
        self.told = ""  # the remark that came with the latest move
        self._gathering = False
        self._telling: Callable[[], str] = str
        self._drawing: dict[str, Any] | None = None  # None unless `perform` is at work
        context.play.watchers.append(self._follow)
        context.settings.changed.connect(self._follow_settings)

    @property
    def game(self) -> Game:
        return self._context.play.game

    @property
    def position(self) -> Position:
        """What is on show: the game, or a pad's position with the entered dice once they are all there."""
        game, dice = self.game, self.overlay.entered
        if len(dice) < game.rules.dice_count:
            return game
        return replace(game.position, dice=dice, rolls_left=max(0, self.entered_rolls_left))

    @property
    def person_to_play(self) -> bool:
        return not self.game.is_over and not computer_to_play(self.game)

    def perform(self, command: Callable[[], object], telling: Callable[[], str] = str, **drawn: Any) -> bool:
        """Give Play a command. The table says what `telling` does afterwards, or why it was refused."""
        self._telling, self._drawing = telling, drawn
        try:
            command()
        except YatzyError as refusal:
            self.remark(error_text(refusal))
            return False
        finally:
            self._telling, self._drawing = str, None
        return True

    def remark(self, text: str, **changes: Any) -> None:
        self.draw(remark=text, **changes)
        self._context.notices.announce(text)

    def draw(self, **changes: Any) -> None:
        before, self.overlay = self.overlay, replace(self.overlay, **changes)
        if before != self.overlay and not self._gathering:
            self._publish(self.marked if before.marked is not self.overlay.marked else None)

    def enter(self, dice: Dice, rolls_left: int, typed: str | None = None) -> None:
        self.entered_rolls_left = rolls_left
        typed = "".join(map(str, dice)) if typed is None else typed
        self.overlay = replace(self.overlay, entered=dice, typed=typed, armed=False, remark="")
        self._publish(self.settled)

    def land(self, and_then: Callable[[], object] | None = None) -> None:
        """Stop the dice. `and_then` is a move to make first, so that the table is laid out once for both."""
        tumbled, self.overlay = self.overlay.tumbling, replace(self.overlay, tumbling=False)
        if and_then:
            and_then()
        elif tumbled:
            self._publish(self.settled)
        if tumbled:
            self.landed.emit()

    def _publish(self, news: SignalInstance | None) -> None:
        """Tell the news, and lay out once, however many of its listeners draw something in answer."""
        if news is not None:
            self._gathering = True
            news.emit()
            self._gathering = False
        self.changed.emit()

    def _fresh_overlay(self) -> Overlay:
        settings = self._context.settings.now
        return Overlay(sort_dice=settings.sort_dice, hide_totals=settings.hide_totals)

    @Slot()
    def _follow_settings(self) -> None:
        fresh = self._fresh_overlay()
        self.overlay = replace(self.overlay, sort_dice=fresh.sort_dice, hide_totals=fresh.hide_totals)
        self._publish(self.settled)

    def _follow(self, before: Game, after: Game) -> None:
        played, old = new_events(before, after), self.overlay
        rolled = bool(played) and isinstance(played[-1], Roll)
        if old.tumbling and (rolled or before.held != after.held):
            # A move from a phone need not wait for the dice here, so the throw ends before the move is shown.
            self.draw(tumbling=False)
        if (before.id, before.events) != (after.id, after.events):
            self.entered_rolls_left = _saved_rolls(after)
            tumbling = rolled and not self._context.settings.still
            self.overlay = replace(self._fresh_overlay(), tumbling=tumbling)
        elif before.held != after.held:
            self.overlay = replace(self.overlay, armed=False, remark="", mending=None, cursor=None)
        if played and self._drawing is None:
            # A move made elsewhere leaves alone what is being typed or answered here.
            cursor = old.cursor if after.is_pad else None
            self.overlay = replace(
                self.overlay, asking=old.asking, typed=old.typed, entered=old.entered, cursor=cursor
            )
        if before.id == after.id and computer_to_play(before) and computer_to_play(after):
            # The computers' moves take nothing away from someone who is reading.
            self.overlay = replace(
                self.overlay, remark=old.remark, cursor=None if old.mending else old.cursor
            )
        self.told, self._telling = self._telling(), str
        self.overlay = replace(self.overlay, remark=self.told or self.overlay.remark, **self._drawing or {})
        if self._context.play.older_copy:
            self.overlay = replace(self.overlay, asking="Copy")
        landed = rolled and not self.overlay.tumbling
        self._publish(self.settled)
        self.moved.emit(before, after)
        if landed:
            self.landed.emit()
