import json
import math
from pathlib import Path

import pytest

from tests.games import card_with, dice
from tests.solver.reference import late_card, move, turn_for_points
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Rules, Scorecard
from yatzy_desktop.core.errors import InvalidDice
from yatzy_desktop.solver import (
    TableCache,
    advise,
    bonus_chance,
    box_means,
    errors,
    final_totals,
    opponent,
    perfect_rates,
    review,
    simulation,
    solve,
)
from yatzy_desktop.solver.factors import DATA

MAXI, FINNISH = Rules("maxi"), Rules("maxi_finnish")
OPTIMUM = {MAXI: 496.63, FINNISH: 383.31}
POSITIONS = list(
    map(json.loads, Path(__file__).with_name("maxi.jsonl").read_text(encoding="utf-8").splitlines())
)

both = pytest.mark.parametrize("rules", OPTIMUM, ids=lambda rules: rules.key)


def own(saved_rolls, bonus, step=1, **plus):
    lower = [box | {"plus": plus.get(box["box"], box.get("plus", 0))} for box in MAXI.definition["lower"]]
    return Rules.own(MAXI.definition | {"saved_rolls": saved_rolls, "bonus": bonus, "lower": lower[::step]})


def test_the_data_takes_less_than_eight_and_a_half_megabytes():
    assert sum(path.stat().st_size for path in DATA.iterdir()) <= 8_500_000


@both
def test_the_estimate_is_ready_without_a_build(rules, tmp_path):
    reports = []
    strategy = TableCache(tmp_path).get(rules, reports.append)
    assert (strategy.is_exact, reports, list(tmp_path.iterdir())) == (False, [], [])
    assert strategy.expected_total(Scorecard(rules)) == pytest.approx(OPTIMUM[rules], abs=0.1)


@both
def test_choices_are_close_to_the_exact_answers(rules):
    positions = [position for position in POSITIONS if position["rules"]["card"] == rules.card]
    assert len(positions) > 30
    for position in positions:
        card = card_with(rules, **dict(position["fills"]))
        exact = {c.get("box") or tuple(c["keep"]): c["expected_total"] for c in position["choices"]}
        ranked = strategy_for(rules).rank(card, position["dice"], position["rolls_left"])
        assert {move(choice): choice.expected_total for choice in ranked} == pytest.approx(exact, abs=0.65)
        assert exact[move(ranked[0])] > max(exact.values()) - 0.1


@pytest.mark.parametrize("seed", range(2))
def test_the_last_turn_is_exact(seed):
    card = late_card(FINNISH, 1, seed)
    ranked = strategy_for(FINNISH).rank(card, dice("122566"), 2)
    assert {move(c): c.expected_total for c in ranked} == pytest.approx(
        turn_for_points(card).values(dice("122566"), 2)
    )


@pytest.mark.parametrize("rolls_left", [1, 20, 60, 10**9])
def test_any_number_of_saved_rolls_is_searched(rolls_left):
    card = card_with(MAXI, **{box: "112234" for box in MAXI.boxes if box != "sixes"})
    best = strategy_for(MAXI).rank(card, dice("123466"), rolls_left)[0]
    assert best.expected_total == pytest.approx(card.total + 12 + 24 * (1 - (5 / 6) ** rolls_left))


def test_more_saved_rolls_are_worth_more_even_beyond_what_a_game_reaches():
    totals = [strategy_for(MAXI).expected_total(Scorecard(MAXI), saved) for saved in (*range(45), 10**9)]
    assert totals == sorted(set(totals))
    assert totals[-1] < sum(map(MAXI.most, MAXI.boxes)) + MAXI.bonus_points


def test_filling_a_box_saves_the_rolls_that_are_left():
    strategy, card = strategy_for(MAXI), late_card(MAXI, 9, seed=3)
    for choice in strategy.rank(card, dice("223355"), 7):
        if choice.box:
            later = strategy.expected_total(card.fill(choice.box, dice("223355")), saved_rolls=7)
            assert choice.expected_total == pytest.approx(later, abs=0.001)


@pytest.mark.parametrize(
    ("rules", "faces", "rolls_left", "error"),
    [
        (MAXI, "12345", 1, InvalidDice),
        (MAXI, "123456", -1, errors.BadRollsLeft),
        (FINNISH, "123456", 3, errors.BadRollsLeft),
    ],
)
def test_illegal_arguments_are_refused_by_name(rules, faces, rolls_left, error):
    with pytest.raises(error):
        strategy_for(rules).rank(Scorecard(rules), dice(faces), rolls_left)


