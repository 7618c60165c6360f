import json
from pathlib import Path

import pytest

from tests.games import card_with, dice
from tests.solver.reference import late_card, move, turn_for_points
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Rules, Scorecard
from yatzy_desktop.core.errors import InvalidDice
from yatzy_desktop.solver import TableCache, bonus_chance, box_means, errors, opponent, perfect_rates
from yatzy_desktop.solver.factors import DATA

MAXI, FINNISH = Rules("maxi"), Rules("maxi_finnish")
OPTIMUM = {MAXI: 496.63, FINNISH: 383.31}
POSITIONS = list(
    map(json.loads, Path(__file__).with_name("maxi.jsonl").read_text(encoding="utf-8").splitlines())
)

both = pytest.mark.parametrize("rules", OPTIMUM, ids=lambda rules: rules.key)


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
