"""The story of the lead: who was ahead after each round of a finished game."""

from itertools import pairwise
from typing import NamedTuple

from .game import Game
from .scorecard import Scorecard


class Round(NamedTuple):
    totals: dict[int, int]  # after the round, for each seat that finished the game

    @property
    def margin(self) -> int:
        second, first = sorted(self.totals.values())[-2:]
        return first - second

    @property
    def leader(self) -> int | None:
        """None while the lead is shared."""
        return max(self.totals, key=self.totals.__getitem__) if self.margin else None

    def deficit(self, seat: int) -> int:
        return max(self.totals.values()) - self.totals[seat]


def rounds_of(game: Game) -> list[Round]:
    """There are none without two seats to compare, or where the order of play is not known."""
    cards = {seat: game.cards[seat] for seat in game.in_play}
    # A score book is copied in one whole card after another, or gives only totals.
    handovers = sum(before.seat != after.seat for before, after in pairwise(game.turns))
    copied = handovers < len(game.players) or not all(card.fills for card in cards.values())
    if not game.is_over or len(cards) < 2 or (game.is_pad and copied):
        return []
    return [
        Round({seat: Scorecard(game.rules, card.fills[:count]).total for seat, card in cards.items()})
        for count in range(1, len(game.rules.boxes) + 1)
    ]


def lead_changes(rounds: list[Round]) -> int:
    leaders = [each.leader for each in rounds if each.leader is not None]
    return sum(before != after for before, after in pairwise(leaders))


def decided_in(rounds: list[Round]) -> int:
    """The round, from 1, after which the last leader was always ahead."""
    winner = rounds[-1].leader
    return 1 + max((number for number, each in enumerate(rounds, 1) if each.leader != winner), default=0)
