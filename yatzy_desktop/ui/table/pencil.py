"""The card under the pointer and the arrow keys: filling a box, reading any other, and moving a score."""

from PySide6.QtCore import QObject, Signal, Slot

from ...core import Box, Game
from ..board import prompts
from ..board.overlay import Mending, Spot, moved_mark
from ..shell.context import Context
from ..shell.view_model import ViewModel
from ..text.words import box_name, points_text, translate
from .coach import Coach
from .deeds import last_deed
from .pad import Pad
from .repeat_guard import RepeatGuard
from .stage import Stage


class Pencil(ViewModel):
    """Up and Down move the mark through the legal boxes. Left and Right free it, as a cursor on any box."""

    pointed = Signal(int, str, bool)  # the cursor's seat and box, and whether the seat is new

    def __init__(
        self, context: Context, stage: Stage, guard: RepeatGuard, coach: Coach, pad: Pad, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._play, self._say = context.play, context.notices.announce
        self._stage, self._guard, self._coach, self._pad = stage, guard, coach, pad

    @Slot(int)
    def moveMark(self, step: int) -> None:
        stage = self._stage
        self._interrupt()
        position, overlay = stage.position, stage.overlay
        boxes = list(position.options or (position.card.open_boxes if position.is_pad else ()))
        if overlay.cursor:
            seat, box = overlay.cursor
            allowed = (
                (overlay.mending.box, *overlay.mending.offers) if overlay.mending else position.rules.boxes
            )
            self._point(
                seat, moved_mark([each for each in position.rules.boxes if each in allowed], box, step)
            )
        elif boxes and stage.person_to_play:
            box = moved_mark(boxes, overlay.marked, step)
            stage.draw(marked=box, armed=False, remark="")
            name = box_name(box, position.rules)
            self._say(f"{name}: {points_text(position.options[box])}" if position.options else name)
        else:
            stage.remark(prompts.why_not_now(position) or translate("Table", "Roll the dice first."))

    @Slot(int)
    def moveAcross(self, step: int) -> None:
        self._interrupt()
        position, overlay = self._stage.position, self._stage.overlay
        seat, box = overlay.cursor or (position.turn, overlay.marked or position.rules.boxes[0])
        self._stage.draw(mending=None)
        self._point((seat + step) % (len(position.players) + len(overlay.guests)), box)

    @Slot()
    def putDown(self) -> None:
        stage = self._stage
        if stage.overlay.mending:
            self._say(translate("Table", "The score stays where it is."))
        marked = None if stage.person_to_play else stage.overlay.marked
        stage.draw(marked=marked, armed=False, cursor=None, mending=None, remark="")
        if stage.overlay.typed and not stage.position.dice:
            stage.enter((), stage.entered_rolls_left)

    @Slot()
    def useMarked(self) -> None:
        stage = self._stage
        self._interrupt()
        position, overlay = stage.position, stage.overlay
        if overlay.cursor:
            self.use(*overlay.cursor)
        elif overlay.marked and stage.person_to_play:
            self.use(position.turn, overlay.marked)
        elif position.dice or position.is_pad:
            stage.remark(
                prompts.why_not_now(position) or translate("Table", "Choose a box with Up and Down first.")
            )
        else:
            stage.remark(prompts.why_not_now(position) or translate("Table", "Roll the dice first."))

    @Slot()
    def mendLatest(self) -> None:
        game = self._play.game
        turns = [turn for turn in game.turns if not turn.by_computer]
        if not turns:
            self._stage.remark(translate("Table", "No box has been filled yet."))
        elif game.is_pad:
            self._pad.choose(turns[-1].seat, turns[-1].box)
        else:
            self._pick_up(game, turns[-1].seat, turns[-1].box)

    @Slot()
    def eraseMarked(self) -> None:
        position, overlay = self._stage.position, self._stage.overlay
        if not position.is_pad:
            self._stage.remark(
                translate("Table", "A score cannot be erased. To move it, click it or press C.")
            )
        elif overlay.cursor and overlay.cursor.box in position.cards[overlay.cursor.seat].scores:
            self._pad.erase_entry(overlay.cursor)
        else:
            self._stage.remark(translate("Table", "Go to a score with the arrow keys first."))

    def use(self, seat: int, box: Box) -> None:
        """Do what a click on a box means."""
        stage, position = self._stage, self._stage.position
        mending = stage.overlay.mending
        if mending and seat == mending.seat and box not in position.cards[seat].scores:
            stage.perform(
                lambda: self._play.move_score(seat, mending.box, box), lambda: last_deed(self._play)
            )
        elif seat >= len(position.players) or (mending and (seat, box) == (mending.seat, mending.box)):
            self.putDown()
        elif box in position.cards[seat].scores and not position.is_pad:
            self._pick_up(stage.game, seat, box)
        elif mending:
            self.putDown()
        elif seat == position.turn and box in position.options and stage.person_to_play:
            self.fill(box)
        elif position.is_pad:
            self._pad.use(seat, box)
        elif reason := prompts.why_not_now(position):
            stage.remark(reason)
        elif seat != position.turn:
            stage.remark(translate("Table", "It is {name}’s turn.").format(name=position.player.name))
        else:
            stage.remark(
                prompts.restriction_text(position)
                if position.dice
                else translate("Table", "Roll the dice first.")
            )

    def fill(self, box: Box) -> None:
        stage, position = self._stage, self._stage.position
        if not position.options[box] and not (stage.overlay.marked is box and stage.overlay.armed):
            stage.draw(marked=box, armed=True, cursor=None, remark="")
            self._say(prompts.detail(position, stage.overlay)[0])
        elif position.is_pad:
            self._pad.use(position.turn, box)
        elif not self._coach.objects_to(box):
            self._play.score(box)

    def _interrupt(self) -> None:
        self._guard.forget()
        if self._stage.person_to_play:
            self._stage.land()

    def _point(self, seat: int, box: Box) -> None:
        before = self._stage.overlay.cursor
        marked = None if self._stage.person_to_play else self._stage.overlay.marked
        self._stage.draw(cursor=Spot(seat, box), marked=marked, armed=False, remark="")
        self.pointed.emit(seat, box, before is None or before.seat != seat)

    def _pick_up(self, game: Game, seat: int, box: Box) -> None:
        stage = self._stage
        stage.land()
        turn = next(turn for turn in game.turns if (turn.seat, turn.box) == (seat, box))
        if self._play.only_shown:
            stage.remark(prompts.why_not_reopened())
            return
        if turn.by_computer:
            stage.remark(translate("Table", "A computer’s scores stay where they are."), mending=None)
            return
        offers = game.moves_for(seat, box)
        if not offers:
            stage.remark(translate("Table", "No other box on this card may take those dice."), mending=None)
            return
        moved = game.move_score(seat, box, next(iter(offers)))
        assists = moved.players[seat].assisted and not game.players[seat].assisted
        mending = Mending(seat, box, turn.dice, offers, assists)
        stage.draw(mending=mending, cursor=Spot(seat, box), marked=None, armed=False, remark="")
        self._say(f"{prompts.mending_headline(game, mending)}. {prompts.detail(game, stage.overlay)[0]}")
