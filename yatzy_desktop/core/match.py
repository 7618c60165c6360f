"""The games of one evening, added up."""

from collections.abc import Iterable
from typing import NamedTuple

from .game import Game
from .players import Player


class MatchLine(NamedTuple):
    player: Player
    wins: int  # a shared win is a win for each
    points: int
    games: int
    place: int


def match_lines(games: Iterable[Game]) -> list[MatchLine]:
    """Everyone who sat in a finished game, by wins and then points. A game played alone has no winner."""
    sums: dict[tuple[str, str | None], MatchLine] = {}
    for game in games:
        if game.is_over:
            for player, card, place in zip(game.people, game.cards, game.places, strict=True):
                key = match_key(player)
                _, wins, points, count, _ = sums.get(key, (player, 0, 0, 0, 0))
                won = place == 1 and len(game.players) > 1
                sums[key] = MatchLine(player, wins + won, points + card.total, count + 1, 0)
    results = [(line.wins, line.points) for line in sums.values()]
    lines = [
        line._replace(place=1 + sum(other > (line.wins, line.points) for other in results))
        for line in sums.values()
    ]
    return sorted(lines, key=lambda line: line.place)


def match_key(player: Player) -> tuple[str, str | None]:
    """Who a player is from game to game. The library gives every game a player's present name."""
    return player.name.casefold(), player.computer
