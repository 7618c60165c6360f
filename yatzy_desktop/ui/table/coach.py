"""The coach at the table: when it speaks, and what a click on its advice does."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Slot

from ...core import Box, Game, Position, Roll
from ...core.dice import Dice, positions_of
from ...core.race import is_first_try
from ..board.coaching.consultation import Consultation, essence
from ..board.coaching.remarks import Remarks, Verdict
from ..board.overlay import Advice
from ..shell.analyst import IdleAnalyst
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import translate
from .aim import Aim
from .stage import Stage

if TYPE_CHECKING:
    from ..board.coaching.counsel import Counsel

_AFTER_FIRST_FRAME_MS = 300


class _Objection(NamedTuple):
    position: Position | None = None
    move: Box | Dice = ()
    text: str = ""  # empty for a move that is let through without a word


class Coach(ViewModel):
    available = shown(bool)
    always = shown(bool)
    open = shown(bool)
    advising = shown(bool)  # in the panel, or with a player's hints
    asking = shown(bool)  # whether it may spoil a first try
    waiting = shown(bool)  # for the solver's tables
    idle = shown(bool)  # there are no dice to advise on
    warning = shown(str)
    remarks = shown(Remarks)
    aim = shown(Aim)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context, self._stage = context, stage
        self._consultation = Consultation(context, self)
        self._asked: object = None  # the turn in which advice was asked for
        self._may_spoil: dict[str | None, bool] = {}  # the player's answer, by game
        self._held_anew: Position | None = None  # where the player has last chosen which dice to hold
        self._objection, self._spoken = _Objection(), Verdict()
        self._odds: tuple[str | None, Advice] = None, Advice()  # by game
        self._awake = False  # no solver is loaded before the window is up
        self._revealing = QTimer(self, singleShot=True, interval=0)
        self._revealing.timeout.connect(self._reveal)
        self.show(remarks=Remarks(self, context.settings), aim=Aim(context, self))
        for signal in (stage.settled, stage.marked, context.navigator.changed, self._consultation.answered):
            signal.connect(self.refresh)
        stage.moved.connect(IdleAnalyst(context, self).postpone)
        QTimer.singleShot(_AFTER_FIRST_FRAME_MS, self, lambda: self._wake())
        self.refresh()

    @Slot()
    def ask(self) -> None:
        """Open the advice, or put it away again."""
        game = self._game
        if self._is_asking:
            self.spoil(False)
        elif self._context.settings.now.coach == "off":
            self._context.notices.tell(translate("Coach", "The coach is turned off in Preferences."))
        elif self._has_gap:
            self._stage.remark(translate("Coach", "The coach can help once the erased box is filled again."))
        elif not self._stage.person_to_play:
            self._stage.remark(translate("Coach", "The coach gives advice when it is your turn."))
        else:
            self._stage.land()
            self._asked = None if self._is_open else (game.id, game.cards)
            if not self._may_advise:
                self._may_spoil.pop(game.id, None)
            self._objection, self._spoken = _Objection(), Verdict()
            self._wake()

    @Slot(bool)
    def spoil(self, allowed: bool) -> None:
        """The answer to whether a first try may have advice."""
        self._may_spoil[self._game.id] = allowed
        self._asked = self._asked if allowed else None
        self._wake()

    def play(self, row: int) -> Box | None:
        """Play a row that holds dice. For a row that fills a box, return that box."""
        if not (counsel := self._counsel):
            return None
        choice, position = counsel.listed(self._meant)[row].choice, self._position
        if choice.box:
            self._objection = _Objection(essence(position), choice.box)  # it never objects to its own list
        elif position.is_pad:
            self._stage.enter(choice.keep or (), position.rolls_left - 1)
        else:
            self._context.play.roll(positions_of(choice.keep or (), position.dice, position.held))
        return choice.box

    def objects_to(self, box: Box | None) -> bool:
        """Speak up, once, against a costly score in `box`, or else against rolling with the dice held."""
        position = self._position
        objection = _Objection(essence(position), box or position.kept)
        if not (self._warns and self._may_advise and position.dice) or self._objection[:2] == objection[:2]:
            return False
        self._wake()
        counsel = self._consultation.counsel_now(self.aim.goal)
        if text := counsel.objection(objection.move) if counsel else "":
            self._objection = objection._replace(text=text)
            self._context.play.assist(position.turn)
            self.refresh()
            self._context.notices.announce(text)
        return bool(text)

    @Slot()
    def refresh(self) -> None:
        self.aim.refresh()
        game, position, settings = self._game, self._position, self._context.settings.now
        if game.events and isinstance(roll := game.events[-1], Roll) and roll.held != game.held:
            self._held_anew = essence(position)
        listening = self._may_advise and self._stage.person_to_play and (self._is_advising or self._warns)
        # Whoever has had advice will want more, so the exact chances for their goal are kept ready.
        preparing = self._available and game.player.assisted and self._stage.person_to_play
        odds = settings.show_win_chances and len(game.in_play) > 1 and not settings.hide_totals
        odds = odds and not (game.is_over or self._has_gap)
        if self._awake:
            self._consultation.ask(position, self.aim.goal if listening or preparing else None, odds=odds)
        if self._has_advice and not game.player.assisted:
            self._revealing.start()
        if self._is_asking and not self.shown.get("asking"):
            self._announce(translate("Coach", "Advice on your first try? It would then count as assisted."))
        self.show(
            available=self._available,
            always=settings.coach == "always",
            open=self._is_open or self._is_asking,
            advising=self._is_advising,
            asking=self._is_asking,
            waiting=self._consultation.waiting,
            idle=not (position.dice and self._stage.person_to_play),
            warning=self._warning,
        )
        self._show_advice()
        self._draw(odds)

    @property
    def _game(self) -> Game:
        return self._context.play.game

    @property
    def _position(self) -> Position:
        return self._stage.position

    @property
    def _has_gap(self) -> bool:
        """The solver knows only the cards that play can lead to."""
        return self._game.is_pad and any(card.has_gap for card in self._game.cards)

    @property
    def _available(self) -> bool:
        return self._context.settings.now.coach != "off" and not (self._game.is_over or self._has_gap)

    @property
    def _warns(self) -> bool:
        return self._available and self._context.settings.now.warn_mistakes and not self._game.is_pad

    @property
    def _has_hints(self) -> bool:
        player, chosen = self._game.player, self._context.settings.now.hints_for
        if not (chosen and self._stage.person_to_play) or self._has_gap:
            return False
        return (player.id or self._context.library.player_id(player.name, None)) in chosen

    @property
    def _is_wanted(self) -> bool:
        """Whether the panel has been called for."""
        game, always = self._game, self._context.settings.now.coach == "always"
        objected = self._objection.text and self._objection.position == essence(self._position)
        return self._available and bool(always or self._asked == (game.id, game.cards) or objected)

    @property
    def _may_advise(self) -> bool:
        return not is_first_try(self._game) or self._may_spoil.get(self._game.id, False)

    @property
    def _is_asking(self) -> bool:
        undecided = not self._may_advise and self._game.id not in self._may_spoil
        return undecided and (self._is_wanted or self._has_hints or self._warns)

    @property
    def _is_open(self) -> bool:
        return self._is_wanted and self._may_advise

    @property
    def _is_advising(self) -> bool:
        return self._may_advise and (self._is_wanted or self._has_hints)

    @property
    def _warning(self) -> str:
        position, (where, move, text) = self._position, self._objection
        stands = move == position.kept or (
            isinstance(move, Box) and self._stage.overlay.marked in (None, move)
        )
        return text if where == essence(position) and stands else ""

    @property
    def _meant(self) -> Box | Dice | None:
        """The move that the player is about to make. Dice still held from the last roll are none yet."""
        position, marked = self._position, self._stage.overlay.marked
        if self._warning:
            return self._objection.move
        if marked in position.options:
            return marked
        is_chosen = position.held and position.can_roll and self._held_anew == essence(position)
        return position.kept if is_chosen else None

    @property
    def _has_advice(self) -> bool:
        in_view = self._context.navigator.view is None and not self._stage.overlay.tumbling
        return in_view and self._is_advising and bool(self._consultation.counsel)

    @property
    def _counsel(self) -> Counsel | None:
        """The advice on show. Nobody sees any before the game says that they have."""
        return self._consultation.counsel if self._has_advice and self._game.player.assisted else None

    def _show_advice(self) -> None:
        counsel, verdict = self._counsel, Verdict()
        if counsel:
            # Hints are only the bulbs, which a screen reader is told as the move that they mark.
            verdict = counsel.verdict(self._meant) if self._is_open else Verdict(title=counsel.best_text)
        self.remarks.say(verdict)
        if counsel and verdict != self._spoken:
            self._announce(verdict.spoken)
        self._spoken = verdict

    def _announce(self, text: str) -> None:
        """After what the key itself did, so that neither cuts the other short."""
        QTimer.singleShot(0, self, lambda: self._context.notices.announce(text))

    def _draw(self, with_odds: bool) -> None:
        """A game's last chances of winning stay until the next are known, and while dice are in the air."""
        game, counsel = self._game, self._counsel
        details = self._is_open and self._context.settings.now.coach_details
        marks = counsel.marks(self._position.held, chances=details) if counsel else Advice()
        if (known := self._consultation.odds) and not self._stage.overlay.tumbling:
            self._odds = game.id, known
        of_game, odds = self._odds
        if with_odds and of_game == game.id and len(odds.win_chances) == len(game.players):
            marks = replace(marks, win_chances=odds.win_chances, exact=odds.exact)
        self._stage.draw(advice=marks)

    @Slot()
    def _reveal(self) -> None:
        if self._has_advice:
            self._context.play.assist(self._game.turn)

    def _wake(self) -> None:
        self._awake = True
        self.refresh()
