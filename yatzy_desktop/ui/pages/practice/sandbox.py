"""Any card and any dice, with the coach's advice on them."""

from dataclasses import replace

from PySide6.QtCore import QObject, Slot

from ....core import Box, Game, Scorecard
from ....core.dice import Dice
from ...board.board import Board
from ...board.coaching.counsel import Counsel
from ...board.coaching.remarks import Remarks, Verdict
from ...board.overlay import Overlay, moved_mark
from ...board.prompts import restriction_text
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import box_name, dice_text, rules_name, translate
from .card_draft import drafted, position, scores_for, writable_boxes

_MOST_SAVED = 4


class Sandbox(ViewModel):
    """It takes dice as the score pad does, for qml/table/PadKeys.qml."""

    board = shown(Board)
    rules = shown(RulesForm)
    remarks = shown(Remarks)
    restriction = shown(str)
    waiting = shown(bool)
    rules_name = shown(str)
    entered = shown(int)
    rolls_left = shown(int)
    blank = shown(bool)
    asking = shown(bool)
    question = shown(str)
    scores = shown(list[int])
    written = shown(int)
    most_rolls_left = shown(int)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._card = Scorecard(context.play.game.rules)
        self._dice: Dice = ()
        self._rolls_left = self._card.rules.rolls - 1
        self._marked: Box | None = None
        self._asked: Box | None = None
        form = RulesForm(self._card.rules, self, context)
        self.show(
            rules=form, board=Board(context.play.game, self, looks=context.looks), remarks=Remarks(self)
        )
        self.refresh()

    def refresh(self) -> None:
        card, rules = self._card, self._card.rules
        ready = len(self._dice) == self._card.rules.dice_count and not card.is_full
        name = translate("Practice", "Your card")
        game = position(name, card, self._dice if ready else (), self._rolls_left)
        strategy = self._context.strategies.get(rules, self.refresh) if ready else None
        verdict, overlay = self._instead_of_advice(), Overlay()
        if strategy:
            counsel = Counsel.on(strategy, game, "points")
            verdict, overlay = counsel.verdict(), Overlay(advice=counsel.marks())
        self.board.lay_out(game, replace(overlay, marked=self._marked, entered=self._dice))
        self.rules.refresh()
        if box := self._asked:
            written = card.scores.get(box, -1)
            self.show(question=box_name(box, rules), scores=scores_for(rules, box), written=written)
        self.show(
            restriction=restriction_text(game) if ready else "",
            waiting=ready and not strategy,
            rules_name=rules_name(rules),
            entered=len(self._dice),
            rolls_left=self._rolls_left,
            most_rolls_left=self._most_rolls_left,
            blank=not card.fills,
            asking=self._asked is not None,
        )
        self.remarks.say(verdict)
        self._verdict = verdict

    @Slot(int)
    def type(self, face: int) -> None:
        """Add a die. One too many starts a new hand."""
        self._set_dice((*self._dice[: len(self._dice) % self._card.rules.dice_count], face))

    @Slot(int)
    def erase(self, position: int) -> None:
        """Remove a die; -1 is the last."""
        gone = position if position >= 0 else len(self._dice) - 1
        self._set_dice(tuple(face for place, face in enumerate(self._dice) if place != gone))

    @Slot()
    def roll(self) -> None:
        self._set_dice(Game.new(self._card.rules, ["dice"]).roll().dice)

    @Slot(int)
    def setRollsLeft(self, rolls_left: int) -> None:
        self._rolls_left = rolls_left
        self._advise()

    @Slot(int)
    def moveMark(self, step: int) -> None:
        self._marked = moved_mark(writable_boxes(self._card), self._marked, step)
        self.refresh()
        self._context.notices.announce(box_name(self._marked, self._card.rules))

    @Slot()
    def askMarked(self) -> None:
        if self._marked:
            self.ask(self._marked)

    @Slot(str)
    def ask(self, box: str) -> None:
        """Offer the scores of a box."""
        if box in writable_boxes(self._card):
            self._asked = Box(box)
            self.refresh()
        else:
            self._context.notices.tell(
                translate("Practice", "Forced order: fill the boxes from the top down.")
            )

    @Slot(int)
    def answer(self, points: int) -> None:
        """Write in the box that was asked about; -1 clears it."""
        if box := self._asked:
            self._asked = None
            self._set_card(drafted(self._card.rules, {**self._card.scores, box: points}))

    @Slot()
    def cancel(self) -> None:
        self._asked = None
        self.refresh()

    @Slot()
    def clearCard(self) -> None:
        self._set_card(Scorecard(self._card.rules))

    @Slot()
    def applyRules(self) -> None:
        """Called when the form is closed, so that the rule sets on the way there are never solved."""
        self._set_card(drafted(self.rules.rules, self._card.scores))

    @property
    def _most_rolls_left(self) -> int:
        rules = self._card.rules
        return rules.rolls - 1 + _MOST_SAVED * rules.saved_rolls

    def _set_card(self, card: Scorecard) -> None:
        self._card, self._dice = card, self._dice[: card.rules.dice_count]
        self._rolls_left = min(self._rolls_left, self._most_rolls_left)
        if self._marked not in writable_boxes(card):
            self._marked = None
        self._advise()

    def _set_dice(self, dice: Dice) -> None:
        self._dice = dice
        self._context.notices.announce(dice_text(dice))
        self._advise()

    def _advise(self) -> None:
        self.refresh()
        if self._verdict.rows:
            self._context.notices.announce(self._verdict.spoken)

    def _instead_of_advice(self) -> Verdict:
        if self._card.is_full:
            text = translate("Practice", "The card is full. Click a box and clear it.")
        elif len(self._dice) < self._card.rules.dice_count:
            text = translate(
                "Practice",
                "Click or type the dice to get advice. Click any box to give it a score.",
            )
        else:
            text = ""
        return Verdict(title=translate("Coach", "Coach"), reason=text)
