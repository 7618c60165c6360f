"""One past mistake on the table, to be played again."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Box, Game
from ....solver.turn import Move
from ...board import prompts
from ...board.board import Board
from ...board.coaching.counsel import Counsel
from ...board.coaching.goals import goal_of
from ...board.coaching.remarks import Remarks, Verdict
from ...board.coaching.timeline import Grade
from ...board.coaching.verdict import judge
from ...board.overlay import Overlay, moved_mark
from ...shell.context import Context
from ...shell.jobs import Job
from ...shell.view_model import ViewModel, shown
from ...text.advice_words import move_text
from ...text.words import box_name, points_text, translate

_RIGHT = (Grade.BEST, Grade.RISK)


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
    solved = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.show(board=Board(context.play.game, self, looks=context.looks), remarks=Remarks(self))
        self._game: Game | None = None
        self._counsel: Counsel | None = None
        self._job: Job | None = None
        self._marked: Box | None = None
        self._original: Move = ()
        self._answer: Move | None = None
        self._closed = False

    def pose(self, game: Game, original: Move) -> None:
        """`original` is what was played in the game."""
        self._game, self._original, self._counsel = game, original, None
        self._marked, self._answer, self._closed = None, None, False
        self.refresh()
        self._consult()

    def refresh(self) -> None:
        if not (game := self._game):
            return
        verdict, overlay = Verdict(), Overlay(marked=self._marked)
        headline, detail = prompts.headline(game), prompts.detail(game, overlay)[0]
        if self._closed and self._counsel:
            if self._answer is None:
                verdict, overlay = self._counsel.verdict(), Overlay(advice=self._counsel.marks(game.held))
                headline = translate("Practice", "Here is the answer")
            else:
                verdict, overlay = judge(self._counsel, self._answer, game.held)
                headline = translate("Practice", "Not quite")
            detail = translate("Practice", "This puzzle will come round again.")
            if verdict.grade in _RIGHT:
                headline = translate("Practice", "Solved!")
                detail = translate("Practice", "In the game you chose “{choice}”.")
                detail = detail.format(choice=move_text(self._original, game.card, game.dice))
        self.board.lay_out(game, overlay)
        self.remarks.say(verdict)
        self.show(
            headline=headline,
            detail=detail,
            closed=self._closed,
            waiting=self._counsel is None,
            can_hold=self._is_open and game.can_hold,
            can_roll=self._is_open and game.can_roll,
            dice_count=game.rules.dice_count,
            task=translate("Practice", "You hurt your chance of winning here. Can you find the best choice?")
            if self._counsel and self._counsel.advice.by_winning
            else translate("Practice", "You gave away points here. Can you find the best choice?"),
            holding=bool(game.held),
        )
        self._verdict, self._headline = verdict, headline

    @Slot(int)
    def toggle(self, position: int) -> None:
        if (game := self._game) and self._is_open and game.can_hold:
            self._game = game.hold(game.held ^ {position})
            self.refresh()
            self._context.notices.announce(self.board.dice.dice[position].spoken)

    @Slot()
    def roll(self) -> None:
        """Answer with the dice that are held."""
        if (game := self._game) and self._is_open and game.can_roll:
            self._close(game.kept)

    @Slot(str)
    def fill(self, box: str) -> None:
        if (game := self._game) and self._is_open and box in game.options:
            self._game = replace(game, held=frozenset())
            self._close(Box(box))

    @Slot(int)
    def moveMark(self, step: int) -> None:
        if (game := self._game) and self._is_open:
            self._marked = box = moved_mark(list(game.options), self._marked, step)
            self.refresh()
            self._context.notices.announce(f"{box_name(box, game.rules)}: {points_text(game.options[box])}")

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

    def _consult(self) -> None:
        if self._job:
            self._job.cancel()
        if (game := self._game) and (strategy := self._context.strategies.get(game.rules, self._consult)):
            goal = goal_of(self._context, rivals=True)
            self._job = self._context.jobs.run(
                lambda _: Counsel.on(strategy, game, goal), self._receive, self
            )

    def _receive(self, counsel: Counsel) -> None:
        self._counsel = counsel
        self.refresh()

    def _close(self, answer: Move | None) -> None:
        self._answer, self._closed = answer, True
        self.refresh()
        self._context.notices.announce(f"{self._headline}\n{self._verdict.spoken}")
        if self._verdict.grade in _RIGHT:
            self.solved.emit()
