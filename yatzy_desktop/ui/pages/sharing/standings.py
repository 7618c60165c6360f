"""People and friends in order of their totals with the same dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....core import Player
from ...board.race.words import joined
from ...shell.looks import Looks
from ...text.words import number, points_text


class Entry(NamedTuple):
    player: Player
    total: int
    note: str
    game_id: str
    placed: bool = True  # False for a try that cannot win
    forgettable: bool = False


@dataclass(frozen=True)
class Placing:
    place: int  # 0 for none
    name: str
    note: str
    total: str
    spoken: str
    colour: int
    token: str
    game_id: str
    forgettable: bool


def placings(entries: Sequence[Entry], looks: Looks) -> list[Placing]:
    """The highest total first. Ties share the better place."""
    entries = sorted(entries, key=lambda entry: -entry.total)
    players = list({entry.player.id: entry.player for entry in entries}.values())
    look_of = {player.id: look for player, look in zip(players, looks.of(players), strict=True)}
    lines = []
    for player, total, note, game_id, placed, forgettable in entries:
        place = 1 + sum(other.placed and other.total > total for other in entries) if placed else 0
        spoken = joined(f"{place}. {player.name}" if place else player.name, points_text(total), note)
        colour, token = look_of[player.id].colour, look_of[player.id].token
        lines.append(
            Placing(place, player.name, note, number(total), spoken, colour, token, game_id, forgettable)
        )
    return lines
