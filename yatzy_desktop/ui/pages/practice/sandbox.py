"""“Ask the coach”: any cards, dice and goal, with the coach's advice on them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import structs
from PySide6.QtCore import QObject, Slot

from ....core import Box, Game, YatzyError
from ....core.dice import Dice
from ....core.players import MAX_PLAYERS
from ....solver import Goal
from ....store.question import DraftCard, Question
from ...board.board import Board
from ...board.coaching.consultation import Consultation
from ...board.coaching.remarks import Remarks, Verdict
from ...board.overlay import Advice, Overlay, Spot, moved_mark
from ...board.prompts import restriction_text
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import box_name, dice_text, rules_name, translate
from .card_draft import position_of, scores_for, writable_boxes


class Sandbox(ViewModel):
    """The question is kept in the settings. Dice are entered as on the score pad, with PadKeys.qml."""

    board = shown(Board)
    rules = shown(RulesForm)
    remarks = shown(Remarks)
    restriction = shown(str)
    waiting = shown(bool)
    rules_name = shown(str)
    entered = shown(int)
    rolls_left = shown(int)
    most_rolls_left = shown(int)
    blank = shown(bool)
    goal = shown(str)  # points, win or number
    target = shown(int)
    rivals = shown(int)
    full_table = shown(bool)
    # The box that is being given a score
    asking = shown(bool)
    question = shown(str)
    scores = shown(list[int])
    written = shown(int)
    playable = shown(bool)  # the dice could go there

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._question = _last_question(context)
        self._position = position_of(self._question)
        self._cursor: Spot | None = None
        self._asked: Spot | None = None
        self._spoken, self._wants_face = Verdict(), False
        self._in_view = False
        self._consultation = Consultation(context, self)
        self._consultation.answered.connect(self.refresh)
        self.show(
            rules=RulesForm(self._position.rules, self, context),
            board=Board(self._position, self, looks=context.looks),
            remarks=Remarks(self, context.settings),
            target=context.settings.now.solo_target,
        )
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        self._position = position = position_of(self._question)
        rules, goal, rivals = position.rules, self._goal, len(position.cards) - 1
        ready = bool(position.dice) and not position.is_over
        wanted = ready and self._in_view
        self._consultation.ask(position, goal if wanted else None, odds=wanted and goal == "win")
        verdict, marks = Verdict(reason=self._instead_of_advice()), Advice()
        if counsel := self._consultation.counsel:
            verdict = counsel.verdict(self._meant)
            marks = counsel.marks(position.held, chances=self._context.settings.now.coach_details)
        if (odds := self._consultation.odds) and self._context.settings.now.coach_details:
            marks = replace(marks, win_chances=odds.win_chances, exact=odds.exact)
        self.board.lay_out(position, Overlay(advice=marks, cursor=self._cursor, entered=self._question.dice))
        self.rules.refresh()
        if self._asked:
            seat, box = self._asked
            self.show(
                question=box_name(box, rules),
                scores=scores_for(rules, box),
                written=position.cards[seat].scores.get(box, -1),
                playable=seat == position.turn and box in position.options,
            )
        self.show(
            restriction=restriction_text(position) if ready else "",
            waiting=self._consultation.waiting,
            rules_name=rules_name(rules),
            entered=len(self._question.dice),
            rolls_left=position.rolls_left,
            most_rolls_left=rules.rolls - 1 + rules.most_saved_rolls,
            blank=not rivals and not position.card.fills,
            goal=goal if isinstance(goal, str) else "number",
            target=self.shown["target"] if isinstance(goal, str) else goal,
            rivals=rivals,
            full_table=len(position.cards) == MAX_PLAYERS,
            asking=self._asked is not None,
        )
        self.remarks.say(verdict)
        if verdict.rows and verdict != self._spoken:
            self._context.notices.announce(verdict.spoken)
        self._spoken = verdict

    @Slot(bool)
    def setInView(self, in_view: bool) -> None:
        """Behind the other tab, nothing is solved or spoken."""
        self._in_view = in_view
        self.refresh()

    @Slot(int)
    def type(self, face: int) -> None:
        """Add a die, where one too many starts a new hand. After `askFace`, hold one instead."""
        dice = self._question.dice
        if self._wants_face:
            self._wants_face = False
            showing = {at for at, shown in enumerate(self._position.dice) if shown == face}
            self._toggle(set(sorted(showing - self._position.held)[:1]) or showing)
        else:
            self._set_dice((*dice[: len(dice) % self._position.rules.dice_count], face))

    @Slot()
    def askFace(self) -> None:
        self._wants_face = self._position.can_hold
        if self._wants_face:
            self._context.notices.tell(translate("Practice", "Hold a die with which face? Press its number."))

    @Slot(int)
    def useDie(self, at: int) -> None:
        """Hold or release a die of a whole hand, and remove any other."""
        if self._position.can_hold:
            self._toggle({at})
        else:
            self._set_dice(self._question.dice[:at] + self._question.dice[at + 1 :])

    @Slot()
    def erase(self) -> None:
        self._set_dice(self._question.dice[:-1])

    @Slot()
    def roll(self) -> None:
        self._set_dice(Game.new(self._position.rules, ["dice"]).roll().dice)

    @Slot(int)
    def setRollsLeft(self, rolls_left: int) -> None:
        self._change(rolls_left=max(rolls_left, 0))

    @Slot(int, int)
    def moveMark(self, across: int, down: int) -> None:
        position = self._position
        seat, box = self._cursor or (position.turn, None)
        seat = (seat + across) % len(position.cards)
        box = moved_mark(writable_boxes(position.cards[seat]), box, down)
        self._context.notices.announce(f"{position.players[seat].name}: {box_name(box, position.rules)}")
        self._cursor = Spot(seat, box)
        self.refresh()

    @Slot()
    def askMarked(self) -> None:
        if self._cursor:
            self.askAt(*self._cursor)

    @Slot(int, str)
    def askAt(self, seat: int, box: str) -> None:
        """Offer the scores of a box."""
        if box in writable_boxes(self._position.cards[seat]):
            self._asked = Spot(seat, Box(box))
            self.refresh()
        else:
            self._context.notices.tell(
                translate("Practice", "Forced order: fill the boxes from the top down.")
            )

    @Slot(int)
    def answer(self, points: int) -> None:
        """Write in the box that was asked about; -1 clears it."""
        if self._asked:
            (seat, box), self._asked = self._asked, None
            cards = list(self._question.cards)
            scores = {**self._position.cards[seat].scores, box: points}
            written = {box.value: points for box, points in scores.items() if points >= 0}
            cards[seat] = structs.replace(cards[seat], scores=written)
            self._change(cards=tuple(cards))

    @Slot()
    def price(self) -> None:
        """Take the box that was asked about as the player's move."""
        self._cursor, self._asked = self._asked, None
        self.refresh()

    @Slot()
    def cancel(self) -> None:
        self._asked = None
        self.refresh()

    @Slot()
    def addRival(self) -> None:
        """The rival starts with a copy of the card, which is nearer to most games than an empty one."""
        cards, goal = self._question.cards, self._question.goal
        if len(cards) < MAX_PLAYERS:
            rival = structs.replace(cards[self._position.turn], name="", computer=None)
            self._change(cards=(*cards, rival), goal=goal if cards[1:] else "win")

    @Slot()
    def removeRival(self) -> None:
        """The last one goes."""
        cards, turn, self._cursor = self._question.cards, self._position.turn, None
        if rivals := [seat for seat in range(len(cards)) if seat != turn]:
            self._change(cards=cards[: rivals[-1]] + cards[rivals[-1] + 1 :], turn=turn - (rivals[-1] < turn))

    @Slot(str, int)
    def setGoal(self, kind: str, target: int) -> None:
        self._change(goal=target if kind == "number" else kind)

    @Slot()
    def clear(self) -> None:
        self._cursor = None
        self._change(cards=(DraftCard(),), turn=0)

    @Slot()
    def applyRules(self) -> None:
        """Called when the form is closed, so that the rule sets on the way there are never solved."""
        rules, self._cursor = self.rules.rules, None
        self._change(rules=rules.key, dice=self._question.dice[: rules.dice_count])

    @property
    def _goal(self) -> Goal:
        goal = self._question.goal
        return "points" if goal == "win" and len(self._question.cards) == 1 else goal

    @property
    def _meant(self) -> Box | Dice | None:
        position, cursor = self._position, self._cursor
        if cursor and cursor.seat == position.turn and cursor.box in position.options:
            return cursor.box
        return position.kept if position.held and position.can_roll else None

    def _toggle(self, dice: set[int]) -> None:
        self._cursor = None
        self._change(held=tuple(sorted(self._position.held ^ dice)))

    def _set_dice(self, dice: Dice) -> None:
        self._wants_face = False
        self._context.notices.announce(dice_text(dice))
        self._change(dice=dice, held=())

    def _change(self, **changes: Any) -> None:
        self._question = structs.replace(self._question, **changes)
        self._context.settings.update(question=self._question)
        self.refresh()

    def _instead_of_advice(self) -> str:
        if self._position.is_over:
            return translate("Practice", "The card is full. Click a box and clear it.")
        if not self._position.dice:
            return translate(
                "Practice", "Click or type the dice to get advice. Click any box to give it a score."
            )
        return "" if self._consultation.waiting else translate("Coach", "Working out the chances…")


def _last_question(context: Context) -> Question:
    """The stored one, unless it names rules or players that cannot be. Otherwise an empty card."""
    if question := context.settings.now.question:
        with suppress(YatzyError):
            rules = position_of(question).rules
            return structs.replace(question, dice=question.dice[: rules.dice_count])
    rules = context.play.game.rules
    return Question(rules.key, (DraftCard(),), rolls_left=rules.rolls - 1)
