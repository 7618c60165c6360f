"""People and friends in order of their totals with the same dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...board.race.words import joined
from ...shell.looks import Looks
from ...text.words import number, points_text


@dataclass(frozen=True)
class Placing:
    place: int
    name: str
    note: str
    total: str
    spoken: str
    colour: int
    token: str


def placings(results: Sequence[tuple[str, int, str]], looks: Looks) -> list[Placing]:
    """From each one's name, total and note. Ties share the better place."""
    lines = []
    for (name, total, note), look in zip(results, looks.of(result[0] for result in results), strict=True):
        place = 1 + sum(other > total for _, other, _ in results)
        spoken = f"{place}. {joined(name, points_text(total), note)}"
        lines.append(Placing(place, name, note, number(total), spoken, look.colour, look.token))
    return sorted(lines, key=lambda line: line.place)
