"""The table's view model: what a press means, and what the felt says."""

from PySide6.QtCore import QObject, Slot

from ...computers import computer_to_play
from ...core import Box, Position
from ...core.moments import nothing_to_gain
from ..board import prompts
from ..board.board import Board
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import rules_name, translate
from .coach import Coach
from .computer_turns import ComputerTurns
from .deeds import last_deed
from .first_hints import FirstHints
from .narrator import Narrator
from .pad import Pad
from .pencil import Pencil
from .race import Race
from .recent_turns import RecentTurns
from .repeat_guard import RepeatGuard
from .result import Result
from .seats import Seats
from .stage import Stage


class Table(ViewModel):
    board = shown(Board)
    coach = shown(Coach)
    hints = shown(FirstHints)
    narrator = shown(Narrator)
    pencil = shown(Pencil)
    race = shown(Race)
    recent = shown(RecentTurns)
    result = shown(Result)
    score_pad = shown(Pad)
    seats = shown(Seats)

    rules = shown(str)
    round = shown(str)
    headline = shown(str)
    detail = shown(str)
    urgent = shown(bool)
    colour = shown(int)  # of whoever the headline speaks to
    token = shown(str)
    remark = shown(str)
    asking = shown(str)  # which dialog is open: Pad, Seat, Join or Copy
    dice_count = shown(int)
    rolls_per_turn = shown(int)
    rolls_left = shown(int)  # saved rolls included
    saved_rolls = shown(int)
    saves_rolls = shown(bool)
    can_roll = shown(bool)
    roll_urged = shown(bool)
    can_hold = shown(bool)
    can_undo = shown(bool)
    can_redo = shown(bool)
    undo_text = shown(str)
    computer = shown(bool)
    moving = shown(bool)  # a score has been picked up
    on_pad = shown(bool)
    over = shown(bool)

    def __init__(self, context: Context, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._play = context.play
        self.guard = RepeatGuard()
        self.stage = stage = Stage(context, self)
        self.show(board=Board(stage.position, self, stage.overlay, context.looks))
        stage.changed.connect(self.refresh)
        self.show(narrator=Narrator(context, stage, self.board, self))
        self.show(coach=Coach(context, stage, self), score_pad=Pad(context, stage, self))
        self.show(
            hints=FirstHints(context, stage, self),
            pencil=Pencil(context, stage, self.guard, self.coach, self.score_pad, self),
            race=Race(context, stage, self),
            recent=RecentTurns(context, stage, self),
            result=Result(context, stage, self),
            seats=Seats(context, stage, self),
        )
        self.pencil.pointed.connect(self.narrator.read_box)
        self.result.cued.connect(self.narrator.cued)
        self._computers = ComputerTurns(context, stage, self)
        self.refresh()

    def refresh(self) -> None:
        position, overlay, person = self.stage.position, self.stage.overlay, self.stage.person_to_play
        person = person and not overlay.mending
        self.board.lay_out(position, overlay)
        seat, headline = prompts.addressed(position, overlay)
        detail, urgent = prompts.detail(position, overlay)
        self.show(
            rules=rules_name(position.rules),
            round=prompts.round_text(position),
            headline=headline,
            detail=detail,
            urgent=urgent,
            colour=self.board.looks[seat].colour,
            token="" if position.is_over and not overlay.mending else self.board.looks[seat].token,
            remark=overlay.remark,
            asking=overlay.asking,
            dice_count=position.rules.dice_count,
            rolls_per_turn=position.rules.rolls,
            rolls_left=position.rolls_left,
            saved_rolls=prompts.savings(position),
            saves_rolls=position.rules.saved_rolls,
            can_roll=person and position.can_roll,
            roll_urged=person and _is_roll_urged(position, overlay.tumbling),
            can_hold=person and position.can_hold,
            can_undo=self._play.undoable is not None,
            can_redo=self._play.can_redo,
            undo_text=last_deed(self._play),
            computer=computer_to_play(position),
            moving=overlay.mending is not None,
            on_pad=position.is_pad,
            over=position.is_over,
        )

    @Slot(bool)
    def roll(self, pointer: bool) -> None:
        """The Roll button or Space. It cancels instead while a score is moved, and hurries an animation."""
        if self.guard.repeats("roll", pointer=pointer):
            return
        if self.stage.overlay.mending:
            self.pencil.putDown()
            self.guard.rest()
        elif not self._hurry():
            self._roll()

    def _roll(self) -> None:
        if not self.stage.game.can_roll:
            self.stage.remark(prompts.why_no_roll(self.stage.game))
        elif not self.coach.objects_to(None):
            self._play.roll()

    @Slot()
    def hurry(self) -> None:
        """A click on nothing in particular."""
        if self.stage.overlay.mending:
            self.pencil.putDown()
        elif not self.guard.repeats("felt", pointer=True):
            self._hurry()

    @Slot()
    def land(self) -> None:
        self.stage.land()

    @Slot(int)
    def digit(self, number: int) -> None:
        if self.stage.game.is_pad:
            self.score_pad.type(number)
        elif self.stage.overlay.remark == _which_face():
            self.holdFace(number)
        else:
            self.toggle(number - 1)

    @Slot(int)
    def toggle(self, slot: int) -> None:
        """Hold or release the die that lies in a slot, counted from 0 at the left."""
        game = self.stage.game
        # Where it lies now, before landing can sort the dice.
        positions = {self.board.dice.position_at(slot)} if 0 <= slot < game.rules.dice_count else set()
        missing = translate("Table", "The keys 1 to {last} hold the dice.")
        self._toggle(positions, missing.format(last=game.rules.dice_count))

    @Slot()
    def askFace(self) -> None:
        game = self.stage.game
        self.stage.remark(
            _which_face() if self.stage.person_to_play and game.can_hold else prompts.why_no_hold(game)
        )

    @Slot(int)
    def holdFace(self, face: int) -> None:
        """Hold every die with this face, or release them if they are all held."""
        positions = {position for position, shown in enumerate(self.stage.game.dice) if shown == face}
        self._toggle(positions, translate("Table", "No die shows {face}.").format(face=face))

    @Slot(int, str)
    def click(self, seat: int, box: str) -> None:
        game = self.stage.game
        on_a_score = seat < len(game.cards) and box in game.cards[seat].scores
        repeated = self.guard.repeats(f"{seat} {box}", pointer=True)
        if not repeated and (on_a_score or self.stage.overlay.mending or not self._hurry()):
            self.pencil.use(seat, Box(box))
            if self.stage.game.cards != game.cards:
                self.guard.rest()

    @Slot(int)
    def playAdvice(self, row: int) -> None:
        if not self.guard.repeats("advice", pointer=True) and (box := self.coach.play(row)):
            self.pencil.fill(box)

    @Slot()
    def undo(self) -> None:
        self.guard.forget()
        if deed := last_deed(self._play):
            self.stage.perform(
                self._play.undo, lambda: translate("Table", "Undone: {deed}").format(deed=deed)
            )
        elif self._play.only_shown:
            self.stage.remark(prompts.why_not_reopened())
        elif any(not turn.by_computer for turn in self._play.game.turns):
            text = translate("Table", "A roll cannot be taken back. To move a score, click it or press C.")
            self.stage.remark(text)
        elif self._play.game.last_act >= 0:
            self.stage.remark(translate("Table", "A roll cannot be taken back."))
        else:
            self.stage.remark(translate("Table", "There is nothing to undo yet."))

    @Slot()
    def redo(self) -> None:
        self.guard.forget()
        if self._play.can_redo:
            text = translate("Table", "Done again: {deed}")
            self.stage.perform(self._play.redo, lambda: text.format(deed=last_deed(self._play)))
        else:
            self.stage.remark(translate("Table", "There is nothing to redo."))

    @Slot()
    def dismiss(self) -> None:
        """Close the dialog."""
        if self.stage.overlay.asking:
            self.stage.draw(asking="", remark="")

    @Slot()
    def replayCopy(self) -> None:
        self._play.replay_older_copy()

    def _toggle(self, positions: set[int], missing: str) -> None:
        self.guard.forget()
        game, person = self.stage.game, self.stage.person_to_play
        if self.stage.overlay.mending:
            self.stage.remark(translate("Table", "Choose another box for these dice, or cancel."))
            return
        if person and game.can_hold and positions:
            held = game.held - positions if positions <= game.held else game.held | positions
            self.stage.land(lambda: self._play.hold(held))
            return
        if person:
            self.stage.land()
        self.stage.remark(missing if person and game.can_hold else prompts.why_no_hold(game))

    def _hurry(self) -> bool:
        """Finish what is being shown, and say whether there was anything."""
        if computer_to_play(self.stage.game):
            self._computers.skip()
        elif self.stage.overlay.tumbling:
            self.stage.land()
        else:
            return False
        return True


def _is_roll_urged(position: Position, tumbling: bool) -> bool:
    """Spending a saved roll is a choice, and so is rolling dice that cannot get better."""
    own_rolls = position.rolls_left - prompts.savings(position)
    return position.can_roll and own_rolls > 0 and (tumbling or not nothing_to_gain(position))


def _which_face() -> str:
    return translate("Table", "Hold all the dice with which face? Press its number.")
