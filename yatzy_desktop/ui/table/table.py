"""The table's view model: what a press means, and what the felt says."""

from PySide6.QtCore import QObject, Slot

from ...core import Box, Entry, Game
from ...core.dice import DICE_COUNT
from ...play import computer_to_play
from ..board import prompts
from ..board.board import Board
from ..board.overlay import moved_mark
from ..shell.context import Context
from ..shell.view_model import ViewModel, child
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
    board = child("board_view")
    coach = child("coach_view")
    hints = child("hints_view")
    narrator = child("narrator_view")
    pad = child("pad_view")
    result = child("result_view")

    def __init__(self, context: Context, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._play = context.play
        self.guard = RepeatGuard()
        self.stage = stage = Stage(context, self)
        self.board_view = Board(stage.game, self, stage.overlay)
        stage.changed.connect(self.refresh)
        self.narrator_view = Narrator(context, stage, self.board_view, self)
        self.coach_view = Coach(context, stage, self)
        self.hints_view = FirstHints(context, stage, self)
        self.pad_view = Pad(context, stage, self)
        self.result_view = Result(context, stage, self)
        self._computers = ComputerTurns(context, stage, self)
        self.refresh()

    def refresh(self) -> None:
        game, overlay = self.stage.game, self.stage.overlay
        self.board_view.lay_out(game, overlay)
        detail, urgent = prompts.detail(game, overlay)
        self.show(
            rules=rules_name(game.rules),
            round=prompts.round_text(game),
            headline=prompts.headline(game),
            detail=detail,
            urgent=urgent,
            rolls_left=game.rolls_left,
            can_roll=self._can_roll(game),
            can_hold=self._can_hold(game),
            can_undo=game.can_undo,
            computer=computer_to_play(game),
            pad=game.is_pad,
            over=game.is_over,
        )

    @Slot(bool)
    def roll(self, pointer: bool) -> None:
        """The Roll button or Space. While something is being shown, it only hurries that on."""
        if self.guard.repeats("roll", pointer=pointer) or self._hurry():
            return
        game = self.stage.game
        if self._can_roll(game) and not self.coach_view.objects_to(None):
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
        """Hold or release the die that lies in a slot, 0 to 4 from the left."""
        position = self.board_view.dice_model.position_at(slot)
        self._interrupt()
        game = self.stage.game
        if self._can_hold(game):
            self._play.move(game.hold(game.held ^ {position}))

    @Slot(int, str)
    def click(self, seat: int, box: str) -> None:
        if self.guard.repeats(f"{seat} {box}", pointer=True) or self._hurry():
            return
        game = self.stage.game
        if seat == game.turn and box in game.options:
            self._fill(Box(box))
        elif game.is_pad:
            self.pad_view.choose(seat, Box(box))

    @Slot(int)
    def moveMark(self, step: int) -> None:
        self._interrupt()
        game = self.stage.game
        boxes = list(game.options or (game.card.open_boxes if game.is_pad else ()))
        if boxes and self.stage.person_to_play:
            self.stage.draw(marked=moved_mark(boxes, self.stage.overlay.marked, step), armed=False)
            self.narrator_view.read_mark()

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
                self.pad_view.choose(game.turn, box)

    @Slot(int)
    def playAdvice(self, row: int) -> None:
        if not self.guard.repeats("advice", pointer=True) and (box := self.coach_view.play(row)):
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
            self.narrator_view.read_mark()
        elif not self.coach_view.objects_to(box):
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
            and len(game.held) < DICE_COUNT
        )

    def _can_hold(self, game: Game) -> bool:
        return self.stage.person_to_play and not game.is_pad and bool(game.dice) and game.rolls_left > 0
