import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import dice
from yatzy_desktop.core import Entry, Game, IllegalMove, Rules, errors
from yatzy_desktop.store import read_record, write_record


def pad(*entries, rules=None):
    return Game.new(rules or Rules.nordic(), ["Ada", "Bo", "Cleo"], seed=1, origin="pad").replay(entries)


def cards(game):
    return [dict(card.scores) for card in game.cards]


ROUND = (
    Entry("ones", points=3),
    Entry("twos", points=6),
    Entry("threes", points=9),
    Entry("chance", points=20),
)


def test_erasing_leaves_every_later_entry_in_its_own_column():
    game = pad(*ROUND).erase(1, "twos")
    assert (cards(game), game.turn) == ([{"ones": 3, "chance": 20}, {}, {"threes": 9}], 1)
    assert game.undo() == pad(*ROUND)


def test_an_entry_is_given_to_another_player_unless_their_box_is_filled():
    game = pad(*ROUND).give(0, "ones", 2)
    assert cards(game) == [{"chance": 20}, {"twos": 6}, {"threes": 9, "ones": 3}]
    assert game.undo() == pad(*ROUND)
    with pytest.raises(errors.BoxFilled):
        game.apply(Entry("ones", points=1, seat=0)).give(0, "ones", 2)


def test_a_yahtzee_that_a_joker_rests_on_is_not_erased():
    joker = Entry("large_straight", points=40, five_alike=6, seat=0)
    entries = (Entry("yatzy", points=50, seat=0), Entry("sixes", points=18, seat=0), joker)
    with pytest.raises(errors.SpoilsLaterTurn):
        pad(*entries, rules=Rules.hasbro()).erase(0, "yatzy")


def test_only_a_pad_has_an_eraser():
    with pytest.raises(errors.NotAPad):
        Game.new(Rules.nordic(), ["Ada"], seed=1).roll().score("chance").erase(0, "chance")


def test_a_pad_counts_saved_rolls_for_each_player():
    first = Entry("chance", dice("123456"), rolls_left=2)
    game = pad(first, Entry("ones", points=1), Entry("ones", points=2, rolls_left=1), rules=Rules("maxi"))
    assert (game.saved_rolls, game.rolls_left) == ((2, 0, 1), 5)
    assert game.erase(0, "chance").saved_rolls == (0, 0, 1)
    with pytest.raises(errors.ImpossibleSavings):
        game.apply(Entry("twos", points=2, rolls_left=41))


SEATS, BOXES = st.integers(0, 2), st.sampled_from(["ones", "twos", "threes"])


@given(
    st.lists(
        st.tuples(st.sampled_from(["write", "write", "erase", "give"]), SEATS, BOXES, SEATS), max_size=25
    )
)
def test_any_writing_erasing_and_giving_is_undone_step_by_step_after_a_restart(tmp_path_factory, steps):
    games = [pad()]
    for deed, seat, box, other in steps:
        game = games[-1]
        try:
            if deed == "write":
                games.append(game.apply(Entry(box, points=0, seat=seat)))
            else:
                games.append(game.erase(seat, box) if deed == "erase" else game.give(seat, box, other))
        except IllegalMove:
            continue
    file = tmp_path_factory.mktemp("pad") / "pad.yatzy"
    write_record(games.pop(), file)
    game = read_record(file)
    for earlier in reversed(games):
        game = game.undo()
        assert game == earlier
    assert not game.can_undo
