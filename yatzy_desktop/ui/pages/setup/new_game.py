"""The New game page: who plays, in which order, and by which rules."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import Slot

from ....core import Origin, Player, Rules
from ....core.dice import Dice, fresh_seed
from ....core.players import LEVELS, MAX_NAME_LENGTH, MAX_PLAYERS, distinct_names, tidy_name
from ....core.roll_off import roll_off
from ....store import StoreError
from ....store.settings import Seat
from ...board.rules.cards import Option
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import level_name, seat_name, translate

_SUGGESTED_NAMES = 8
_FIRST_OPPONENT = "casual"


@dataclass(eq=False)
class _Chair:
    name: str = ""
    level: str = ""  # "" for a person
    was: str = ""  # its stand-in name, while a real one is being typed


@dataclass(frozen=True)
class SeatLine:
    typed: str
    stand_in: str
    level: str
    colour: int
    token: str
    rolled: Dice  # in the roll-off


class NewGame(ViewModel):
    rules = shown(RulesForm)
    seats = shown(list[SeatLine])
    names = shown(list[str])
    kinds = shown(list[Option])
    suggestions = shown(list[str])
    note = shown(str)
    pad = shown(bool)
    most_seats = shown(int)
    longest_name = shown(int)

    def __init__(self, context: Context, _argument: str = "") -> None:
        super().__init__()
        self._context = context
        settings = context.settings.now
        self.show(rules=RulesForm(Rules.from_key(settings.rules), self, context))
        self._pad = settings.real_dice
        self._rolled: dict[_Chair, Dice] = {}
        self._touched: _Chair | None = None
        self._chairs = [_Chair(seat.name, seat.computer or "") for seat in settings.seats] or [_Chair()]
        for seat, chair in enumerate(self._chairs):
            if chair.name == self._stand_in(seat):
                chair.name = ""
        self._known: list[str] = []
        with suppress(StoreError):  # the page works without suggestions
            self._known = context.library.known_names()
        self.refresh()

    def refresh(self) -> None:
        chairs, names = self._chairs, self._names()
        seated = {name.casefold() for name in (*names, *map(seat_name, range(MAX_PLAYERS)))}
        free = MAX_PLAYERS - sum(1 for chair in chairs if chair.name or chair.level)
        room = min(_SUGGESTED_NAMES, 2 * free, 2 * (MAX_PLAYERS - len(chairs) + 1))
        computer = translate("NewGame", "Computer: {level}")
        looks = self._context.looks.of(chair.was or name for chair, name in zip(chairs, names, strict=True))
        self.rules.refresh()
        self.show(
            seats=[
                SeatLine(
                    chair.name,
                    self._stand_in(seat),
                    self._level(chair),
                    look.colour,
                    look.token,
                    self._rolled.get(chair, ()),
                )
                for seat, (chair, look) in enumerate(zip(chairs, looks, strict=True))
            ],
            names=names,
            kinds=[
                Option("", translate("NewGame", "Person")),
                *(Option(level, computer.format(level=level_name(level))) for level in LEVELS),
            ],
            suggestions=[name for name in self._known if name.casefold() not in seated][:room],
            note=self._note(names),
            pad=self._pad,
            most_seats=MAX_PLAYERS,
            longest_name=MAX_NAME_LENGTH,
        )

    @Slot(int, str)
    def rename(self, seat: int, name: str) -> None:
        chair = self._chairs[seat]
        if not chair.name and not chair.was:
            chair.was = self._names()[seat]
        chair.name = name
        self.refresh()

    @Slot()
    def settleNames(self) -> None:
        """A colour and token that were chosen before the name stay with the seat."""
        for chair, name in zip(self._chairs, self._names(), strict=True):
            was, chair.was = chair.was, ""
            if was:
                self._context.looks.rename(was, name)
        self.refresh()

    @Slot(int, str)
    def setLevel(self, seat: int, level: str) -> None:
        self._touched = self._chairs[seat]
        self._touched.level = level
        self.refresh()

    @Slot(str)
    def add(self, name: str) -> None:
        """Seat one more. A remembered name takes the place of a person who has none."""
        nameless = [chair for chair in self._chairs if not chair.name and not chair.level]
        if name and nameless:
            nameless[0].name = name
        elif len(self._chairs) < MAX_PLAYERS:
            self._chairs.append(_Chair(name))
        self._reseat()

    @Slot(int)
    def remove(self, seat: int) -> None:
        if len(self._chairs) > 1:
            del self._chairs[seat]
            self._reseat()

    @Slot(int, int)
    def move(self, seat: int, place: int) -> None:
        self._keep_looks()
        self._chairs.insert(place, self._chairs.pop(seat))
        self._reseat()
        text = translate("NewGame", "{name} is number {place} to play.")
        self._context.notices.announce(text.format(name=self._names()[place], place=place + 1))

    @Slot()
    def rollOff(self) -> None:
        """The winner starts, and everyone keeps their neighbours, as around a table."""
        self._keep_looks()
        first, rolled = roll_off(len(self._chairs), fresh_seed())
        # A blank name goes by the seat, so it would hide who has won.
        for seat, chair in enumerate(self._chairs):
            chair.name = chair.name if tidy_name(chair.name) or self._level(chair) else self._stand_in(seat)
        self._rolled = dict(zip(self._chairs, rolled, strict=True))
        self._chairs = self._chairs[first:] + self._chairs[:first]
        self._touched = None
        self.refresh()
        self._context.notices.announce(self._note(self._names()))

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
        self.settleNames()
        context, rules = self._context, self.rules.rules
        seats = [
            Seat(name, self._level(chair) or None)
            for name, chair in zip(self._names(), self._chairs, strict=True)
        ]
        context.settings.update(seats=tuple(seats), rules=rules.key, real_dice=self._pad)
        players = [Player(seat.name, seat.computer) for seat in seats]
        context.play.start(rules, players, origin=Origin.PAD if self._pad else Origin.PLAYED)
        context.navigator.close()

    def _level(self, chair: _Chair) -> str:
        return "" if self._pad else chair.level

    def _stand_in(self, seat: int) -> str:
        """The name of a seat that is left blank."""
        chair = self._chairs[seat]
        return level_name(chair.level) if chair.level and not self._pad else seat_name(seat)

    def _names(self) -> list[str]:
        return distinct_names((chair.name for chair in self._chairs), self._stand_in)

    def _keep_looks(self) -> None:
        """Until a look has been chosen it goes by the seat, and would stay behind when its player moves."""
        self.settleNames()
        names, looks = self._names(), self._context.looks
        first = looks.of(names)[0]
        looks.choose(names, 0, first.colour, first.token)

    def _reseat(self) -> None:
        self._rolled = {}
        self.refresh()

    def _note(self, names: list[str]) -> str:
        for chair, name in zip(self._chairs, names, strict=True):
            if tidy_name(chair.name) not in ("", name):
                text = translate("NewGame", "That name is taken, so this player will be “{name}”.")
                return text.format(name=name)
        if self._touched in self._chairs and self._touched and self._level(self._touched):
            return _level_text(self._touched.level)
        if winning := self._rolled.get(self._chairs[0]):
            text = (
                translate("NewGame", "{name} starts, having won the tie with a {face}.")
                if len(winning) > 1
                else translate("NewGame", "{name} rolled a {face} and starts.")
            )
            return text.format(name=names[0], face=winning[-1])
        return ""


def _level_text(level: str) -> str:
    return {
        "beginner": translate("NewGame", "A computer that plays like a newcomer."),
        "casual": translate("NewGame", "A computer that plays like a regular at the family table."),
        "strong": translate("NewGame", "A computer that makes only small slips."),
        "expert": translate("NewGame", "A computer that plays perfectly for points."),
        "champion": translate("NewGame", "A computer that plays to win: safe when ahead, bold when behind."),
    }[level]
