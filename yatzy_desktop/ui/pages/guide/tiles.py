"""What most topics are made of: groups of tiles, drawn by qml/pages/guide/Tiles.qml."""

from dataclasses import dataclass

from ....core import Box, Rules
from ....core.dice import Dice
from ...text.words import box_name, points_text


@dataclass(frozen=True)
class Tile:
    title: str
    text: str
    glyph: str = ""
    badge: str = ""
    dice: Dice = ()
    idle: tuple[int, ...] = ()  # the positions of dice that do not count
    held: tuple[int, ...] = ()


@dataclass(frozen=True)
class Group:
    tiles: list[Tile]
    title: str = ""
    paired: bool = False  # two to a row, where there is room


def score_text(box: Box, points: int, rules: Rules) -> str:
    return f"{box_name(box, rules)}: {points_text(points)}"
