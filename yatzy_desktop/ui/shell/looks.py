"""Each player's colour and token: chosen for them, distinct at one table, and kept in the library."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Slot

from ...core import Game, Player
from ...core.players import LEVELS
from ...store import Library, StoreError
from ...store.library.people import Person
from ...store.library.players import folded
from .settings import LiveSettings
from .view_model import ViewModel, shown

# For pictures and print. The window takes the same from Theme.series and Icons.
_INKS = ("#96590A", "#2A5DB0", "#B0362B", "#0B6B5B", "#7A45B5", "#5C6B12", "#AD2C7A", "#4F5B5E")
_GLYPHS = {
    "cat": "\ue38c",
    "rocket": "\ue286",
    "fish": "\ue3a6",
    "flower-2": "\ue2d4",
    "dog": "\ue38d",
    "anchor": "\ue03f",
    "bird": "\ue3c5",
    "rabbit": "\ue4f6",
    "turtle": "\ue4f9",
    "heart": "\ue0f2",
    "squirrel": "\ue49f",
    "snail": "\ue4f8",
}
# The tokens of computers. The first five go with the five levels.
_FACE_GLYPHS = {
    "ghost": "\ue20e",
    "bot": "\ue1bb",
    "gamepad-2": "\ue0df",
    "cpu": "\ue0a9",
    "brain": "\ue3c6",
    "joystick": "\ue355",
    "satellite": "\ue447",
    "zap": "\ue1b4",
}
COLOURS, TOKENS, FACES = range(len(_INKS)), tuple(_GLYPHS), tuple(_FACE_GLYPHS)

Seated = Person | Player | str


@dataclass(frozen=True)
class Look:
    colour: int
    token: str

    @property
    def ink(self) -> str:
        """The colour as it is on light paper."""
        return _INKS[self.colour]

    @property
    def glyph(self) -> str:
        """The token in the font "lucide"."""
        return (_GLYPHS | _FACE_GLYPHS)[self.token]


def looks_for(seated: Iterable[Seated], household: Iterable[tuple[int, str]] = ()) -> list[Look]:
    """Of two who wish for the same, the earlier seat has it, so a newcomer changes nobody's look.

    Only a `Person` has a wish. Whoever cannot have it gets what is rarest in the household.
    """
    people = [
        who if isinstance(who, Person) else Person("", "", getattr(who, "computer", None)) for who in seated
    ]
    owners = Counter(part for look in household for part in look)
    colours = _share_out([(person.colour, COLOURS) for person in people], owners)
    return list(map(Look, colours, _share_out(list(map(_token_wish, people)), owners)))


def _token_wish(person: Person) -> tuple[str | None, Sequence[str]]:
    if not person.computer:
        return person.token, TOKENS
    return person.token if person.token in FACES else FACES[LEVELS.index(person.computer)], FACES


def _share_out(wishes: list[tuple[Any, Sequence[Any]]], owners: Counter[Any]) -> list[Any]:
    """Each wish comes with the stock that it is to be met from."""
    wished = [wish for wish, _ in wishes]
    given: list[Any] = []
    for wish, stock in wishes:
        free = [each for each in stock if each not in given] or list(stock)
        given.append(wish if wish in free else min(free, key=lambda each: (each in wished, owners[each])))
    return given


class Looks(ViewModel):
    tokens = shown(list[str])
    faces = shown(list[str])

    def __init__(self, settings: LiveSettings, parent: QObject | None, library: Library) -> None:
        super().__init__(parent)
        self._settings, self._people = settings, library.people
        self._at_the_table: dict[str, Player] = {}
        self._unsaved: dict[str, Look] = {}  # by folded name, while the library cannot be written
        self.show(tokens=list(TOKENS), faces=list(FACES))
        if settings.now.looks:
            with suppress(StoreError):  # they stay in the settings until the library has them on the disk
                library.database.require_whole()
                self._people.adopt_looks(settings.now.looks)
                if not library.database.shared.is_in_memory:
                    settings.update(looks={})

    def of(self, seated: Iterable[Seated]) -> list[Look]:
        """The looks of those who are shown together."""
        people, household = self._found(seated), []
        with suppress(StoreError):  # an unreadable library has its own warning
            household = self._people.looks()
        return looks_for(people, household)

    @Slot(list, int, int, str)
    @Slot(list, int, int, str, list)
    def choose(
        self, names: list[str], seat: int, colour: int, token: str, levels: Sequence[str] = ()
    ) -> None:
        """Whoever has that colour or token at this table gets the chooser's old one.

        `levels` has the level of each computer among the names, and "" for each person. Without it, the
        names are those at the table.
        """
        seated = [Player(name, level or None) for name, level in zip(names, levels, strict=False)]
        people = self._found(seated or [self._at_the_table.get(name, name) for name in names], friends=False)
        looks = self.of(people)
        old = looks[seat]
        colours, tokens = {old.colour: colour, colour: old.colour}, {old.token: token, token: old.token}
        swapped = [
            Look(colours.get(each.colour, each.colour), tokens.get(each.token, each.token)) for each in looks
        ]
        self._keep(zip(people, swapped, strict=True))

    def follow(self, before: Game | None, after: Game) -> None:
        """Let a new friend, and whoever sits down for the first time, keep the look that they were given."""
        if before and before.id == after.id and [*map(_who, before.people)] == [*map(_who, after.people)]:
            return
        self._at_the_table = {player.name: player for player in after.people}
        with suppress(StoreError):
            for friend in filter(self._is_bare, self._people.friends()):
                self._keep([(friend, self.of([friend])[0])])
        people = self._found(after.people)
        self._keep(pair for pair in zip(people, self.of(people), strict=True) if self._is_bare(pair[0]))

    def rename(self, old: str, new: str) -> None:
        """Hand a look that was chosen for a seat on to the name that it is given, unless that has one."""
        giver, taker = self._found([old, new], friends=False)
        if giver.token and not taker.token:
            self._keep([(taker._replace(computer=giver.computer), self.of([giver])[0])])

    def _is_bare(self, person: Person) -> bool:
        return person.token is None or folded(person.name) in self._unsaved

    def _found(self, seated: Iterable[Seated], *, friends: bool = True) -> list[Person]:
        """The library's record of each, or a blank one with their name."""
        asked = [who.player if isinstance(who, Person) else who for who in seated]
        found: list[Person | None] = [None] * len(asked)
        with suppress(StoreError):
            found = [
                each if each and (friends or not each.friend) else None for each in self._people.find(asked)
            ]
        people = [
            person or (Person("", who) if isinstance(who, str) else Person("", who.name, who.computer))
            for person, who in zip(found, asked, strict=True)
        ]
        return [
            person._replace(**vars(look)) if (look := self._unsaved.get(folded(person.name))) else person
            for person in people
        ]

    def _keep(self, looks: Iterable[tuple[Person, Look]]) -> None:
        if not (news := dict(looks)):
            return
        self._unsaved |= {folded(person.name): look for person, look in news.items()}
        with suppress(StoreError):  # the next game tries again
            self._people.set_looks(
                {person.player: (look.colour, look.token) for person, look in news.items()}
            )
            for person in news:
                self._unsaved.pop(folded(person.name), None)
        self._settings.changed.emit()  # on which the table and the open page are shown afresh


def _who(player: Player) -> tuple[str | None, str]:
    return player.id, player.name
