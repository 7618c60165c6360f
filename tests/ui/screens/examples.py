"""The games that the screens show."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Game, Player, Rules, Score
from yatzy_desktop.solver import opponent

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
FAMILY = ("Astrid", "Björn", Player("Freja", "expert"))
SIX = ("Astrid", "Björn", "Linnea", "Mikko", "Søren", Player("Freja", "expert"))


@cache
def played(rules, players, seed):
    """A finished game, in which computer levels stand in for the people."""
    game = Game.new(rules, players, seed=seed)
    levels = [player.computer or ("strong", "casual")[seat % 2] for seat, player in enumerate(game.players)]
    game = play_out(game, [opponent(level, strategy_for(rules), seed=seed) for level in levels])
    day = datetime(2026, 3, 1, 18, tzinfo=UTC) + timedelta(days=seed)
    return replace(game, started=day, finished=day + timedelta(minutes=20))


def after(game, turns):
    """Another game, which has come as far as that many turns of this one."""
    ends = [index + 1 for index, event in enumerate(game.events) if isinstance(event, Score)]
    return replace(game.replay(game.events[: ends[turns - 1]]), id=f"{game.id}-{turns}")
