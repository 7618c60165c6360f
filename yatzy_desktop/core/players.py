"""Who sits at the table."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .errors import BadName, UnknownLevel

MAX_PLAYERS = 8
MAX_NAME_LENGTH = 40
LEVELS = ("beginner", "casual", "strong", "expert", "champion")

_UNWRITABLE = ("Cc", "Cs", "Zl", "Zp")  # control characters, lone surrogates and line breaks


def is_name(name: object) -> bool:
    return (
        isinstance(name, str)
        and len(name) <= MAX_NAME_LENGTH
        and bool(name.strip())
        and not any(unicodedata.category(letter) in _UNWRITABLE for letter in name)
    )


@dataclass(frozen=True)
class Player:
    name: str
    computer: str | None = None  # one of LEVELS, or None for a person
    id: str | None = None  # the same in every game of this player, through renames
    assisted: bool = False
    seed: int | None = None  # a computer's own, for its slips; never the dice's
    stood_in: bool = False  # a computer played part of this seat, by the word of a score book

    def __post_init__(self) -> None:
        name = self.name
        if not is_name(name):
            raise BadName(name=ascii(name)[1:-1][:60] if isinstance(name, str) else name)
        if self.computer is not None and self.computer not in LEVELS:
            raise UnknownLevel(level=self.computer)


def tidy_name(typed: str) -> str:
    """What was typed as a legal name, or as "" if nothing is left of it."""
    letters = (" " if unicodedata.category(letter) in _UNWRITABLE else letter for letter in typed)
    name = " ".join(unicodedata.normalize("NFC", "".join(letters)).split())[:MAX_NAME_LENGTH].strip()
    invisible = all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name)
    return "" if invisible else name


def distinct_names(typed: Iterable[str], name_for_seat: Callable[[int], str]) -> list[str]:
    """Legal, distinct names: a blank one gets `name_for_seat(index)`, a repeated one a number."""
    wished = [tidy_name(name) or name_for_seat(seat) for seat, name in enumerate(typed)]
    spoken_for = {name.casefold() for name in wished}
    names: list[str] = []
    for wish in wished:
        name, number = wish, 1
        if wish.casefold() in (earlier.casefold() for earlier in names):
            while name.casefold() in spoken_for:
                number += 1
                name = f"{wish[: MAX_NAME_LENGTH - 3].rstrip()} {number}"
            spoken_for.add(name.casefold())
        names.append(name)
    return names
