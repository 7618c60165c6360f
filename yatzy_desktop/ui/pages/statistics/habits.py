"""The kinds of mistake that cost a person most, each with a way to its drill."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from ....core import Rules
from ....store.library.analysis import Habit, habits
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.habit_words import habit_name, habit_tip
from ...text.words import number, translate

SHOWN = 3
_LEAST_COST = 0.05  # less would read as 0.0


@dataclass(frozen=True)
class HabitLine:
    kind: str
    name: str
    tip: str
    cost: str
    trend: str  # shrinking, growing, or "" where chance could explain the change
    trend_text: str


class Habits(ViewModel):
    lines = shown(list[HabitLine])

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._player_id = ""

    def show_for(self, player_id: str | None, rules: Rules) -> None:
        """None shows nothing, as for a computer."""
        self._player_id = player_id or ""
        read = self._context.library.database.read
        found = read(lambda db: habits(db, player_id, rules)) if player_id else []
        self.show(lines=[_line(habit) for habit in found[:SHOWN] if habit.per_game >= _LEAST_COST])

    @Slot(str)
    def drill(self, kind: str) -> None:
        self._context.navigator.push("practice", f"{self._player_id}\n{kind}")


def _line(habit: Habit) -> HabitLine:
    trend = text = ""
    if habit.trend:
        earlier, lately = habit.trend
        if lately < earlier:
            trend, text = "shrinking", translate("Statistics", "Shrinking, from {before} to {lately}")
        else:
            trend, text = "growing", translate("Statistics", "Growing, from {before} to {lately}")
        text = text.format(before=number(earlier, 1), lately=number(lately, 1))
    cost = translate("Statistics", "{points} points a game").format(points=number(habit.per_game, 1))
    return HabitLine(habit.kind, habit_name(habit.kind), habit_tip(habit.kind), cost, trend, text)
