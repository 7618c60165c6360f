"""The five dice as a list model, one row for each position."""

from dataclasses import dataclass

from PySide6.QtCore import QAbstractListModel, QByteArray, QObject

from ...core import Game
from ...core.dice import POSITIONS
from ..shell.item_models import ROOT, USER_ROLE, Index
from ..shell.view_model import for_qml
from ..text.words import translate
from .overlay import Overlay

_DIE = USER_ROLE


@dataclass(frozen=True)
class Die:
    face: int  # 0 before the turn's first roll
    letter: str  # what it shows instead, until any die has a face
    slot: int  # where it lies, from the left
    held: bool
    advised: bool
    tumbling: bool
    spoken: str


class DiceModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.dice = [Die(0, "", position, False, False, False, "") for position in POSITIONS]

    def show(self, game: Game, overlay: Overlay) -> None:
        faces = (*(game.dice or overlay.entered), 0, 0, 0, 0, 0)
        order = list(POSITIONS)
        if overlay.sort_dice and game.dice and not game.is_pad:
            # Tumbling dice stay where they were, so that their order gives nothing away.
            order.sort(key=lambda position: self.dice[position].slot if overlay.tumbling else faces[position])
        for position in POSITIONS:
            face, slot, held = faces[position], order.index(position), position in game.held
            tumbling = overlay.tumbling and not held
            advised = position in overlay.advice.dice
            letter = "" if any(faces) else "YATZY"[slot]
            die = Die(face, letter, slot, held, advised, tumbling, _spoken(slot, face, held, tumbling))
            if die != self.dice[position]:
                self.dice[position] = die
                self.dataChanged.emit(self.index(position), self.index(position), [_DIE])

    def position_at(self, slot: int) -> int:
        return [die.slot for die in self.dice].index(slot)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.dice)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_DIE: QByteArray(b"die")}

    def data(self, index: Index, role: int = _DIE) -> object:
        return for_qml(self.dice[index.row()]) if index.isValid() and role == _DIE else None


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
