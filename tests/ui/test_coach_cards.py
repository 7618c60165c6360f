"""The computer players, the coach, the review and Practice on cards that are unlike the main two."""

import pytest

from tests.games import MADE_UP, NAMES
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.core.players import LEVELS
from yatzy_desktop.solver import explain, opponent, review
from yatzy_desktop.solver.mistakes import mistakes_in
from yatzy_desktop.solver.strategy import move_of
from yatzy_desktop.ui.board.coaching.counsel import Counsel, odds_in
from yatzy_desktop.ui.board.coaching.timeline import moments_of
from yatzy_desktop.ui.text.habit_words import habit_names

MAXI = Rules("maxi")
OWN_MAXI = Rules.own(
    {
        **MAXI.definition,
        "name": "Ours",
        "bonus": {"at": 63, "points": 50},
        "lower": MAXI.definition["lower"][::-1],
    }
)
ONE_ROLL = Rules.own({"name": "One roll", "rolls": 1, "lower": []})
FIVE_ROLLS = Rules.own(
    {
        "name": "Five rolls",
        "rolls": 5,
        "bonus": {"points": 500, "at": 90},
        "extra_bonus": 500,
        "joker": "highest",
        "lower": [
            {"box": "yatzy", "alike": [5], "plus": 500},
            {"box": "small_straight", "run": 4, "plus": 30},
        ],
    }
)


@pytest.mark.parametrize(
    ("rules", "levels", "goal"),
    [
        (MAXI, ["casual", "champion"], "win"),
        (Rules("maxi_finnish"), ["strong"], 350),
        (OWN_MAXI, ["casual", "expert"], "win"),
        (Rules("yacht"), ["beginner", "champion"], "win"),
        (MADE_UP, ["casual"], 150),
        *((rules, levels, "win") for rules in (ONE_ROLL, FIVE_ROLLS) for levels in (LEVELS, LEVELS[::4])),
    ],
)
def test_every_level_plays_and_every_choice_is_judged(qapp, rules, levels, goal):
    strategy = strategy_for(rules)
    game = play_out(Game.new(rules, levels, seed=1), [opponent(level, strategy, 1) for level in levels])
    reviews = review(game, strategy, goal)
    for seat, card in zip(reviews, game.cards, strict=True):
        assert seat.start + seat.luck - seat.given_away == pytest.approx(card.total, abs=0.01)
    found = mistakes_in(game, strategy, reviews, lambda _: None)
    assert {each.kind for seat in found for each in seat} <= set(habit_names())
    for moment in moments_of(game, reviews, [goal] * len(levels))[::5]:
        position, counsel = moment.position, Counsel(strategy, moment.position, goal, moment.advice)
        verdict = counsel.verdict(move_of(moment.played))
        assert verdict.reason.endswith(".") and "nan" not in verdict.spoken
        estimated = not strategy.is_exact and len(position.card.open_boxes) > 1
        assert not estimated or all(row.value.startswith(("about ", "<", ">")) for row in verdict.rows)
        assert all(0 <= chance <= 1 for chance in counsel.marks(chances=True).box_chances.values())
        assert sum(odds_in(strategy, position).win_chances) == pytest.approx(1)
        assert explain(strategy, position.card, position.dice, position.rolls_left, moment.played)


def test_maxi_is_reviewed_and_practised_with_six_dice_and_says_about(start):
    strategy = strategy_for(MAXI)
    ui = start(
        play_out(Game.new(MAXI, NAMES[:1], seed=1), [opponent("beginner", strategy, 1)]), coach_details=True
    )
    ui.open("review")
    ui.wait_until(lambda: ui.find("chart"))
    assert ui.shows("the figures are estimates")
    ui.click("practise")
    ui.wait_until(lambda: ui.find("reveal") and ui.find("reveal").isEnabled())
    ui.press("H")
    assert any(text.startswith("about ") for text in ui.texts(ui.find("advice 0")))
    ui.click("Ask the coach")
    ui.press(*"12345")
    assert not ui.find("advice 0")
    ui.press("6")
    ui.wait_until(lambda: ui.shows("Full straight: 21 points"))
