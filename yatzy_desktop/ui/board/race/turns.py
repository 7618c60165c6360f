"""What two players did with the same dice in one turn."""

from dataclasses import dataclass

from ....core import Game, Roll
from ....core.race import PlayedTurn, played_turns
from ...text.words import box_name, dice_text, points_text, signed, translate
from .words import joined


@dataclass(frozen=True)
class Throw:
    dice: tuple[int, ...]
    kept: tuple[bool, ...]  # for each die, whether it was held for the next roll, or scored


@dataclass(frozen=True)
class Way:
    name: str
    throws: tuple[Throw, ...]
    dice: tuple[int, ...]
    outcome: str
    spoken: str


@dataclass(frozen=True)
class TurnPair:
    title: str
    swing: int  # what the turn brought me more than them
    swing_text: str
    parted: bool
    mine: Way
    theirs: Way


def turn_pairs(mine: Game, theirs: Game) -> list[TurnPair]:
    """The first seats' turns, as far as both have played."""
    pairs = []
    for number, (my, their) in enumerate(zip(played_turns(mine), played_turns(theirs), strict=False), 1):
        swing = my.gain - their.gain
        ahead = (mine if swing > 0 else theirs).players[0].name
        pairs.append(
            TurnPair(
                translate("Race", "Round {number}").format(number=number),
                swing,
                f"{ahead} {signed(abs(swing))}" if swing else "",
                my.choices != their.choices,
                _way(mine, my),
                _way(theirs, their),
            )
        )
    return pairs


def _way(game: Game, turn: PlayedTurn) -> Way:
    name, fill, last = game.players[0].name, turn.card.fills[-1], turn.rolls[-1]
    outcome = f"{box_name(fill.box, game.rules)}, {points_text(fill.points)}"
    if bonus := turn.gain - fill.points:
        outcome = joined(outcome, translate("Race", "bonus {points}").format(points=signed(bonus)))
    holds = [*(roll.held for roll in turn.rolls[1:]), range(len(last.dice))]
    throws = tuple(
        Throw(roll.dice, tuple(at in held for at in range(len(roll.dice))))
        for roll, held in zip(turn.rolls, holds, strict=True)
    )
    spoken = " ".join([f"{name}:", *map(_spoken, turn.rolls), outcome])
    return Way(name, throws, last.dice, outcome, spoken)


def _spoken(roll: Roll) -> str:
    held = translate("Race", "Held {dice}.").format(dice=dice_text(roll.dice[at] for at in sorted(roll.held)))
    rolled = translate("Race", "Rolled {dice}.").format(dice=dice_text(roll.dice))
    return f"{held} {rolled}" if roll.held else rolled
