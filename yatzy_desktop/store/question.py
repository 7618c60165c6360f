"""The position that was last put to the coach, as the settings keep it."""

from typing import Annotated, Literal

import msgspec

from ..core.players import MAX_PLAYERS

_Count = Annotated[int, msgspec.Meta(ge=0, le=100_000)]
_Face = Annotated[int, msgspec.Meta(ge=1, le=6)]


class DraftCard(msgspec.Struct, frozen=True):
    name: str = ""
    scores: dict[str, int] = {}  # by box
    extra_bonuses: _Count = 0
    saved_rolls: _Count = 0
    computer: str | None = None  # its level


class Question(msgspec.Struct, frozen=True):
    rules: str  # a `Rules.key`
    cards: Annotated[tuple[DraftCard, ...], msgspec.Meta(min_length=1, max_length=MAX_PLAYERS)]
    turn: _Count = 0
    dice: tuple[_Face, ...] = ()  # as many as have been entered
    rolls_left: _Count = 0
    goal: Literal["points", "win"] | _Count = "points"
    held: tuple[_Count, ...] = ()  # positions among the dice
