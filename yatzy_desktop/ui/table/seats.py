"""What a click on a name offers: rename, leave, come back, hand over; and a seat for a newcomer."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ...core import Player
from ...core.errors import GameOver, TableFull
from ...core.players import LEVELS, MAX_NAME_LENGTH, MAX_PLAYERS, distinct_names, tidy_name
from ...store import StoreError
from ...store.library.people import Person
from ...store.library.players import folded
from ..shell.context import Context
from ..shell.lineup import name_for_computer
from ..shell.view_model import ViewModel, shown
from ..text.words import error_text, level_name, seat_name, translate
from .deeds import last_deed
from .stage import Stage


@dataclass(frozen=True)
class LevelChoice:
    value: str
    text: str


class Seats(ViewModel):
    seat = shown(int)
    name = shown(str)
    names = shown(list[str])
    seat_levels = shown(list[str])  # of the computers among the names
    namesake = shown(str)  # someone else who has the name that was typed
    can_have_hints = shown(bool)
    hints = shown(bool)
    longest_name = shown(int)
    levels = shown(list[LevelChoice])  # none on a pad
    can_leave = shown(bool)
    can_come_back = shown(bool)
    can_hand_over = shown(bool)
    can_take_back = shown(bool)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._play, self._settings, self._stage = context.play, context.settings, stage
        self._seat = 0

    @Slot(int)
    def open(self, seat: int) -> None:
        """-1 is the seat under the cursor, or else the one to play."""
        game, cursor = self._play.game, self._stage.overlay.cursor
        seat = seat if seat >= 0 else cursor.seat if cursor else game.turn
        if seat < len(game.players):
            self._seat, running, here = seat, not game.is_over, seat in game.in_play
            self.show(
                seat=seat,
                name=game.players[seat].name,
                names=[player.name for player in game.players],
                seat_levels=[person.computer or "" for person in game.people],
                namesake="",
                can_have_hints=not game.people[seat].computer,
                hints=self._person_id in self._settings.now.hints_for,
                can_leave=running and here and len(game.in_play) > 1,
                can_come_back=running and not here,
                can_hand_over=running and here and not game.is_pad and not game.players[seat].computer,
                can_take_back=running and seat in game.handed_over,
            )
            self._ask("Seat")

    @Slot()
    def askToJoin(self) -> None:
        game = self._play.game
        if game.is_over or len(game.players) == MAX_PLAYERS:
            self._stage.remark(error_text(GameOver() if game.is_over else TableFull()))
        else:
            self._ask("Join")

    @Slot(str, str)
    def join(self, typed: str, level: str) -> None:
        names = [player.name for player in self._play.game.players]
        wish = tidy_name(typed) or (level and name_for_computer(self._play.library, level, names))
        name = distinct_names([*names, wish], seat_name)[-1]
        self._do(lambda: self._play.join(Player(name, level or None)))

    @Slot(str, result=bool)
    def rename(self, typed: str) -> bool:
        """Says whether the seat has that name now."""
        name, players = tidy_name(typed), self._play.game.players
        others = [player.name.casefold() for seat, player in enumerate(players) if seat != self._seat]
        if not name:
            self._stage.remark(translate("Seats", "A player needs a name."))
        elif name.casefold() in others:
            self._stage.remark(translate("Seats", "{name} is already at the table.").format(name=name))
        elif name == players[self._seat].name:
            return True
        elif (other := self._named(name)) and other.id != self._person_id:
            self.show(namesake=other.name)
        else:
            return self._do(lambda: self._play.rename(self._seat, name))
        return False

    @Slot(result=bool)
    def seatNamesake(self) -> bool:
        """Only this game changes hands. Statistics is where two people are merged."""
        return self._do(lambda: self._play.reseat(self._seat, str(self.shown["namesake"])))

    @Slot()
    def retype(self) -> None:
        self.show(namesake="")

    @Slot(bool)
    def setHints(self, on: bool) -> None:
        others = [each for each in self._settings.now.hints_for if each != self._person_id]
        self._settings.update(hints_for=[*others, self._person_id] if on else others)
        self.show(hints=on)

    @Slot()
    def leave(self) -> None:
        self._do(lambda: self._play.leave(self._seat))

    @Slot()
    def comeBack(self) -> None:
        self._do(lambda: self._play.come_back(self._seat))

    @Slot(str)
    def handOver(self, level: str) -> None:
        """With no level, the person takes the seat back."""
        self._do(lambda: self._play.hand_over(self._seat, level or None))

    @property
    def _person_id(self) -> str:
        person = self._play.game.people[self._seat]
        return person.id or self._play.library.player_id(person.name, person.computer)

    def _named(self, name: str) -> Person | None:
        """Whoever has that name and a game."""
        level = self._play.game.people[self._seat].computer
        try:
            everyone = self._play.library.people.everyone()
        except StoreError:  # the rename itself then says what is wrong
            return None
        same = (each for each in everyone if folded(each.name) == folded(name) and not each.friend)
        return next((each for each in same if each.computer == level), None)

    def _ask(self, dialog: str) -> None:
        levels = [] if self._play.game.is_pad else [LevelChoice(level, level_name(level)) for level in LEVELS]
        self.show(levels=levels, longest_name=MAX_NAME_LENGTH)
        self._stage.land()
        self._stage.draw(asking=dialog, remark="", mending=None)

    def _do(self, command: Callable[[], object]) -> bool:
        return self._stage.perform(command, lambda: last_deed(self._play), asking="")
