"""Each player's colour and token: chosen for them, distinct at one table, and kept by name."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Slot

from ...core import Game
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
COLOURS, TOKENS = range(len(_INKS)), tuple(_GLYPHS)
_REMEMBERED = 200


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
        return _GLYPHS[self.token]


def looks_for(names: Iterable[str], kept: Mapping[str, tuple[int, str]] | None = None) -> list[Look]:
    """Of two who wish for the same, the earlier seat has it, so a newcomer changes nobody's look."""
    kept = kept or {}
    wishes = [kept.get(name.casefold(), (None, None)) for name in names]
    colours = _share_out(COLOURS, [wish[0] for wish in wishes], [look[0] for look in kept.values()])
    tokens = _share_out(TOKENS, [wish[1] for wish in wishes], [look[1] for look in kept.values()])
    return list(map(Look, colours, tokens))


def _share_out(stock: Sequence[Any], wishes: list[Any], household: list[Any]) -> list[Any]:
    """Whoever cannot have a wish gets what is rarest in the household."""
    owners = Counter(household)
    given: list[Any] = []
    for wish in wishes:
        free = [each for each in stock if each not in given] or list(stock)
        given.append(wish if wish in free else min(free, key=lambda each: (each in wishes, owners[each])))
    return given


class Looks(ViewModel):
    """A change is a change of the settings, so the table and the open page show it by themselves."""

    tokens = shown(list[str])

    def __init__(self, settings: LiveSettings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self.show(tokens=list(TOKENS))

    def of(self, names: Iterable[str]) -> list[Look]:
        return looks_for(names, self._settings.now.looks)

    @Slot(list, int, int, str)
    def choose(self, names: list[str], seat: int, colour: int, token: str) -> None:
        """Whoever has that colour or token at this table gets the chooser's old one."""
        looks = self.of(names)
        old = looks[seat]
        colours, tokens = {old.colour: colour, colour: old.colour}, {old.token: token, token: old.token}
        swapped = [
            Look(colours.get(each.colour, each.colour), tokens.get(each.token, each.token)) for each in looks
        ]
        self._keep(dict(zip(names, swapped, strict=True)))

    def follow(self, before: Game, after: Game) -> None:
        """Let whoever is renamed, or sits down for the first time, keep their look."""
        old, names = ([player.name for player in game.players] for game in (before, after))
        if before.id == after.id:
            if old == names:
                return
            for renamed in zip(old, names, strict=False):
                self.rename(*renamed)
        kept = self._settings.now.looks
        if any(name.casefold() not in kept for name in names):
            looks = zip(names, self.of(names), strict=True)
            self._keep({name: look for name, look in looks if name.casefold() not in kept})

    def rename(self, old: str, new: str) -> None:
        kept = self._settings.now.looks
        if old.casefold() in kept and new.casefold() not in kept:
            self._keep({new: Look(*kept[old.casefold()])})

    def _keep(self, looks: Mapping[str, Look]) -> None:
        news = {name.casefold(): (look.colour, look.token) for name, look in looks.items()}
        self._settings.update(looks=dict([*{**self._settings.now.looks, **news}.items()][-_REMEMBERED:]))
