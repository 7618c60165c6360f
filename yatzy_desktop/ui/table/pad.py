"""The score pad: entering real dice or a score, and correcting an entry."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ...core import Box, Entry, IllegalMove, Scorecard
from ...core.dice import FACES
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import box_name, error_text, translate
from .stage import Stage


@dataclass(frozen=True)
class _Question:
    """Which score belongs in a box. `index` is the event being corrected, or the next one."""

    seat: int
    index: int
    box: Box


class Pad(ViewModel):
    entered = shown(int)
    rolls_left = shown(int)
    most_rolls_left = shown(int)
    asking = shown(bool)
    question = shown(object)
    refusal = shown(str)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self._stage = stage
        self._question: _Question | None = None
        stage.moved.connect(self.cancel)
        stage.settled.connect(self.refresh)
        self.show(refusal="")
        self.refresh()

    def refresh(self) -> None:
        self.show(entered=len(self._stage.overlay.entered), rolls_left=self._stage.entered_rolls_left)
        if self._question:
            self.show(question=self._describe(self._question))
        self.show(most_rolls_left=self._stage.game.rules.rolls - 1, asking=self._question is not None)

    @Slot(int)
    def type(self, face: int) -> None:
        """Add a die. One too many starts a new hand."""
        if face in FACES and self._stage.game.is_pad and not self._stage.game.is_over:
            kept = () if self._stage.game.dice else self._stage.overlay.entered
            self._enter((*kept, face))

    @Slot(int)
    def erase(self, position: int) -> None:
        """Remove an entered die; -1 is the last."""
        dice = list(self._stage.overlay.entered)
        if -len(dice) <= position < len(dice):
            del dice[position]
            self._enter(tuple(dice))

    @Slot(int)
    def setRollsLeft(self, rolls_left: int) -> None:
        self._stage.enter(self._stage.overlay.entered, rolls_left)

    def choose(self, seat: int, box: Box) -> None:
        """Ask for the score of a box: an open one of the seat to play, or a filled one to correct."""
        game = self._context.play.game
        filled = list(game.cards[seat].scores)
        if box in filled:
            self._ask(_Question(seat, filled.index(box) * len(game.players) + seat, box))
        elif seat == game.turn:
            self._ask(_Question(seat, len(game.events), box))

    @Slot()
    def correctLatest(self) -> None:
        self.correctEvent(len(self._context.play.game.events) - 1)

    @Slot(int)
    def correctEvent(self, index: int) -> None:
        game = self._context.play.game
        if game.is_pad and 0 <= index < len(game.events):
            turn, seat = divmod(index, len(game.players))
            self._ask(_Question(seat, index, game.cards[seat].fills[turn].box))

    @Slot(str)
    def moveTo(self, box: str) -> None:
        if question := self._question:
            self._ask(_Question(question.seat, question.index, Box(box)))

    @Slot(int, int)
    def answer(self, points: int, five_alike: int) -> None:
        if not (question := self._question):
            return
        game = self._context.play.game
        entry = Entry(question.box, points=points, five_alike=five_alike or None)
        try:
            game = (
                game.correct(question.index, entry)
                if question.index < len(game.events)
                else game.apply(entry)
            )
        except IllegalMove as refusal:
            self.show(refusal=error_text(refusal))
            self._context.notices.announce(error_text(refusal))
        else:
            self._context.play.move(game)

    @Slot()
    def cancel(self) -> None:
        self._ask(None)

    def _enter(self, dice: tuple[int, ...]) -> None:
        self._stage.enter(dice, self._stage.entered_rolls_left)
        self._context.notices.announce(" ".join(map(str, dice)))

    def _ask(self, question: _Question | None) -> None:
        self._question = question
        self.show(refusal="")
        self.refresh()

    def _describe(self, question: _Question) -> dict[str, object]:
        game = self._context.play.game
        turn = question.index // len(game.players)
        now = game.cards[question.seat]
        then = Scorecard(game.rules, now.fills[:turn])
        written = now.fills[turn] if turn < len(now.fills) else None
        boxes = [box for box in then.open_boxes if box not in now.scores or (written and box is written.box)]
        if written:
            title = translate("Pad", "Correct round {round} for {name}")
        else:
            title = translate("Pad", "What did {name} score?")
        return {
            "title": title.format(name=game.players[question.seat].name, round=turn + 1),
            "index": question.index,
            "entries": len(game.events),
            "box": question.box,
            "boxes": [{"value": box, "text": box_name(box, game.rules)} for box in boxes],
            "written": written.points if written and written.box is question.box else -1,
            "scores": list(then.possible_scores(question.box)),
            "five_alike": _five_alike_scores(then, question.box),
        }


def _five_alike_scores(card: Scorecard, box: Box) -> list[dict[str, int]]:
    """Offered where five alike earn what their points alone do not show: an extra bonus."""
    if not card.extra_bonus_armed:
        return []
    return [{"face": face, "points": points} for face, points in card.alike_scores(box).items()]
