"""The games of one evening, added up."""

from collections.abc import Iterable
from typing import NamedTuple

from . import counting
from .game import Game
from .players import Player


class MatchLine(NamedTuple):
    player: Player
    wins: int
    points: int
    games: int
    place: int


class Match:
    """The finished ones of some games, which are given in the order that they were played."""

    def __init__(self, games: Iterable[Game]) -> None:
        begun = list(games)
        self.length = begun[-1].match_length if begun else None  # None while no end is agreed
        self.games = [game for game in begun if game.is_over]
        self.lines = match_lines(self.games)

    @property
    def is_over(self) -> bool:
        return self.length is not None and len(self.games) >= self.length

    @property
    def leaders(self) -> list[Player]:
        """Once the match is over, its winners. Someone who has played alone leads nobody."""
        return [line.player for line in self.lines if line.place == 1 and len(self.lines) > 1]


def match_lines(games: Iterable[Game]) -> list[MatchLine]:
    """Everyone who finished a game, by wins and then points. The card of a seat that left adds nothing."""
    sums: dict[object, MatchLine] = {}
    for game in games:
        winners = counting.winners(game)
        for seat in game.in_play if game.is_over else ():
            player = game.people[seat]
            key, total = match_key(player), game.cards[seat].total
            _, wins, points, count, _ = sums.get(key, (player, 0, 0, 0, 0))
            sums[key] = MatchLine(player, wins + (seat in winners), points + total, count + 1, 0)
    results = [(line.wins, line.points) for line in sums.values()]
    lines = [
        line._replace(place=1 + sum(other > (line.wins, line.points) for other in results))
        for line in sums.values()
    ]
    return sorted(lines, key=lambda line: line.place)


def match_key(player: Player) -> object:
    """Who a player is from game to game. Only a game that has never met a library goes by the name."""
    return player.id or (player.name.casefold(), player.computer)
