"""One past mistake on the table, to be played again."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Box, Position
from ....solver import Goal
from ....solver.strategy import move_of
from ....solver.turn import Move
from ...board import prompts
from ...board.board import Board
from ...board.coaching.counsel import Counsel
from ...board.coaching.remarks import Remarks, Verdict
from ...board.coaching.timeline import Grade
from ...board.coaching.verdict import judge
from ...board.overlay import Overlay, moved_mark
from ...shell.context import Context
from ...shell.jobs import Job
from ...shell.view_model import ViewModel, shown
from ...text.advice_words import move_text
from ...text.habit_words import habit_name, habit_tip
from ...text.words import box_name, points_text, translate
from .exercise import Exercise


class Puzzle(ViewModel):
    """It takes one answer. Asking to be shown the best choice counts as a wrong one."""

    board = shown(Board)
    remarks = shown(Remarks)
    headline = shown(str)
    detail = shown(str)
    closed = shown(bool)
    waiting = shown(bool)
    can_hold = shown(bool)
    can_roll = shown(bool)
    holding = shown(bool)
    dice_count = shown(int)
    task = shown(str)
    tip = shown(str)  # only afterwards, since it would give the answer away
    solved = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.show(
            board=Board(context.play.game, self, looks=context.looks), remarks=Remarks(self, context.settings)
        )
        self._exercise: Exercise | None = None
        self._position: Position | None = None  # the exercise's, with the dice that are being held
        self._counsel: Counsel | None = None
        self._job: Job | None = None
        self._marked: Box | None = None
        self._answer: Move | None = None
        self._closed = False

    def pose(self, exercise: Exercise) -> None:
        self._exercise, self._position, self._counsel = exercise, exercise.position, None
        self._marked, self._answer, self._closed = None, None, False
        self.refresh()
        self._consult()

    def refresh(self) -> None:
        if not ((exercise := self._exercise) and (position := self._position)):
            return
        verdict, overlay = Verdict(), Overlay(marked=self._marked)
        headline, detail = prompts.headline(position), prompts.detail(position, overlay)[0]
        tip = ""
        if self._closed and self._counsel:
            # With no answer, the lesson is in how the best move differs from the one in the game.
            moves = self._answer, exercise.played, move_of(self._counsel.best.choice)
            verdict, overlay = judge(self._counsel, next(m for m in moves if m is not None), position.held)
            if self._answer is None:
                headline = translate("Practice", "Here is the answer")
            elif self._is_solved:
                headline = translate("Practice", "Solved!")
            else:
                headline = translate("Practice", "Not quite")
            detail, tip = _afterword(exercise)
        self.board.lay_out(position, overlay)
        self.remarks.say(verdict)
        self.show(
            headline=headline,
            detail=detail,
            closed=self._closed,
            waiting=self._counsel is None,
            can_hold=self._is_open and position.can_hold,
            can_roll=self._is_open and position.can_roll,
            dice_count=position.rules.dice_count,
            task=_task(exercise.goal if self._counsel and self._counsel.advice.by_winning else "points"),
            tip=tip,
            holding=bool(position.held),
        )
        self._verdict, self._headline, self._afterword = verdict, headline, (detail, tip)

    @Slot(int)
    def toggle(self, slot: int) -> None:
        if (
            (position := self._position)
            and self._is_open
            and position.can_hold
            and slot in range(len(position.dice))
        ):
            self._position = replace(position, held=position.held ^ {slot})
            self.refresh()
            self._context.notices.announce(self.board.dice.dice[slot].spoken)

    @Slot()
    def roll(self) -> None:
        """Answer with the dice that are held."""
        if (position := self._position) and self._is_open and position.can_roll:
            self._close(position.kept)

    @Slot(str)
    def fill(self, box: str) -> None:
        if (position := self._position) and self._is_open and box in position.options:
            self._position = replace(position, held=frozenset())
            self._close(Box(box))

    @Slot(int)
    def moveMark(self, step: int) -> None:
        if (position := self._position) and self._is_open:
            self._marked = box = moved_mark(list(position.options), self._marked, step)
            self.refresh()
            self._context.notices.announce(
                f"{box_name(box, position.rules)}: {points_text(position.options[box])}"
            )

    @Slot()
    def fillMarked(self) -> None:
        self.fill(self._marked or "")

    @Slot()
    def reveal(self) -> None:
        if self._is_open:
            self._close(None)

    @property
    def _is_open(self) -> bool:
        return self._counsel is not None and not self._closed

    @property
    def _is_solved(self) -> bool:
        if self._answer is None or not self._counsel:
            return False
        advice = self._counsel.advice
        return not Grade.of(advice, advice.option(self._answer)).is_mistake

    def _consult(self) -> None:
        if self._job:
            self._job.cancel()
        if not (exercise := self._exercise):
            return
        position, goal = exercise.position, exercise.goal
        if strategy := self._context.strategies.get(position.rules, self._consult):
            self._job = self._context.jobs.run(
                lambda job: Counsel.on(strategy, position, goal, job.report), self._receive, self
            )

    def _receive(self, counsel: Counsel) -> None:
        self._counsel = counsel
        self.refresh()

    def _close(self, answer: Move | None) -> None:
        self._answer, self._closed = answer, True
        self.refresh()
        self._context.notices.announce("\n".join([self._headline, self._verdict.spoken, *self._afterword]))
        if self._is_solved:
            self.solved.emit()


def _task(goal: Goal) -> str:
    if goal == "points":
        return translate("Practice", "Which choice brings the most points in the end?")
    if goal == "win":
        return translate("Practice", "Which choice gives the best chance of winning?")
    return translate("Practice", "Which choice gives the best chance of reaching {total}?").format(total=goal)


def _afterword(exercise: Exercise) -> tuple[str, str]:
    """Where the puzzle came from, and what to take away from it."""
    if exercise.played is None:
        return (
            translate("Practice", "These dice were dealt for the drill."),
            translate("Practice", "Sometimes the tempting choice is the right one, as it is here."),
        )
    choice = move_text(exercise.played, exercise.position.card, exercise.position.dice)
    text = translate("Practice", "In the game you chose “{choice}”.")
    return text.format(choice=choice), f"{habit_name(exercise.kind)}. {habit_tip(exercise.kind)}"
