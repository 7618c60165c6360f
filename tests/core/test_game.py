from collections import Counter

import pytest
from hypothesis import given

from tests.games import EIGHT, NAMES, any_game, dice, play_randomly, rolled, scored
from yatzy_desktop.core import Game, InvalidGame, Player, Roll, Rules, Score, errors
from yatzy_desktop.core.dice import face_for
from yatzy_desktop.core.players import distinct_names


def new(players=("Ada", "Bo"), rules=None):
    return Game.new(rules or Rules.nordic(), players, seed=7)


def test_a_turn_has_three_rolls_and_holds_stay_until_the_score():
    game = new()
    assert (game.dice, game.rolls_left) == ((), 3)
    first = game.roll()
    last = first.hold({0, 3}).roll().roll()
    assert (last.held, last.rolls_left) == ({0, 3}, 0)
    assert (last.dice[0], last.dice[3]) == (first.dice[0], first.dice[3])
    after = last.score("chance")
    assert (after.turn, after.dice, after.held, after.rolls_left) == (1, (), set(), 3)
    assert after.cards[0].total == sum(last.dice)
    assert game.events == ()


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (lambda game: game.hold({0}), errors.NotRolled),
        (lambda game: game.score("chance"), errors.NotRolled),
        (lambda game: game.roll().hold({5}), errors.InvalidHold),
        (lambda game: game.roll().hold(range(5)).roll(), errors.AllDiceHeld),
        (lambda game: game.roll().roll().roll().roll(), errors.NoRollsLeft),
        (lambda game: game.roll().score("sevens"), errors.UnknownBox),
        (lambda game: rolled(rolled(game, "11111").hold({0}), "21111"), errors.HeldDieChanged),
        (lambda game: play_randomly(game).roll(), errors.GameOver),
        (lambda game: game.roll().undo(), errors.NothingToUndo),
    ],
)
def test_illegal_moves_are_refused_with_their_reason(move, refusal):
    with pytest.raises(refusal):
        move(new())


@pytest.mark.parametrize("players", [[], [*EIGHT, "Ida"], [" "], ["x" * 41], ["two\nlines"], [7]])
def test_a_game_needs_one_to_eight_real_names(players):
    with pytest.raises(InvalidGame):
        new(players)


def test_blank_repeated_and_overlong_names_are_made_legal():
    typed = ["  Åsa ", "", "åsa", "Åsa 2", "李" * 50, "\u200b"]
    names = distinct_names(typed, lambda seat: f"Player {seat + 1}")
    assert names == ["Åsa", "Player 2", "åsa 3", "Åsa 2", "李" * 40, "Player 6"]


def test_the_dice_of_a_seed_never_change():
    game = new().roll()
    assert game.dice == (1, 3, 4, 4, 5)
    assert game.roll().dice == (2, 2, 6, 1, 6)
    assert game.score("chance").roll().dice == (1, 1, 2, 4, 2)
    assert [face_for(2**53 - 1, 5, 14, 2, position) for position in range(5)] == [1, 6, 1, 2, 2]


def test_a_die_does_not_depend_on_what_else_was_held():
    game = new().roll()
    assert game.hold({0, 1}).roll().dice[2:] == game.roll().dice[2:]


def test_the_dice_are_fair():
    counts = Counter(face_for(seed, 0, 0, 0, position) for seed in range(6000) for position in range(5))
    chi_square = sum((counts[face] - 5000) ** 2 / 5000 for face in range(1, 7))
    assert chi_square < 15.09  # 1% of fair samples exceed this, with five degrees of freedom


def test_a_tie_shares_the_place():
    game = new(NAMES[:3])
    for faces in ("66665", "11112", "66665"):
        game = scored(game, chance=faces)
    assert game.places == (1, 3, 1)


def test_an_illegal_event_is_named_by_its_number():
    with pytest.raises(errors.IllegalEvent, match=r"Move 3 .* not been rolled"):
        new().replay([Roll(dice("12345")), Score("ones"), Score("ones")])


def test_undo_takes_back_the_bonus_and_lasts_until_a_person_rolls():
    before = rolled(scored(new(["Ada"]), sixes="66666", fives="55555"), "44444")
    after = before.score("fours")
    assert (after.card.total, after.undo().card.total) == (125, 55)
    assert (after.undo(), after.undo().dice) == (before, before.dice)
    assert not after.roll().can_undo
    assert not after.undo().can_undo


def test_undo_past_a_computers_roll_marks_the_person_and_the_computer_gets_the_same_dice():
    scored_once = new(["Ada", Player("Bo", "expert")]).roll().score("chance")
    assert not scored_once.undo().players[0].assisted
    undone = scored_once.roll().score("ones").undo()
    assert (undone.turn, len(undone.events), undone.players[0].assisted) == (0, 1, True)
    assert undone.score("ones").roll().dice == scored_once.roll().dice


@given(any_game())
def test_replaying_the_events_gives_the_same_position(game):
    again = game.replay(game.events)
    assert (again.cards, again.turn, again.dice) == (game.cards, game.turn, game.dice)


@given(any_game(finished=True))
def test_a_finished_game_adds_up_and_its_last_box_can_be_taken_back(game):
    for card in game.cards:
        upper = sum(card.scores[box] for box in game.rules.boxes[:6])
        bonus = game.rules.bonus_points * (upper >= game.rules.bonus_threshold)
        assert set(card.scores) == set(game.rules.boxes)
        assert card.total == sum(card.scores.values()) + bonus + card.extra_bonus
    assert not game.undo().is_over
    assert game.undo().apply(game.events[-1]) == game


@given(any_game())
def test_exactly_the_offered_boxes_can_be_filled_and_there_is_always_one(game):
    if game.is_over:
        game = game.undo()
    game = game if game.dice else game.roll()
    assert game.options
    for box in game.rules.boxes:
        if box in game.options:
            assert game.score(box).cards[game.turn].scores[box] == game.options[box]
        else:
            with pytest.raises(errors.IllegalMove):
                game.score(box)
