"""One past mistake on the table, to be played again."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Box, Game
from ....core.dice import DICE_COUNT
from ....solver import Strategy
from ....solver.strategy import choice_of
from ....solver.turn import Move
from ...board import prompts
from ...board.board import Board
from ...board.coaching.timeline import Grade
from ...board.coaching.verdict import Verdict, coach_says, judge
from ...board.overlay import Overlay, moved_mark
from ...shell.context import Context
from ...shell.view_model import ViewModel, child
from ...text.advice_words import choice_text
from ...text.words import box_name, points_text, translate


class Puzzle(ViewModel):
    """It takes one answer. Asking to be shown the best choice counts as a wrong one."""

    board = child("_board")
    solved = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._board = Board(context.play.game, self)
        self._game: Game | None = None
        self._strategy: Strategy | None = None
        self._marked: Box | None = None
        self._original: Move = ()
        self._answer: Move | None = None
        self._closed = False
        self.show(headline="", detail="", verdict=Verdict(), closed=False, waiting=False)
        self.show(can_hold=False, can_roll=False, holding=False)

    def pose(self, game: Game, original: Move) -> None:
        """`original` is what was played in the game."""
        self._game, self._original, self._strategy = game, original, None
        self._marked, self._answer, self._closed = None, None, False
        self.refresh()
        self._context.strategies.request(game.rules, self._receive, self)

    def refresh(self) -> None:
        if not (game := self._game):
            return
        verdict, overlay = Verdict(), Overlay(marked=self._marked)
        headline, detail = prompts.headline(game), prompts.detail(game, overlay)[0]
        if self._closed and self._strategy:
            if self._answer is None:
                verdict, overlay = coach_says(self._strategy, game)
                headline = translate("Practice", "Here is the answer")
            else:
                verdict, overlay = judge(self._strategy, game, self._answer)
                headline = translate("Practice", "Not quite")
            detail = translate("Practice", "This puzzle will come round again.")
            if verdict.grade == Grade.BEST:
                headline = translate("Practice", "Solved!")
                detail = translate("Practice", "In the game you chose “{choice}”.")
                detail = detail.format(choice=choice_text(choice_of(self._original, 0), game.card, game.dice))
        self._board.lay_out(game, overlay)
        can_hold = self._is_open and game.rolls_left > 0
        self.show(
            headline=headline,
            detail=detail,
            verdict=verdict,
            closed=self._closed,
            waiting=self._strategy is None,
            can_hold=can_hold,
            can_roll=can_hold and len(game.held) < DICE_COUNT,
            holding=bool(game.held),
        )
        self._verdict = verdict

    @Slot(int)
    def toggle(self, position: int) -> None:
        if (game := self._game) and self.shown["can_hold"]:
            self._game = game.hold(game.held ^ {position})
            self.refresh()
            self._context.notices.announce(self._board.dice_model.dice[position].spoken)

    @Slot()
    def roll(self) -> None:
        """Answer with the dice that are held."""
        if (game := self._game) and self.shown["can_roll"]:
            self._close(tuple(sorted(game.dice[position] for position in game.held)))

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
        return self._strategy is not None and not self._closed

    def _receive(self, strategy: Strategy) -> None:
        if self._game and self._game.rules == strategy.rules:
            self._strategy = strategy
            self.refresh()

    def _close(self, answer: Move | None) -> None:
        self._answer, self._closed = answer, True
        self.refresh()
        self._context.notices.announce(f"{self.shown['headline']}\n{self._verdict.spoken}")
        if self._verdict.grade == Grade.BEST:
            self.solved.emit()
