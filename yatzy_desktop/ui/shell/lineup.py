"""Who is offered a seat, and what computers are called. It all works without a readable library, too."""

from collections.abc import Iterable
from contextlib import suppress

from ...core import Player
from ...store import Library, StoreError
from ...store.settings import Settings
from ..text.computer_names import computer_name, is_nameless
from ..text.words import seat_name

FIRST_OPPONENT = "casual"
WELCOMED = "welcome"  # in `hints_seen`, once a game has been set up


def last_line_up(library: Library, settings: Settings) -> list[Player]:
    """Versions 1 and 2 of the settings kept the line-up, which counts until the library has a game."""
    with suppress(StoreError):
        if players := library.people.line_up():
            return players
    return [Player(seat.name, seat.computer) for seat in settings.seats]


def usual_player(library: Library, settings: Settings) -> Player:
    with suppress(StoreError):
        if person := library.people.usual():
            return person.player
    return Player(next((seat.name for seat in settings.seats if not seat.computer), seat_name(0)))


def names_here(library: Library) -> list[str]:
    with suppress(StoreError):
        return [person.name for person in library.people.here()]
    return []


def name_for_computer(library: Library, level: str, seated: Iterable[str]) -> str:
    """Never that of someone in the household."""
    return computer_name(level, [*seated, *names_here(library)])


def name_computers(library: Library) -> bool:
    """Give a name to each stored computer that is called after its level. Says whether there was one."""
    renamed = False
    with suppress(StoreError):
        for computer in library.people.computers():
            if computer.computer and is_nameless(computer.name):
                taken = (person.name for person in library.people.everyone())
                library.people.rename(computer.id, computer_name(computer.computer, taken))
                renamed = True
    return renamed
