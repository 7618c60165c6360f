import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import any_game, card_with, dice
from tests.solver.reference import close_finish, last_turn_for_winning, late_card, move
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Game, Rules, Scorecard
from yatzy_desktop.solver import advise, opponent, win_chances

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()


@given(any_game(st.sampled_from([NORDIC, HASBRO, Rules.nordic(forced_order=True)])))
def test_the_chances_add_up_to_one(game):
    game = game if game.is_over or game.seed % 2 else game.roll()
    chances = win_chances(strategy_for(game.rules), game.cards, game.turn, game.dice, game.rolls_left)
    assert len(chances) == len(game.cards)
    assert min(chances) >= 0
    assert sum(chances) == pytest.approx(1)


def test_equal_cards_have_equal_chances():
    assert win_chances(strategy_for(HASBRO), [Scorecard(HASBRO)] * 6, 0) == pytest.approx([1 / 6] * 6)


def test_a_first_turn_moves_the_chances_by_what_it_is_worth():
    strategy = strategy_for(NORDIC)
    cards = [card_with(NORDIC, ones="11123"), card_with(NORDIC, one_pair="66123")]
    lead = strategy.expected_total(cards[0]) - strategy.expected_total(cards[1])
    difference = statistics.NormalDist(lead, 38.5 * 2**0.5)  # a game's standard deviation is 38.5
    assert win_chances(strategy, cards, 0)[0] == pytest.approx(1 - difference.cdf(0), abs=0.005)


def test_a_finished_game_is_shared_among_its_winners():
    good = card_with(NORDIC, **dict.fromkeys(NORDIC.boxes, "66655"))
    poor = card_with(NORDIC, **dict.fromkeys(NORDIC.boxes, "11226"))
    assert win_chances(strategy_for(NORDIC), [good, poor, good], 0) == pytest.approx([0.5, 0, 0.5])


@pytest.mark.parametrize("rules", [NORDIC, HASBRO], ids=["nordic", "hasbro"])
def test_every_spread_has_the_expected_points_as_its_mean(rules):
    tables = strategy_for(rules).tables
    for level in tables.spreads():
        chances = level.chances(level.states)
        means = (chances * np.arange(chances.shape[1])).sum(axis=1)
        assert np.abs(means - tables.points[level.states]).max() < 0.03


def test_the_estimates_come_true():
    strategy = strategy_for(NORDIC)
    experts, estimates, results = [opponent("expert", strategy)] * 2, [], []
    for seed in range(120):
        end = play_out(Game.new(NORDIC, ["Ada", "Bo"], seed=seed), experts)
        chances = win_chances(strategy, [Scorecard(NORDIC, card.fills[:9]) for card in end.cards], 0)
        estimates.append(max(chances))
        results.append(end.places[chances.index(max(chances))] == 1)
    assert np.mean(estimates) > 0.65
    assert np.mean(results) == pytest.approx(np.mean(estimates), abs=0.1)


def test_before_the_last_round_and_alone_advice_goes_by_points():
    strategy, faces = strategy_for(NORDIC), dice("23355")
    for cards in ([late_card(NORDIC, 1, 0)], [late_card(NORDIC, 1, 0), late_card(NORDIC, 2, 1)]):
        advice = advise(strategy, cards, len(cards) - 1, faces, 2)
        ranked = strategy.rank(cards[-1], faces, 2)
        assert not advice.by_winning
        assert [(option.choice, option.given_away, option.win_chance) for option in advice.options] == [
            (choice, ranked[0].expected_total - choice.expected_total, None) for choice in ranked
        ]


@pytest.mark.parametrize("rivals", [1, 2, 5])
def test_on_the_last_turn_advice_gives_the_exact_chance_of_winning(rivals):
    strategy, faces = strategy_for(HASBRO), dice("23355")
    *others, card = cards = close_finish(HASBRO, rivals, seed=10 + rivals)
    advice = advise(strategy, cards, rivals, faces, 2)
    chances = {move(option.choice): option.win_chance for option in advice.options}
    assert advice.by_winning
    assert chances == pytest.approx(last_turn_for_winning(card, others).values(faces, 2), abs=1e-10)
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert win_chances(strategy, cards, rivals, faces, 2)[-1] == pytest.approx(max(chances.values()))


def test_advice_allows_for_a_rival_who_has_yet_to_play():
    fills = dict.fromkeys((box for box in NORDIC.boxes if box != "yatzy"), "11226")
    card = card_with(NORDIC, **fills)
    (option,) = advise(strategy_for(NORDIC), [card, card], 0, dice("44444"), 0).options
    yatzy_in_three_rolls = 2783176 / 6**10
    assert option.win_chance == pytest.approx(1 - yatzy_in_three_rolls / 2)
