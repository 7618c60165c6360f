"""The table's view model: what a press means, and what the felt says."""

from PySide6.QtCore import QObject, Slot

from ...core import Box, Entry, Game
from ...play import computer_to_play
from ..board import prompts
from ..board.board import Board
from ..board.overlay import moved_mark
from ..shell.context import Context
from ..shell.view_model import ViewModel, child, shown
from ..text.words import rules_name
from .coach import Coach
from .computer_turns import ComputerTurns
from .first_hints import FirstHints
from .narrator import Narrator
from .pad import Pad
from .repeat_guard import RepeatGuard
from .result import Result
from .stage import Stage


class Table(ViewModel):
    board = shown(Board)
    coach = shown(Coach)
    hints = shown(FirstHints)
    narrator = shown(Narrator)
    pad = child("score_pad")
    score_pad = shown(Pad)
    result = shown(Result)

    rules = shown(str)
    round = shown(str)
    headline = shown(str)
    detail = shown(str)
    urgent = shown(bool)
    dice_count = shown(int)
    rolls_per_turn = shown(int)
    rolls_left = shown(int)  # saved rolls included
    can_roll = shown(bool)
    can_hold = shown(bool)
    can_undo = shown(bool)
    computer = shown(bool)
    on_pad = shown(bool)
    over = shown(bool)

    def __init__(self, context: Context, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._play = context.play
        self.guard = RepeatGuard()
        self.stage = stage = Stage(context, self)
        self.show(board=Board(stage.game, self, stage.overlay))
        stage.changed.connect(self.refresh)
        self.show(
            narrator=Narrator(context, stage, self.board, self),
            coach=Coach(context, stage, self),
            hints=FirstHints(context, stage, self),
            score_pad=Pad(context, stage, self),
            result=Result(context, stage, self),
        )
        self.narrator_view = self.narrator
        self._computers = ComputerTurns(context, stage, self)
        self.refresh()

    def refresh(self) -> None:
        game, overlay = self.stage.game, self.stage.overlay
        self.board.lay_out(game, overlay)
        detail, urgent = prompts.detail(game, overlay)
        self.show(
            rules=rules_name(game.rules),
            round=prompts.round_text(game),
            headline=prompts.headline(game),
            detail=detail,
            urgent=urgent,
            dice_count=game.rules.dice_count,
            rolls_per_turn=game.rules.rolls,
            rolls_left=game.rolls_left,
            can_roll=self._can_roll(game),
            can_hold=self._can_hold(game),
            can_undo=game.can_undo,
            computer=computer_to_play(game),
            pad=game.is_pad,
            on_pad=game.is_pad,
            over=game.is_over,
        )

    @Slot(bool)
    def roll(self, pointer: bool) -> None:
        """The Roll button or Space. While something is being shown, it only hurries that on."""
        if self.guard.repeats("roll", pointer=pointer) or self._hurry():
            return
        game = self.stage.game
        if self._can_roll(game) and not self.coach.objects_to(None):
            self._play.move(self._play.game.roll())

    @Slot()
    def hurry(self) -> None:
        """A click on nothing in particular."""
        if not self.guard.repeats("felt", pointer=True):
            self._hurry()

    @Slot()
    def land(self) -> None:
        self.stage.land()

    @Slot(int)
    def toggle(self, slot: int) -> None:
        """Hold or release the die that lies in a slot, counted from 0 at the left."""
        self._interrupt()
        game = self.stage.game
        if self._can_hold(game) and slot < len(game.dice):
            self._play.move(game.hold(game.held ^ {self.board.dice.position_at(slot)}))

    @Slot(int, str)
    def click(self, seat: int, box: str) -> None:
        if self.guard.repeats(f"{seat} {box}", pointer=True) or self._hurry():
            return
        game = self.stage.game
        if seat == game.turn and box in game.options:
            self._fill(Box(box))
        elif game.is_pad:
            self.score_pad.choose(seat, Box(box))

    @Slot(int)
    def moveMark(self, step: int) -> None:
        self._interrupt()
        game = self.stage.game
        boxes = list(game.options or (game.card.open_boxes if game.is_pad else ()))
        if boxes and self.stage.person_to_play:
            self.stage.draw(marked=moved_mark(boxes, self.stage.overlay.marked, step), armed=False)
            self.narrator.read_mark()

    @Slot()
    def clearMark(self) -> None:
        if self.stage.person_to_play:
            self.stage.draw(marked=None, armed=False)

    @Slot()
    def fillMarked(self) -> None:
        self._interrupt()
        box, game = self.stage.overlay.marked, self.stage.game
        if box and self.stage.person_to_play:
            if game.dice:
                self._fill(box)
            else:
                self.score_pad.choose(game.turn, box)

    @Slot(int)
    def playAdvice(self, row: int) -> None:
        if not self.guard.repeats("advice", pointer=True) and (box := self.coach.play(row)):
            self._fill(box)

    @Slot()
    def undo(self) -> None:
        self.guard.forget()
        if self._play.game.can_undo:
            self._play.move(self._play.game.undo())

    def _fill(self, box: Box) -> None:
        overlay = self.stage.overlay
        if not self.stage.game.options[box] and not (overlay.marked is box and overlay.armed):
            self.stage.draw(marked=box, armed=True)
            self.narrator.read_mark()
        elif not self.coach.objects_to(box):
            game = self._play.game
            self._play.move(game.apply(Entry(box, overlay.entered)) if game.is_pad else game.score(box))

    def _interrupt(self) -> None:
        self.guard.forget()
        if self.stage.person_to_play:
            self.stage.land()

    def _hurry(self) -> bool:
        """Finish what is being shown, and say whether there was anything."""
        if computer_to_play(self.stage.game):
            self._computers.skip()
        elif self.stage.overlay.tumbling:
            self.stage.land()
        else:
            return False
        return True

    def _can_roll(self, game: Game) -> bool:
        return (
            self.stage.person_to_play
            and not game.is_pad
            and game.rolls_left > 0
            and len(game.held) < game.rules.dice_count
        )

    def _can_hold(self, game: Game) -> bool:
        return self.stage.person_to_play and not game.is_pad and bool(game.dice) and game.rolls_left > 0
