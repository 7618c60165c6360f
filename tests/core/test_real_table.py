from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import EIGHT, EVERY_CARD, dice, play_eventfully, play_randomly, rolled, scored
from yatzy_desktop.core import Entry, Game, Leave, Player, Rules, Total, errors
from yatzy_desktop.core.counting import Mark, marks


def new(*names, rules=None, **options):
    return Game.new(rules or Rules.nordic(), names or ("Ada", "Bo"), seed=7, **options)


def seats_of_next(game, turns):
    return [turn.seat for turn in play_randomly(game, turns).turns[len(game.turns) :]]


def test_a_newcomer_takes_the_last_seat_and_catches_up():
    game = play_randomly(new(), 5).join("Cy")
    assert seats_of_next(game, 6) == [2, 2, 1, 2, 0, 1]


def test_the_turn_in_hand_is_finished_before_a_newcomer_plays():
    before = play_randomly(new(), 2).roll().hold({1})
    game = before.join(Player("Cy", "casual"))
    assert (game.turn, game.dice, game.held, game.rolls_left) == (0, before.dice, {1}, 2)
    assert game.score(next(iter(game.options))).turn == 2


def test_a_newcomer_gets_the_dice_of_that_seat():
    assert play_randomly(new(), 2).join("Cy").roll().dice == new("Cy", dice_seat=2).roll().dice
    assert play_randomly(new("Ada", "Bo", "Cy"), 2).roll().dice == new("Cy", dice_seat=2).roll().dice


def test_a_turn_that_was_begun_waits_with_the_same_dice():
    begun = new().roll().hold({0}).roll()
    game = play_randomly(begun.leave(0), 2)
    assert (game.in_play, game.places, game.turn) == ((1,), (None, 1), 1)
    back = game.come_back(0)
    assert (back.turn, back.dice, back.held, back.rolls_left) == (0, begun.dice, {0}, 1)
    assert back.roll().dice == begun.roll().dice


def test_the_game_is_over_when_every_seat_in_play_is_full():
    game = play_randomly(play_randomly(new(), 3).leave(1))
    assert (game.is_over, len(game.cards[1].fills), game.places) == (True, 1, (1, None))
    assert (marks(game, 0), marks(game, 1)) == (set(), {Mark.LEFT})
    assert play_randomly(new(), 29).leave(1).is_over


def test_a_seat_stops_counting_only_once_a_computer_has_played_it():
    game = new().hand_over(0, "casual")
    assert (game.player.computer, game.people[0].computer) == ("casual", None)
    assert not marks(game.hand_over(0, None), 0)
    back = game.roll().hand_over(0, None)
    assert (back.player.computer, marks(back, 0)) == (None, {Mark.STAND_IN})


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (lambda: new(*EIGHT).join("Ida"), errors.TableFull),
        (lambda: new().leave(0).leave(1), errors.LastInPlay),
        (lambda: new().leave(0).leave(0), errors.HasLeft),
        (lambda: new().leave(-1), errors.NoSuchSeat),
        (lambda: new().come_back(1), errors.HasNotLeft),
        (lambda: new().hand_over(0, "genius"), errors.UnknownLevel),
        (lambda: new().hand_over(0, None), errors.NotHandedOver),
        (lambda: new(Player("Odin", "expert")).hand_over(0, None), errors.NotAPerson),
        (lambda: new(origin="pad").hand_over(0, "casual"), errors.PadHasNoComputers),
        (lambda: play_randomly(new()).join("Cy"), errors.GameOver),
        (lambda: new().move_score(0, "ones", "chance"), errors.BoxNotFilled),
        (
            lambda: scored(new("Ada"), ones="11111", twos="22222").move_score(0, "ones", "twos"),
            errors.BoxFilled,
        ),
        (
            lambda: new(origin="pad").apply(Entry("ones", points=2)).move_score(0, "ones", "twos"),
            errors.DiceUnknown,
        ),
        (lambda: new(origin="pad").apply(Total(0, 375)), errors.ImpossibleTotal),
        (
            lambda: new(origin="pad").apply(Total(0, 200)).apply(Entry("ones", points=1, seat=0)),
            errors.BoxFilled,
        ),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_reason(move, refusal):
    with pytest.raises(refusal):
        move()


def test_a_moved_score_takes_its_dice_along_and_leaves_the_turn_in_hand():
    before = rolled(scored(new(), ones="66651"), "12345").hold({2})
    assert before.moves_for(0, "ones")["three_of_a_kind"] == 18
    game = before.move_score(0, "ones", "chance")
    assert (dict(game.cards[0].scores), game.players[0].assisted) == ({"chance": 24}, False)
    assert (game.turn, game.dice, game.held, game.rolls_left) == (1, dice("12345"), {2}, 2)
    assert game.undo() == before


def test_moving_a_score_after_rolling_again_is_assisted():
    game = scored(new(), ones="66651", twos="22345")
    assert [p.assisted for p in game.roll().move_score(0, "ones", "sixes").players] == [True, False]
    assert not game.move_score(0, "ones", "sixes").players[0].assisted


def test_a_score_stays_where_moving_it_would_make_a_later_turn_illegal():
    game = scored(new("Ada", rules=Rules.hasbro()), ones="66666", chance="44444")
    with pytest.raises(errors.SpoilsLaterTurn):
        game.move_score(0, "ones", "yatzy")
    assert "yatzy" not in game.moves_for(0, "ones")


def test_a_pad_takes_a_card_column_by_column():
    pad = new("Ada", "Bo", "Cy", origin="pad").apply(Entry("sixes", points=18, seat=2))
    pad = pad.apply(Entry("fives", points=15, seat=2)).apply(Entry("ones", points=2))
    assert ([card.total for card in pad.cards], pad.turn) == ([2, 0, 33], 1)
    assert pad.correct(0, Entry("sixes", points=24)).cards[2].total == 39


def test_undo_takes_back_a_correction_and_not_the_latest_score():
    pad = new(origin="pad").replay([Entry("ones", points=2), Entry("sixes", points=18)])
    assert pad.correct(0, Entry("ones", points=3)).undo() == pad


def test_undo_takes_back_a_change_of_seats():
    game = new().roll().hold({3})
    assert game.leave(1).undoable == Leave(1)
    assert game.leave(1).undo() == game.join("Cy").undo() == game.hand_over(0, "casual").undo() == game


def test_a_renamed_newcomer_keeps_the_name_through_a_replay():
    game = new("Ada").join("Cyy")
    renamed = replace(game, players=(game.players[0], Player("Cy")))
    assert renamed.replay(renamed.events) == renamed


@given(st.sampled_from(EVERY_CARD), st.integers(0, 10**6), st.integers(1, 30))
def test_an_eventful_game_replays_to_the_same_position(rules, seed, turns):
    game = play_eventfully(Game.new(rules, ["Ada", "Bo"], seed=seed), turns, seed)
    again = game.replay(game.events)
    assert (again, again.cards, again.turn, again.rolls_left) == (
        game,
        game.cards,
        game.turn,
        game.rolls_left,
    )
    for before, _, after in game.steps():
        if len(after.turns) > len(before.turns):
            fewest = min(len(after.cards[seat].fills) for seat in after.in_play)
            assert after.turn == next(s for s in after.in_play if len(after.cards[s].fills) == fewest)