@both
def test_box_means_and_the_bonus_add_up_to_the_optimum(rules):
    strategy = strategy_for(rules)
    means, rates = box_means(strategy), perfect_rates(strategy)
    assert list(means) == list(rules.boxes)
    assert sum(means.values()) + rules.bonus_points * rates.bonus == pytest.approx(OPTIMUM[rules], abs=1.2)
    assert means[Box.YATZY] == pytest.approx(100 * rates.yatzy)
    assert bonus_chance(strategy, Scorecard(rules)) == pytest.approx(rates.bonus, abs=0.015)


@both
def test_the_levels_play_a_game_out_and_the_expert_beats_the_beginner(rules):
    levels = ("beginner", "casual", "strong", "expert")
    players = [opponent(level, strategy_for(rules), seed=1) for level in levels]
    game = play_out(Game.new(rules, levels, seed=1), players)
    assert game.cards[3].total > game.cards[0].total


@pytest.mark.parametrize(
    ("bonus", "optimum"),
    [({"at": 84, "points": 50}, 361.97), ({"at": 75, "points": 30}, 365.63), (None, 347.52)],
    ids=str,
)
def test_an_own_bonus_is_worth_what_solving_it_exactly_gives(bonus, optimum):
    rules = own(False, bonus)
    assert solve(rules).expected_total(Scorecard(rules)) == pytest.approx(optimum, abs=0.3)


@pytest.mark.parametrize("saved_rolls", [False, True])
def test_with_one_upper_box_left_every_threshold_gives_the_true_value(saved_rolls):
    """Sixes then have a binomial count, whatever the bonus."""
    for at in (1, 33, 46, 58, 84):
        rules = own(saved_rolls, {"at": at, "points": 70})
        card = card_with(rules, **{box: "123455" for box in rules.boxes if box != "sixes"})
        hit = 1 - (5 / 6) ** 3
        chances = [math.comb(6, n) * hit**n * (1 - hit) ** (6 - n) for n in range(7)]
        bonus = sum(chance for n, chance in enumerate(chances) if card.upper_sum + 6 * n >= at)
        strategy = solve(rules)
        assert strategy.expected_total(card) == pytest.approx(
            card.total - card.bonus + 36 * hit + 70 * bonus, abs=0.3
        )
        assert bonus_chance(strategy, card) == pytest.approx(bonus, abs=0.04)


def test_the_order_of_the_boxes_changes_no_value():
    rules = own(True, MAXI.definition["bonus"], step=-1)
    fills = {"one_pair": "112234", "villa": "222555", "fours": "444412", "chance": "123456"}
    usual, reordered = (
        {move(c): c.expected_total for c in solve(each).rank(card_with(each, **fills), dice("223355"), 5)}
        for each in (MAXI, rules)
    )
    assert reordered == pytest.approx(usual)


def test_other_fixed_points_are_played_for_and_everything_works_on_such_a_card(tmp_path, monkeypatch):
    monkeypatch.setattr(simulation, "SIMULATED_GAMES", 256)
    rules = own(False, None, step=-1, yatzy=0, full_straight=500, villa=300, five_of_a_kind=150, one_pair=90)
    optimum = 1275.65  # from scripts/estimates/exact.py
    built, empty, reports = TableCache(tmp_path).get(rules), Scorecard(rules), []
    strategy = TableCache(tmp_path).get(rules, reports.append)
    assert not reports
    assert strategy.expected_total(empty) == built.expected_total(empty) == pytest.approx(optimum, rel=0.002)

    mean = sum(total * chance for total, chance in final_totals(strategy, empty).items())
    assert sum(box_means(strategy).values()) == pytest.approx(mean)
    assert mean == pytest.approx(optimum, rel=0.04)
    levels = ("beginner", "casual", "strong", "champion")
    game = play_out(Game.new(rules, levels, seed=1), [opponent(level, strategy, seed=1) for level in levels])
    assert review(game, strategy, "win")[3].accuracy == 100
    assert 0.4 < advise(strategy, [empty], 0, dice("122346"), 2, round(optimum)).options[0].win_chance < 0.7
