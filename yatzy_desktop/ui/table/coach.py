"""The coach at the table: when it speaks, and what a click on its advice does."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Slot

from ...core import Box, Game
from ...core.dice import Dice, positions_of
from ..board.coaching.goals import best_score, goal_of
from ..board.coaching.remarks import Remarks, Verdict
from ..board.coaching.standing import Percentile
from ..board.overlay import Advice
from ..shell.analyst import IdleAnalyst
from ..shell.context import Context
from ..shell.jobs import Job, load
from ..shell.view_model import ViewModel, shown
from ..text.words import translate
from .stage import Stage

if TYPE_CHECKING:
    from ...solver import Goal, Strategy
    from ..board.coaching.counsel import Counsel

_AFTER_FIRST_FRAME_MS = 300


class _Question(NamedTuple):
    position: object
    goal: Goal | None  # None where no advice is needed
    odds: bool


class _Answer(NamedTuple):
    question: _Question | None = None
    counsel: Counsel | None = None
    marks: Advice = Advice()
    odds: Advice = Advice()


class Coach(ViewModel):
    available = shown(bool)
    always = shown(bool)
    open = shown(bool)
    waiting = shown(bool)
    idle = shown(bool)  # there is nothing to advise on
    warning = shown(str)
    remarks = shown(Remarks)
    percentile = shown(Percentile)
    solo = shown(bool)
    best_score = shown(int)  # 0 while there is none

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context, self._stage = context, stage
        self._asked: object = None  # the turn in which advice was asked for
        self._objection: tuple[object, Box | Dice, str] = (None, (), "")  # where, to what, and why
        self._pending: tuple[_Question, Job] | None = None
        self._answer, self._odds, self._spoken = _Answer(), Advice(), Verdict()
        self._best: tuple[object, int | None] = (None, None)
        self._awake = False  # no solver is loaded before the window is up
        self._revealing = QTimer(self, singleShot=True, interval=0)
        self._revealing.timeout.connect(self._reveal)
        self.show(remarks=Remarks(self), percentile=Percentile(context, self))
        for signal in (stage.settled, stage.marked, context.navigator.changed):
            signal.connect(self.refresh)
        stage.moved.connect(IdleAnalyst(context, self).postpone)
        QTimer.singleShot(_AFTER_FIRST_FRAME_MS, self, lambda: self._wake())
        self.refresh()

    @Slot()
    def ask(self) -> None:
        """Open the advice, or put it away again."""
        game = self._stage.game
        if self._context.settings.now.coach == "off":
            self._context.notices.tell(translate("Coach", "The coach is turned off in Preferences."))
        elif not self._stage.person_to_play:
            self._stage.remark(translate("Coach", "The coach gives advice when it is your turn."))
        else:
            self._stage.land()
            self._asked = None if self._is_open else (game.id, game.cards)
            self._objection, self._spoken = (None, (), ""), Verdict()
            self._wake()

    def play(self, row: int) -> Box | None:
        """Play a row that holds dice. For a row that fills a box, return that box."""
        if not (counsel := self._counsel):
            return None
        choice, game = counsel.listed(self._meant)[row].choice, self._stage.game
        if choice.box:
            self._objection = (_position(game), choice.box, "")  # the coach does not object to its own list
        elif game.is_pad:
            self._stage.enter(choice.keep or (), game.rolls_left - 1)
        else:
            self._context.play.roll(positions_of(choice.keep or (), game.dice, game.held))
        return choice.box

    def objects_to(self, box: Box | None) -> bool:
        """Speak up, once, against a costly score in `box`, or else against rolling with the dice held."""
        game, settings = self._stage.game, self._context.settings.now
        if not settings.warn_mistakes or settings.coach == "off" or not game.dice or game.is_pad:
            return False
        move, strategy = box or game.kept, self._context.strategies.get(game.rules)
        if strategy is None or self._objection[:2] == (_position(game), move):
            return False
        if self._answer.question != (question := self._question()):  # the player was quicker than the job
            self._answer = _answer(strategy, game, question)
        if text := self._answer.counsel.objection(move) if self._answer.counsel else "":
            self._objection = (_position(game), move, text)
            self._context.play.assist(game.turn)
            self._wake()
            self._context.notices.announce(text)
        return bool(text)

    @Slot()
    def refresh(self) -> None:
        game, settings = self._stage.game, self._context.settings.now
        question, is_open = self._question(), self._is_open
        needed = self._awake and (is_open or question.odds or (self._available and settings.warn_mistakes))
        strategy = self._context.strategies.get(game.rules, self.refresh) if needed else None
        if strategy and (question.goal is not None or question.odds):
            self._send_for(strategy, game, question)
        if self._has_advice and not game.player.assisted:
            self._revealing.start()
        solo = is_open and len(game.in_play) == 1
        self.show(
            available=self._available,
            always=settings.coach == "always",
            open=is_open,
            waiting=needed and is_open and strategy is None,
            idle=question.goal is None,
            warning=self._warning,
            solo=solo,
            best_score=(self._best_score() or 0) if solo else 0,
        )
        self._show_advice()
        self._draw(question)
        self._place_total()

    @property
    def _available(self) -> bool:
        return self._context.settings.now.coach != "off" and not self._stage.game.is_over

    @property
    def _is_open(self) -> bool:
        game, always = self._stage.game, self._context.settings.now.coach == "always"
        objected = self._objection[0] == _position(game) and bool(self._objection[2])
        return self._available and (always or self._asked == (game.id, game.cards) or objected)

    @property
    def _warning(self) -> str:
        game, (position, move, text) = self._stage.game, self._objection
        stands = move == game.kept or (isinstance(move, Box) and self._stage.overlay.marked in (None, move))
        return text if position == _position(game) and stands else ""

    @property
    def _meant(self) -> Box | Dice | None:
        """The move that the player is about to make."""
        game, marked = self._stage.game, self._stage.overlay.marked
        if self._warning:
            return self._objection[1]
        if marked in game.options:
            return marked
        return game.kept if game.held and game.can_roll else None

    @property
    def _has_advice(self) -> bool:
        in_view = self._context.navigator.view is None and not self._stage.overlay.tumbling
        return in_view and self._is_open and bool(self._answer.counsel) and self._is_answered()

    @property
    def _counsel(self) -> Counsel | None:
        """The advice on show. Nobody sees any before the game says that they have."""
        return self._answer.counsel if self._has_advice and self._stage.game.player.assisted else None

    def _is_answered(self) -> bool:
        return self._answer.question == self._question()

    def _question(self) -> _Question:
        game, settings, goal = self._stage.game, self._context.settings.now, None
        rivals = len(game.in_play) > 1
        listening = self._is_open or (self._available and settings.warn_mistakes)
        if listening and game.dice and self._stage.person_to_play:
            best = self._best_score() if settings.solo_goal == "best" and not rivals else None
            goal = goal_of(self._context, rivals, best)
        odds = settings.show_win_chances and rivals and not (game.is_over or settings.hide_totals)
        return _Question(_position(game), goal, odds)

    def _best_score(self) -> int | None:
        game = self._stage.game
        if self._best[0] != (key := (game.id, game.turn)):
            self._best = key, best_score(self._context, game)
        return self._best[1]

    def _send_for(self, strategy: Strategy, game: Game, question: _Question) -> None:
        if question == self._answer.question or (self._pending and self._pending[0] == question):
            return
        if self._pending:
            self._pending[1].cancel()
        job = self._context.jobs.run(lambda _: _answer(strategy, game, question), self._receive, self)
        self._pending = question, job

    def _receive(self, answer: _Answer) -> None:
        self._answer, self._pending = answer, None
        self.refresh()

    def _show_advice(self) -> None:
        counsel, meant = self._counsel, self._meant
        verdict = counsel.verdict(meant) if counsel else Verdict(title=translate("Coach", "Coach"))
        if counsel and isinstance(meant, Box) and (way := counsel.way_to(meant)):
            verdict = replace(verdict, reason=f"{verdict.reason} {way}")
        self.remarks.say(verdict)
        if counsel and verdict != self._spoken:
            # After what the key itself did, so that neither cuts the other short.
            QTimer.singleShot(0, self, lambda: self._context.notices.announce(verdict.spoken))
        self._spoken = verdict

    def _draw(self, question: _Question) -> None:
        """The last chances of winning stay until the next are known, and while dice are in the air."""
        game, marks = self._stage.game, Advice()
        if counsel := self._counsel:
            keep = counsel.best.choice.keep or ()
            marks = replace(self._answer.marks, dice=positions_of(keep, game.dice, game.held))
        if self._is_answered() and not self._stage.overlay.tumbling:
            self._odds = self._answer.odds
        if not question.odds or len(self._odds.win_chances) != len(game.players):
            self._odds = Advice()
        self._stage.draw(advice=replace(marks, win_chances=self._odds.win_chances, exact=self._odds.exact))

    def _place_total(self) -> None:
        """That of the best person at the table."""
        game = self._stage.game
        people = [seat for seat in game.in_play if game.counts_for(seat) and not game.people[seat].computer]
        if game.is_over and people and self._awake:
            seat = max(people, key=lambda seat: game.cards[seat].total)
            name = game.players[seat].name if len(game.players) > 1 else ""
            self.percentile.place(game.rules, game.cards[seat].total, name)
        else:
            self.percentile.clear()

    @Slot()
    def _reveal(self) -> None:
        if self._has_advice:
            self._context.play.assist(self._stage.game.turn)

    def _wake(self) -> None:
        self._awake = True
        self.refresh()


def _position(game: Game) -> object:
    return game.id, game.cards, game.in_play, game.turn, game.dice, game.rolls_left


def _answer(strategy: Strategy, game: Game, question: _Question) -> _Answer:
    coaching, answer = load("ui.board.coaching.counsel"), _Answer(question)
    if question.goal is not None:
        counsel = coaching.Counsel.on(strategy, game, question.goal)
        answer = _Answer(question, counsel, counsel.marks())
    return answer._replace(odds=coaching.odds_in(strategy, game)) if question.odds else answer
