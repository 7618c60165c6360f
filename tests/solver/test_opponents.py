import statistics

import pytest

from tests.games import card_with, dice
from tests.solver.reference import close_finish, last_turn_for_winning, late_card, move
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Rules, Score, Scorecard
from yatzy_desktop.core.errors import UnknownLevel, WrongPlayerCount
from yatzy_desktop.core.players import LEVELS
from yatzy_desktop.solver import errors, opponent, review

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
AMATEURS = {"beginner": (0.65, 0.78), "casual": (0.80, 0.89), "strong": (0.92, 0.97)}
both_cards = pytest.mark.parametrize("rules", [NORDIC, HASBRO], ids=["nordic", "hasbro"])


def games_alone(rules, level, count):
    strategy = strategy_for(rules)
    for seed in range(count):
        yield play_out(Game.new(rules, [level], seed=seed), [opponent(level, strategy, seed)])


@both_cards
@pytest.mark.parametrize("level", AMATEURS)
def test_each_level_plays_at_its_share_of_perfect_without_absurd_moves(rules, level):
    games = list(games_alone(rules, level, 30))
    seats = [review(game, strategy_for(rules))[0] for game in games]
    least, most = AMATEURS[level]
    assert least < statistics.fmean((seat.total - seat.luck) / seat.start for seat in seats) < most
    for game, seat in zip(games, seats, strict=True):
        for (before, event, _), step in zip(game.steps(), seat.steps, strict=True):
            if isinstance(event, Score) and before.rolls_left and before.options[event.box] < 15:
                assert step.given_away == 0, "stopped early for a poor score"


@both_cards
def test_the_experts_games_average_the_predicted_total(rules):
    totals = [game.cards[0].total for game in games_alone(rules, "expert", 150)]
    predicted = strategy_for(rules).expected_total(Scorecard(rules))
    assert statistics.fmean(totals) == pytest.approx(predicted, abs=3 * statistics.stdev(totals) / 150**0.5)


@both_cards
@pytest.mark.parametrize("level", AMATEURS)
def test_nobody_breaks_up_a_yatzy_or_a_large_straight_that_they_can_score(rules, level):
    for seed in range(10):
        player, cards = opponent(level, strategy_for(rules), seed), [Scorecard(rules)]
        for rolls_left in range(3):
            assert player.choose(cards, 0, dice("11111"), rolls_left).box is Box.YATZY
            assert player.choose(cards, 0, dice("23456"), rolls_left).box is Box.LARGE_STRAIGHT


def test_a_beginner_does_not_cling_to_a_pair_that_no_box_wants():
    others = [box for box in NORDIC.boxes if box is not Box.LARGE_STRAIGHT]
    card = card_with(NORDIC, **dict.fromkeys(others, "12346"))
    for seed in range(10):
        keep = opponent("beginner", strategy_for(NORDIC), seed).choose([card], 0, dice("11336"), 2).keep
        assert keep == (3, 6)


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_depends_only_on_the_position_and_the_seed(level):
    strategy = strategy_for(HASBRO)
    veteran = opponent(level, strategy, seed=5)
    game = play_out(Game.new(HASBRO, ["Ada", "Bo"], seed=1), [veteran, veteran])
    for position, _, _ in reversed(list(game.steps())):
        if position.dice:
            cards, turn, rolls_left = position.cards, position.turn, position.rolls_left
            fresh = opponent(level, strategy, seed=5).choose(
                list(cards), turn, position.dice[::-1], rolls_left
            )
            assert veteran.choose(cards, turn, position.dice, rolls_left) == fresh
            assert fresh in strategy.rank(position.card, position.dice, rolls_left)


def test_amateurs_with_other_seeds_play_differently():
    start = Game.new(NORDIC, ["Ada"], seed=1)
    games = {play_out(start, [opponent("casual", strategy_for(NORDIC), seed)]) for seed in range(4)}
    assert len(games) > 1


@pytest.mark.parametrize(
    "rules",
    [
        Rules.nordic(forced_order=True, chance=False),
        Rules.hasbro(chance=False, zero_only_upper=True, matching_dice_only=True),
    ],
    ids=lambda rules: rules.key,
)
def test_every_level_plays_legally_to_the_last_box_under_strict_house_rules(rules):
    for seed in range(3):
        players = [opponent(level, strategy_for(rules), seed) for level in LEVELS]
        assert play_out(Game.new(rules, LEVELS, seed=seed), players).is_over


@both_cards
@pytest.mark.parametrize("rivals", range(1, 6))
def test_the_champion_is_exact_on_the_last_turn(rules, rivals):
    champion = opponent("champion", strategy_for(rules))
    *others, card = cards = close_finish(rules, rivals, seed=rivals)
    reference = last_turn_for_winning(card, others)
    for faces in ("11234", "22256", "34566", "55555", "13446"):
        for rolls_left in range(3):
            chances = reference.values(dice(faces), rolls_left)
            chosen = move(champion.choose(cards, rivals, dice(faces), rolls_left))
            assert chances[chosen] == pytest.approx(max(chances.values()), abs=1e-12)


def test_the_champion_is_bold_when_behind_and_safe_when_ahead():
    fills = dict.fromkeys((box for box in HASBRO.boxes if box not in ("yatzy", "small_straight")), "11226")
    card, strategy = card_with(HASBRO, **fills), strategy_for(HASBRO)
    champion, faces = opponent("champion", strategy), dice("34566")
    behind = card_with(HASBRO, **fills | {"large_straight": "12345"}, small_straight="11226")
    assert champion.choose([behind, card], 1, faces, 2).keep == (6, 6)
    ahead = card_with(HASBRO, **fills, small_straight="11226")
    assert champion.choose([ahead, card], 1, faces, 2).box is Box.SMALL_STRAIGHT


def test_alone_or_out_of_reach_the_champion_plays_for_points():
    strategy, card = strategy_for(NORDIC), late_card(NORDIC, 1, seed=3)
    hopeless = card_with(NORDIC, **dict.fromkeys(NORDIC.boxes, "11226"))
    best = strategy.rank(card, dice("23466"), 2)[0]
    assert opponent("champion", strategy).choose([card], 0, dice("23466"), 2) == best
    assert opponent("champion", strategy).choose([hopeless, card], 1, dice("23466"), 2) == best


def test_bad_arguments_are_refused_by_name():
    strategy, card = strategy_for(NORDIC), Scorecard(NORDIC)
    with pytest.raises(UnknownLevel):
        opponent("wizard", strategy)
    choose = opponent("expert", strategy).choose
    for cards, turn, error in [
        ([], 0, WrongPlayerCount),
        ([card], 1, errors.NoSuchSeat),
        ([card], -1, errors.NoSuchSeat),
        ([card, Scorecard(HASBRO)], 0, errors.OtherRules),
    ]:
        with pytest.raises(error):
            choose(cards, turn, dice("12345"), 1)
