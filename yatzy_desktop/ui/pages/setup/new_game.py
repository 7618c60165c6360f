"""The New game page: who plays, in which order, and by which rules."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import Slot

from ....core import Origin, Player, Rules
from ....core.players import LEVELS, MAX_NAME_LENGTH, MAX_PLAYERS, distinct_names, tidy_name
from ....store import StoreError
from ....store.settings import Seat
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.view_model import ViewModel, child
from ...text.words import level_name, seat_name, translate

_SUGGESTED_NAMES = 8
_FIRST_OPPONENT = "casual"


@dataclass
class _Chair:
    name: str = ""
    level: str = ""  # "" for a person


class NewGame(ViewModel):
    rules = child("_form")

    def __init__(self, context: Context, _argument: str = "") -> None:
        super().__init__()
        self._context = context
        settings = context.settings.now
        self._form = RulesForm(Rules.from_key(settings.rules), self)
        self._pad = False
        self._chairs = [_Chair(seat.name, seat.computer or "") for seat in settings.seats] or [_Chair()]
        for seat, chair in enumerate(self._chairs):
            if chair.name == self._stand_in(seat):
                chair.name = ""
        self._known: list[str] = []
        with suppress(StoreError):  # the page works without suggestions
            self._known = context.library.known_names()
        self.refresh()

    def refresh(self) -> None:
        chairs = self._chairs
        names = self._names()
        seated = {name.casefold() for name in (*names, *map(seat_name, range(MAX_PLAYERS)))}
        self._form.refresh()
        self.show(
            seats=[
                {
                    "name": chair.name,
                    "level": self._level(chair),
                    "stand_in": self._stand_in(seat),
                    "note": self._note(chair, names[seat]),
                }
                for seat, chair in enumerate(chairs)
            ],
            kinds=[
                {"value": "", "text": translate("NewGame", "Person")},
                *({"value": level, "text": level_name(level)} for level in LEVELS),
            ],
            suggestions=[name for name in self._known if name.casefold() not in seated][:_SUGGESTED_NAMES],
            full=len(chairs) == MAX_PLAYERS,
            longest_name=MAX_NAME_LENGTH,
            pad=self._pad,
        )

    @Slot(int, str)
    def rename(self, seat: int, name: str) -> None:
        self._chairs[seat].name = name
        self.refresh()

    @Slot(int, str)
    def setLevel(self, seat: int, level: str) -> None:
        self._chairs[seat].level = level
        self.refresh()

    @Slot(str)
    def add(self, name: str) -> None:
        """Seat one more. A remembered name takes the place of a person who has none."""
        nameless = [chair for chair in self._chairs if not chair.name and not chair.level]
        if name and nameless:
            nameless[0].name = name
        elif len(self._chairs) < MAX_PLAYERS:
            self._chairs.append(_Chair(name))
        self.refresh()

    @Slot(int)
    def remove(self, seat: int) -> None:
        if len(self._chairs) > 1:
            del self._chairs[seat]
            self.refresh()

    @Slot(int)
    def moveUp(self, seat: int) -> None:
        if seat > 0:
            self._chairs.insert(seat - 1, self._chairs.pop(seat))
            self.refresh()

    @Slot(bool)
    def setPad(self, pad: bool) -> None:
        self._pad = pad
        self.refresh()

    @Slot()
    def startAgainstComputer(self) -> None:
        """The first person against the first computer of the line-up, or a casual one."""
        person = next((chair for chair in self._chairs if not chair.level), _Chair())
        computer = next((chair for chair in self._chairs if chair.level), _Chair(level=_FIRST_OPPONENT))
        self._chairs, self._pad = [person, computer], False
        self.start()

    @Slot()
    def start(self) -> None:
        context, rules = self._context, self._form.rules
        seats = [
            Seat(name, self._level(chair) or None)
            for name, chair in zip(self._names(), self._chairs, strict=True)
        ]
        context.settings.update(seats=tuple(seats), rules=rules.key)
        players = [Player(seat.name, seat.computer) for seat in seats]
        context.play.move(
            context.play.new_game(rules, players, origin=Origin.PAD if self._pad else Origin.PLAYED)
        )
        context.navigator.close()

    def _level(self, chair: _Chair) -> str:
        return "" if self._pad else chair.level

    def _stand_in(self, seat: int) -> str:
        """The name of a seat that is left blank."""
        chair = self._chairs[seat]
        return level_name(chair.level) if chair.level and not self._pad else seat_name(seat)

    def _names(self) -> list[str]:
        return distinct_names((chair.name for chair in self._chairs), self._stand_in)

    def _note(self, chair: _Chair, name: str) -> str:
        if tidy_name(chair.name) not in ("", name):
            return translate("NewGame", "That name is taken, so this player will be “{name}”.").format(
                name=name
            )
        return {
            "beginner": translate("NewGame", "A computer that plays like a newcomer."),
            "casual": translate("NewGame", "A computer that plays like a regular at the family table."),
            "strong": translate("NewGame", "A computer that makes only small slips."),
            "expert": translate("NewGame", "A computer that plays perfectly for points."),
            "champion": translate(
                "NewGame", "A computer that plays to win: safe when ahead, bold when behind."
            ),
        }.get(self._level(chair), "")
