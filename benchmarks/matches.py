"""Computer games through `core`, for the benchmarks that measure play."""

import math
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from yatzy_desktop.core import Game, Rules
from yatzy_desktop.core.dice import positions_of
from yatzy_desktop.solver import Opponent

CARDS = {rules.card: rules for rules in Rules.built_in()}
MAIN_CARDS = ["nordic", "hasbro"]

_NORDIC = CARDS["nordic"].definition
#: An extra bonus on all nine lower boxes makes the most states, and high points the widest spreads.
HARDEST = [
    Rules.own(_NORDIC | {"name": "Nordic, extra bonus", "joker": "forced", "extra_bonus": 100}),
    Rules.own(
        {
            "name": "the most of everything",
            "joker": "highest",
            "extra_bonus": 500,
            "bonus": {"at": 52, "points": 500},
            "lower": [box | {"count": "all", "plus": 500 - 37 * n} for n, box in enumerate(_NORDIC["lower"])],
        }
    ),
]


def positions(
    rules: Rules, players: Sequence[Opponent], seed: int, times: list[float] | None = None
) -> Iterator[Game]:
    """Every position in which a player chooses, and then the finished game.

    The processor time of each of a champion's choices is added to `times`.
    """
    game = Game.new(rules, [player.level for player in players], seed=seed).roll()
    while True:
        yield game
        if game.is_over:
            return
        player, started = players[game.turn], time.thread_time()
        choice = player.choose(
            game.cards, game.turn, game.dice, game.rolls_left, saved_rolls=game.saved_rolls
        )
        if times is not None and player.level == "champion":
            times.append(time.thread_time() - started)
        game = (
            game.hold(positions_of(choice.keep, game.dice)) if choice.box is None else game.score(choice.box)
        )
        if not game.is_over:
            game = game.roll()


def shares(game: Game) -> list[float]:
    """Each seat's share of first place."""
    return [(place == 1) / game.places.count(1) for place in game.places]


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% confidence interval."""
    return statistics.fmean(samples), 1.96 * statistics.stdev(samples) / math.sqrt(len(samples))


@contextmanager
def timed() -> Iterator[None]:
    wall, processor = time.perf_counter(), time.process_time()
    yield
    print(
        f"  ({time.perf_counter() - wall:.0f} s, {time.process_time() - processor:.0f} s of CPU)", flush=True
    )
