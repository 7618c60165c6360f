"""How things stand at the table, however that came about."""

from __future__ import annotations

from dataclasses import dataclass

from .boxes import Box
from .definition import CardDefinition
from .dice import Dice
from .players import Player
from .referee import checked_seat
from .rules import Rules
from .scorecard import Scorecard


@dataclass(frozen=True, kw_only=True)
class Position:
    """All that a board or a coach needs. It has no seed, so nothing that is given one can see coming dice."""

    rules: Rules
    players: tuple[Player, ...]  # while a computer plays for a person, `computer` has its level
    cards: tuple[Scorecard, ...]
    turn: int = 0
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    rolls_left: int = CardDefinition.rolls  # saved rolls included
    saved_rolls: tuple[int, ...] = ()  # what each seat brings to its turn
    away: frozenset[int] = frozenset()  # the seats that have left
    is_pad: bool = False  # the dice are real, and the program only keeps the score

    def __post_init__(self) -> None:
        vars(self)["saved_rolls"] = self.saved_rolls + (0,) * (len(self.cards) - len(self.saved_rolls))

    @staticmethod
    def alone(card: Scorecard, dice: Dice = (), rolls_left: int | None = None, name: str = "?") -> Position:
        """One card and its dice. Without `rolls_left`, the dice are those of the turn's first roll."""
        left = card.rules.rolls - bool(dice) if rolls_left is None else rolls_left
        return Position(rules=card.rules, players=(Player(name),), cards=(card,), dice=dice, rolls_left=left)

    @property
    def is_over(self) -> bool:
        return self.cards[self.turn].is_full  # the seat to play has the fewest boxes filled

    @property
    def in_play(self) -> tuple[int, ...]:
        """The seats that have not left."""
        return tuple(seat for seat in range(len(self.players)) if seat not in self.away)

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.players[self.turn]

    @property
    def card(self) -> Scorecard:
        """The card of the seat to play."""
        return self.cards[self.turn]

    @property
    def round(self) -> int:
        """The round being played, from 1; the last one when the game is over."""
        return len(self.rules.boxes) if self.is_over else len(self.card.fills) + 1

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each seat's place by total, from 1, or None if it has left. Ties share the better place."""
        totals = [self.cards[seat].total for seat in self.in_play]
        return tuple(
            None if seat in self.away else 1 + sum(other > card.total for other in totals)
            for seat, card in enumerate(self.cards)
        )

    @property
    def options(self) -> dict[Box, int]:
        """The legal boxes for the dice on the table, with their points."""
        return self.card.options(self.dice) if self.dice else {}

    @property
    def kept(self) -> Dice:
        """The held faces, sorted."""
        return tuple(sorted(self.dice[position] for position in self.held))

    @property
    def can_roll(self) -> bool:
        playing = not self.is_over and not self.is_pad
        return playing and self.rolls_left > 0 and len(self.held) < self.rules.dice_count

    @property
    def can_hold(self) -> bool:
        """Whether holding a die would make a difference."""
        return bool(self.dice) and self.rolls_left > 0 and not self.is_pad

    def seat(self, number: int) -> int:
        """`number`, if there is such a seat."""
        return checked_seat(number, len(self.players))
