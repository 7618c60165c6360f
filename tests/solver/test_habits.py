import random
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from tests.games import card_with, dice
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Rules, Scorecard
from yatzy_desktop.solver import opponent, review
from yatzy_desktop.solver.drills import tempting_and_right
from yatzy_desktop.solver.mistakes import kind_of, mistakes_in
from yatzy_desktop.solver.strategy import move_of
from yatzy_desktop.store.library.analysis import habits_in

NORDIC = Rules.nordic()
SHOWN = 3
ALIKE_FILLED = {"ones": "11123", "three_of_a_kind": "66612", "four_of_a_kind": "66661"}


@cache
def games_of(level, count=60):
    """What each kind of mistake cost a computer of that level, game by game."""
    strategy, games = strategy_for(NORDIC), []
    for seed in range(count):
        game = play_out(Game.new(NORDIC, ["Ada"], seed=seed), [opponent(level, strategy, seed)])
        costs = Counter()
        for found in mistakes_in(game, strategy, review(game, strategy, "points"), lambda _: None)[0]:
            costs[found.kind] += found.cost
        games.append(costs)
    return games


def trends(games):
    return [habit.trend for habit in habits_in(games)[:SHOWN] if habit.trend]


@pytest.mark.parametrize("level", ["beginner", "strong"])
@pytest.mark.parametrize("count", [1, 6, 15, 40])
def test_few_players_who_never_change_are_shown_a_trend_on_any_card(level, count):
    chooser = random.Random(count)
    shown = [bool(trends(chooser.choices(games_of(level), k=count))) for _ in range(300)]
    assert sum(shown) <= 0.05 * len(shown)


def test_a_player_who_really_improves_is_told_so():
    chooser = random.Random(1)
    players = [
        trends(chooser.sample(games_of("strong"), 20) + chooser.sample(games_of("beginner"), 20))
        for _ in range(100)
    ]
    assert sum(map(bool, players)) >= 95
    assert all(lately < earlier for found in players for earlier, lately in found)


def test_one_dreadful_game_is_no_trend():
    assert trends([{"chance": 60.0}, *[{"chance": 1.0}] * 39]) == []


@pytest.mark.parametrize(
    ("fills", "faces", "rolls_left", "played", "kind"),
    [
        (ALIKE_FILLED, "11166", 1, (1, 1, 1), "yatzy"),
        ({**ALIKE_FILLED, "yatzy": "12346"}, "11166", 1, (1, 1, 1), "low_dice"),
        ({"ones": "11123", "twos": "22213", "chance": "12346"}, "12346", 0, Box.THREES, "bonus"),
        (
            dict.fromkeys(set(NORDIC.boxes) - {"yatzy", "two_pairs"}, "12346"),
            "12346",
            0,
            Box.TWO_PAIRS,
            "yatzy",
        ),
    ],
)
def test_chasing_a_yatzy_is_a_kind_of_its_own(fills, faces, rolls_left, played, kind):
    strategy, card = strategy_for(NORDIC), card_with(NORDIC, **fills)
    best = move_of(strategy.rank(card, dice(faces), rolls_left)[0])
    assert kind_of(strategy, card, dice(faces), rolls_left, played, best) == kind


@pytest.mark.parametrize(
    ("kind", "tempts"),
    [
        ("chance", lambda move, _: move is Box.CHANCE),
        ("stopping", lambda move, rolls_left: isinstance(move, Box) and rolls_left),
        ("rolling_on", lambda move, _: isinstance(move, tuple)),
        ("straights", lambda move, _: len(set(move)) == len(move) >= 3),
        ("yatzy", lambda move, _: isinstance(move, Box) or (len(move) >= 3 and len(set(move)) == 1)),
    ],
)
def test_a_drill_deals_dice_where_the_tempting_move_is_the_best(kind, tempts):
    strategy, card = strategy_for(NORDIC), Scorecard(NORDIC)
    dealt = list(islice(tempting_and_right(strategy, card, kind, random.Random(1)), 3))
    assert dealt
    for hand, rolls_left, move in dealt:
        assert move == move_of(strategy.rank(card, hand, rolls_left)[0]) and tempts(move, rolls_left)
