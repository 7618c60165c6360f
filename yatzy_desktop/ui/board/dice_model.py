"""The dice as a list model, one row for each position."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QByteArray, QObject

from ...core import Position
from ..shell.item_models import ROOT, USER_ROLE, Index
from ..text.words import translate
from .overlay import Overlay


class Die(NamedTuple):
    """Each field is a role."""

    face: int  # 0 before the turn's first roll
    letter: str  # what it shows instead, until the dice are first thrown
    slot: int  # where it lies, from the left
    goal: int  # its slot once it has landed
    held: bool
    advised: bool
    tumbling: bool
    spoken: str


class DiceModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.dice: list[Die] = []

    def show(self, table: Position, overlay: Overlay) -> None:
        """While a score is being moved, its dice take the place of those in play."""
        positions = range(table.rules.dice_count)
        lying = overlay.mending.dice if overlay.mending else table.dice or overlay.entered
        kept = frozenset() if overlay.mending else table.held
        faces = (*lying, *(0 for _ in positions))
        order = goals = list(positions)
        if overlay.sort_dice and lying and not table.is_pad:
            order = goals = sorted(positions, key=faces.__getitem__)
            if overlay.tumbling and len(self.dice) == len(positions):
                # Tumbling dice keep their slots, so that the order gives nothing away.
                order = sorted(positions, key=lambda position: self.dice[position].slot)
        dice = []
        for position in positions:
            face, slot, held = faces[position], order.index(position), position in kept
            tumbling, advised = overlay.tumbling and not held, position in overlay.advice.dice
            letter = "" if lying or table.is_pad else "YATZY!"[slot]
            spoken = _spoken(slot, face, held, tumbling)
            dice.append(Die(face, letter, slot, goals.index(position), held, advised, tumbling, spoken))
        if len(dice) != len(self.dice):
            self.beginResetModel()
            self.dice = dice
            self.endResetModel()
        before, self.dice = self.dice, dice
        for row, (old, new) in enumerate(zip(before, dice, strict=True)):
            if roles := [USER_ROLE + field for field, value in enumerate(new) if value != old[field]]:
                self.dataChanged.emit(self.index(row), self.index(row), roles)

    def position_at(self, slot: int) -> int:
        return [die.slot for die in self.dice].index(slot)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.dice)

    def roleNames(self) -> dict[int, QByteArray]:
        return {USER_ROLE + field: QByteArray(name.encode()) for field, name in enumerate(Die._fields)}

    def data(self, index: Index, role: int = USER_ROLE) -> object:
        known = index.isValid() and 0 <= role - USER_ROLE < len(Die._fields)
        return self.dice[index.row()][role - USER_ROLE] if known else None


def _spoken(slot: int, face: int, held: bool, tumbling: bool) -> str:
    if tumbling:
        text = translate("Dice", "Die {number}: rolling")
    elif not face:
        text = translate("Dice", "Die {number}: not rolled")
    elif held:
        text = translate("Dice", "Die {number}: {face}, held")
    else:
        text = translate("Dice", "Die {number}: {face}")
    return text.format(number=slot + 1, face=face)
