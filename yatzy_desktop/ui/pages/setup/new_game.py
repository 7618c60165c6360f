"""The New game page: who plays, in which order, and by which rules."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Slot

from ....core import Origin, Player, Rules
from ....core.dice import Dice, fresh_seed
from ....core.players import LEVELS, MAX_NAME_LENGTH, MAX_PLAYERS, distinct_names, tidy_name
from ....core.roll_off import roll_off
from ...board.rules.cards import Option
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.lineup import FIRST_OPPONENT, WELCOMED, last_line_up, names_here, usual_player
from ...shell.view_model import ViewModel, shown
from ...text.computer_names import computer_name, is_given, is_nameless
from ...text.words import level_name, seat_name, translate

_SUGGESTED_NAMES = 8
_MATCH_LENGTHS = (2, 3, 5, 7, 10)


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
    """It opens with the last line-up. With the argument "friends" or "pad", it has you and an empty seat."""

    rules = shown(RulesForm)
    seats = shown(list[SeatLine])
    names = shown(list[str])
    kinds = shown(list[Option])
    suggestions = shown(list[str])
    note = shown(str)
    pad = shown(bool)
    games = shown(str)  # in the match, or "" if no number is agreed
    lengths = shown(list[Option])
    first_to_edit = shown(int)
    most_seats = shown(int)
    longest_name = shown(int)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        settings = context.settings.now
        self.show(rules=RulesForm(Rules.from_key(settings.rules), self, context))
        self._pad = False
        self._games = ""
        self._rolled: dict[_Chair, Dice] = {}
        self._touched: _Chair | None = None
        self._known = names_here(context.library)
        if argument:
            self._chairs = [_Chair(usual_player(context.library, settings).name), _Chair()]
        else:
            players = last_line_up(context.library, settings)
            self._chairs = [_Chair(player.name, player.computer or "") for player in players] or [_Chair()]
        for seat, chair in enumerate(self._chairs):
            name, chair.name = chair.name, ""
            if name != self._stand_in(seat) and not (chair.level and is_nameless(name)):
                chair.name = name
        self.show(first_to_edit=1 if argument else 0)
        self.setPad(argument == "pad" if argument else settings.real_dice)

    def refresh(self) -> None:
        chairs, names = self._chairs, self._names()
        seated = {name.casefold() for name in (*names, *map(seat_name, range(MAX_PLAYERS)))}
        free = MAX_PLAYERS - sum(1 for chair in chairs if chair.name or chair.level)
        room = min(_SUGGESTED_NAMES, 2 * free, 2 * (MAX_PLAYERS - len(chairs) + 1))
        computer = translate("NewGame", "Computer: {level}")
        looks = self._context.looks.of(
            replace(player, name=chair.was or player.name)
            for chair, player in zip(chairs, self._players(), strict=True)
        )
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
            games=self._games,
            lengths=[
                Option("", translate("NewGame", "Any number of games")),
                *(Option(str(n), translate("NewGame", "A match of %n games", "", n)) for n in _MATCH_LENGTHS),
            ],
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
        if self._touched.level and is_given(self._touched.name):
            self._touched.name = ""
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
        for chair in self._chairs:
            if pad and chair.level and is_given(chair.name):  # or a person would be made with that name
                chair.name = ""
        self.refresh()

    @Slot(str)
    def setGames(self, games: str) -> None:
        self._games = games
        self.refresh()

    @Slot()
    def startAgainstComputer(self) -> None:
        """The first person against the first computer of the line-up, or a casual one."""
        person = next((chair for chair in self._chairs if not chair.level), _Chair())
        computer = next((chair for chair in self._chairs if chair.level), _Chair(level=FIRST_OPPONENT))
        self._chairs, self._pad = [person, computer], False
        self.start()

    @Slot()
    def start(self) -> None:
        self.settleNames()
        context, rules = self._context, self.rules.rules
        seen = dict.fromkeys([*context.settings.now.hints_seen, WELCOMED])
        context.settings.update(rules=rules.key, real_dice=self._pad, hints_seen=tuple(seen))
        context.play.start(rules, self._players(), origin=Origin.PAD if self._pad else Origin.PLAYED)
        if self._games and len(self._chairs) > 1:
            context.play.set_match_length(int(self._games))
        context.navigator.close()

    def _level(self, chair: _Chair) -> str:
        return "" if self._pad else chair.level

    def _stand_in(self, seat: int) -> str:
        """The name of a seat that is left blank."""
        level = self._level(self._chairs[seat])
        if not level:
            return seat_name(seat)
        typed = [tidy_name(chair.name) for chair in self._chairs]
        taken = [*self._known, *typed]
        for earlier, name in zip(self._chairs[:seat], typed, strict=False):
            if earlier.level and not name:
                taken.append(computer_name(earlier.level, taken))
        return computer_name(level, taken)

    def _players(self) -> list[Player]:
        seats = zip(self._names(), self._chairs, strict=True)
        return [Player(name, self._level(chair) or None) for name, chair in seats]

    def _names(self) -> list[str]:
        return distinct_names((chair.name for chair in self._chairs), self._stand_in)

    def _keep_looks(self) -> None:
        """Until a look has been chosen it goes by the seat, and would stay behind when its player moves."""
        self.settleNames()
        names, looks = self._names(), self._context.looks
        first = looks.of(self._players())[0]
        looks.choose(names, 0, first.colour, first.token, [self._level(chair) for chair in self._chairs])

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
