"""The coach at the table: when it speaks, and what a click on its advice does."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Slot

from ...core import Box, Game
from ...core.dice import positions_of
from ..board.coaching.remarks import Remarks, Verdict
from ..board.overlay import Advice
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import translate
from .stage import Stage

if TYPE_CHECKING:
    from ...solver import Strategy
    from ..board.coaching.counsel import Counsel

_AFTER_FIRST_FRAME_MS = 300


class Coach(ViewModel):
    available = shown(bool)
    always = shown(bool)
    open = shown(bool)
    waiting = shown(bool)
    warning = shown(bool)
    remarks = shown(Remarks)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self._stage = stage
        self._counsel: Counsel | None = None
        self._asked: object = None  # the turn in which advice was asked for
        self._objection: tuple[object, str] = (None, "")  # the move objected to, and why
        self._is_open = False
        self._awake = False  # no solver is loaded before the window is up
        stage.settled.connect(self.refresh)
        self.show(remarks=Remarks(self))
        alarm = QTimer(self, singleShot=True)
        alarm.timeout.connect(self._wake)
        alarm.start(_AFTER_FIRST_FRAME_MS)
        self.refresh()

    @Slot()
    def ask(self) -> None:
        """Open the advice, or put it away again."""
        if self._context.settings.now.coach == "off":
            self._context.notices.tell(translate("Coach", "The coach is turned off in Preferences."))
        elif self._stage.person_to_play:
            self._stage.land()
            self._asked = None if self._is_open else self._turn(self._stage.game)
            self._objection, self._counsel = (None, ""), None
            self._wake()

    def play(self, row: int) -> Box | None:
        """Play a row that holds dice. For a row that fills a box, return that box."""
        if not self._counsel:
            return None
        choice, game = self._counsel.choices[row], self._stage.game
        if choice.box:
            self._objection = (self._move(game, choice.box), "")  # the coach does not object to its own list
        elif game.is_pad:
            self._stage.enter(choice.keep or (), game.rolls_left - 1)
        else:
            self._context.play.roll(positions_of(choice.keep or (), game.dice, game.held))
        return choice.box

    def objects_to(self, box: Box | None) -> bool:
        """Speak up, once, against a costly score in `box`, or else against rolling with the dice held."""
        game, settings = self._stage.game, self._context.settings.now
        if not settings.warn_mistakes or settings.coach == "off" or not game.dice or game.is_pad:
            return False
        strategy = self._context.strategies.get(game.rules)
        if strategy is None or self._objection[0] == self._move(game, box):
            return False
        from ..board.coaching.counsel import objection

        if text := objection(strategy, game, box):
            self._objection = (self._move(game, box), text)
            self._context.play.assist(game.turn)
            self._wake()
            self._context.notices.announce(text)
        return bool(text)

    def refresh(self) -> None:
        game, settings, stage = self._stage.game, self._context.settings.now, self._stage
        available = settings.coach != "off" and not game.is_over
        warning = self._objection[1] if self._objection[0] in self._moves_now(game) else ""
        self._is_open = wanted = available and (
            settings.coach == "always" or self._asked == self._turn(game) or bool(warning)
        )
        advising = wanted and stage.person_to_play and bool(game.dice) and not stage.overlay.tumbling
        odds = (
            settings.show_win_chances and len(game.players) > 1 and not (game.is_over or settings.hide_totals)
        )
        needed = wanted or odds or (available and settings.warn_mistakes)
        strategy = self._context.strategies.get(game.rules, self.refresh) if needed and self._awake else None

        spoken_before = self._counsel.verdict if self._counsel else None
        if strategy and advising and not game.player.assisted:
            QTimer.singleShot(0, self, lambda: self._context.play.assist(game.turn))
            advising = False
        self._counsel = self._consult(strategy, game) if strategy and advising else None
        self.show(
            available=available,
            always=settings.coach == "always",
            open=wanted,
            waiting=self._awake and strategy is None and wanted,
            warning=bool(warning),
        )
        said = self._counsel.verdict if self._counsel else Verdict()
        self.remarks.say(replace(said, reason=warning or said.reason))
        marks = self._counsel.marks if self._counsel else Advice()
        if odds and strategy:
            marks = replace(marks, win_chances=self._win_chances(strategy, game))
        stage.draw(advice=marks)
        if self._counsel and said != spoken_before:
            self._context.notices.announce(f"{said.rows[0].spoken}. {said.reason}")

    @Slot()
    def _wake(self) -> None:
        self._awake = True
        self.refresh()

    def _consult(self, strategy: Strategy, game: Game) -> Counsel:
        from ..board.coaching.counsel import counsel

        return counsel(strategy, game, holdable=not game.is_pad)

    def _win_chances(self, strategy: Strategy, game: Game) -> list[float]:
        from ...solver import win_chances

        if self._stage.overlay.tumbling:  # dice in the air give nothing away
            game = game.replay(game.events[:-1])
        return win_chances(strategy, game.cards, game.turn, game.dice, game.rolls_left)

    def _move(self, game: Game, box: Box | None) -> object:
        return game.id, len(game.events), box or game.held

    def _moves_now(self, game: Game) -> list[object]:
        return [self._move(game, box) for box in (None, *game.options)]

    def _turn(self, game: Game) -> object:
        return game.id, game.cards
