from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_game, rolled, scored
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Player, Rules
from yatzy_desktop.solver import errors, opponent, review

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
some_rules = st.sampled_from([NORDIC, HASBRO, Rules.nordic(forced_order=True)])


def reviewed(game):
    return review(game, strategy_for(game.rules))


@settings(max_examples=10)
@given(any_game(some_rules, finished=True))
def test_the_total_is_the_start_plus_luck_less_what_was_given_away(game):
    seats = reviewed(game)
    for seat, card in zip(seats, game.cards, strict=True):
        assert seat.start + seat.luck - seat.given_away == pytest.approx(card.total, abs=0.01)
        assert seat.steps[-1].expected_total == seat.total == card.total
        assert 0 <= seat.accuracy < 100
    assert sorted(step.index for seat in seats for step in seat.steps) == list(range(len(game.events)))


@settings(max_examples=10)
@given(any_game(some_rules))
def test_an_unfinished_game_adds_up_to_its_expected_total(game):
    for seat, card in zip(reviewed(game), game.cards, strict=True):
        expected = strategy_for(game.rules).expected_total(card)
        assert seat.start + seat.luck - seat.given_away == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("rules", [NORDIC, HASBRO], ids=["nordic", "hasbro"])
def test_the_expert_gives_away_nothing_and_the_champion_makes_no_mistakes(rules):
    levels = ["expert", "champion"]
    start = Game.new(rules, [Player(level, level) for level in levels], seed=3)
    expert, champion = reviewed(play_out(start, [opponent(level, strategy_for(rules)) for level in levels]))
    assert (expert.given_away, expert.accuracy) == (0, 100)
    assert champion.given_away > 0
    assert (champion.mistakes, champion.accuracy) == ([], 100)


def test_mistakes_come_costliest_first_with_the_better_choice():
    game = scored(Game.new(NORDIC, ["Ada"]), chance="23456", ones="66666")
    (seat,) = reviewed(game)
    assert [(step.index, step.played.box, step.best.box) for step in seat.mistakes] == [
        (3, Box.ONES, Box.YATZY),
        (1, Box.CHANCE, Box.LARGE_STRAIGHT),
    ]
    assert seat.steps[0].played is None
    assert seat.accuracy == 0


def test_accuracy_is_the_share_of_perfect_play_that_the_mistakes_leave():
    game = play_out(Game.new(NORDIC, ["Ada"], seed=1), [opponent("casual", strategy_for(NORDIC), 1)])
    (seat,) = reviewed(game)
    assert seat.accuracy == pytest.approx(100 * (1 - seat.given_away / 248.44), abs=0.02)


def test_a_last_round_gamble_is_no_mistake_if_it_raises_the_chance_of_winning():
    game = Game.new(NORDIC, ["Ada", "Bo"])
    for box in NORDIC.boxes:
        if box is not Box.CHANCE:
            game = scored(scored(game, **{box: "11226"}), **{box: "11226"})
    game = rolled(rolled(scored(game, chance="56666"), "11111"), "44666")  # Bo needs 29 to tie

    def after_holding(positions, game=game):
        return reviewed(rolled(game.hold(positions), "44666"))[1].steps[-1]

    gamble, blunder = after_holding({2, 3, 4}), after_holding({0, 1})
    assert (gamble.given_away, gamble.deliberate) == (pytest.approx(1), True)
    assert not blunder.deliberate
    by_beginner = replace(game, players=(game.players[0], Player("Bo", "beginner")))
    assert not after_holding({2, 3, 4}, by_beginner).deliberate


def test_a_game_without_a_roll_has_nothing_to_blame():
    (seat,) = reviewed(Game.new(NORDIC, ["Ada"]))
    assert (seat.luck, seat.given_away, seat.accuracy, seat.steps) == (0, 0, 100, [])


def test_a_score_pad_and_other_rules_are_refused():
    with pytest.raises(errors.PadNotReviewable):
        reviewed(Game.new(NORDIC, ["Ada"], origin="pad"))
    with pytest.raises(errors.OtherRules):
        review(Game.new(HASBRO, ["Ada"]), strategy_for(NORDIC))
