"""Getting the coach's answer off the window's thread, for the table and for “Ask the coach” alike."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Player, Position
from ...shell.context import Context
from ...shell.jobs import Job, importing
from ..overlay import Advice

if TYPE_CHECKING:
    from ....solver import Goal, Strategy
    from .counsel import Counsel


_ANYONE = Player("?")


class _Question(NamedTuple):
    position: Position
    goal: Goal | None  # None where no advice is wanted
    odds: bool


class _Answer(NamedTuple):
    question: _Question | None = None
    counsel: Counsel | None = None
    odds: Advice | None = None


def essence(position: Position) -> Position:
    """Only what the advice depends on, so that holding a die or renaming a player asks nothing anew."""
    return Position(
        rules=position.rules,
        players=(_ANYONE,) * len(position.players),
        cards=position.cards,
        turn=position.turn,
        dice=position.dice,
        rolls_left=position.rolls_left,
        saved_rolls=position.saved_rolls,
        away=position.away,
    )


class Consultation(QObject):
    """Call `ask` whenever anything may have changed, and again on `answered`."""

    answered = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._question: _Question | None = None
        self._answer = _Answer()
        self._jobs: dict[str, tuple[object, Job]] = {}  # what each kind of job is working on
        #: Whether the solver's tables for these rules are still being worked out.
        self.waiting = False

    @property
    def counsel(self) -> Counsel | None:
        return self._answer.counsel

    @property
    def odds(self) -> Advice | None:
        """Each seat's chance of winning, if that was asked for and is known."""
        return self._answer.odds

    def ask(self, position: Position, goal: Goal | None, *, odds: bool = False) -> None:
        """With a goal but no dice yet, the exact chances for that goal are prepared."""
        position = essence(position)
        self._question = question = _Question(position, goal if position.dice else None, odds)
        if question != self._answer.question:
            self._answer = _Answer()  # it holds the solver's tables, which may no longer be needed
        wanted = goal is not None or odds
        strategy = self._context.strategies.get(position.rules, self._tell) if wanted else None
        self.waiting = wanted and strategy is None
        # This job outlasts the rolls of a turn, since cancelling it would lose its work.
        between_turns = replace(position, dice=(), rolls_left=0)
        if self._is_new("prepare", strategy and goal not in (None, "points") and (between_turns, goal)):
            assert strategy and goal is not None
            job = self._context.jobs.run(lambda job: _prepare(strategy, position, goal, job), bool, self)
            self._jobs["prepare"] = (between_turns, goal), job
        unanswered = (question.goal is not None or odds) and question != self._answer.question
        if self._is_new("answer", strategy and unanswered and question):
            assert strategy
            job = self._context.jobs.run(lambda job: _answer(strategy, question, job), self._receive, self)
            self._jobs["answer"] = question, job

    def counsel_now(self, goal: Goal) -> Counsel | None:
        """For a player who was quicker than the job. It may be an estimate, and is None without tables."""
        if self.counsel or not self._question:
            return self.counsel
        position = self._question.position
        if not (strategy := self._context.strategies.get(position.rules)):
            return None
        with importing:
            from .counsel import Counsel
        return Counsel.on(strategy, position, goal, wait=False)

    def _is_new(self, kind: str, task: object) -> bool:
        """Whether there is a task that no job has yet. A job that has another task is cancelled."""
        if kind in self._jobs and self._jobs[kind][0] != task:
            self._jobs.pop(kind)[1].cancel()
        return bool(task) and kind not in self._jobs

    def _receive(self, answer: _Answer) -> None:
        self._answer = answer
        self._tell()

    @Slot()
    def _tell(self) -> None:
        self.answered.emit()


def _prepare(strategy: Strategy, position: Position, goal: Goal, job: Job) -> None:
    with importing:
        from ....solver.coach import prepare
        from ....solver.contest import Contest
    cards, turn, _ = Contest.of(position)
    prepare(strategy, cards, turn, goal, job.report)


def _answer(strategy: Strategy, question: _Question, job: Job) -> _Answer:
    with importing:
        from .counsel import Counsel, odds_in
    position, goal, counsel = question.position, question.goal, None
    if goal is not None:
        counsel = Counsel.on(strategy, position, goal, progress=job.report)
        # The window asks for these at once, and then finds their slow parts cached.
        counsel.verdict()
        counsel.marks(chances=True)
    return _Answer(question, counsel, odds_in(strategy, position, job.report) if question.odds else None)
