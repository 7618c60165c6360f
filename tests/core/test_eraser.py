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


@pytest.mark.parametrize("joker", [{"points": 40, "five_alike": 6}, {"dice": dice("66666")}])
@pytest.mark.parametrize("rule", ["forced", "free"])
@pytest.mark.parametrize(("box", "total"), [("yatzy", 18 + 40), ("sixes", 50 + 40 + 100)])
def test_a_joker_keeps_its_points_when_what_allowed_it_is_erased(joker, rule, box, total):
    entries = (
        Entry("yatzy", points=50),
        Entry("sixes", points=18, seat=0),
        Entry("large_straight", seat=0, **joker),
    )
    before = pad(*entries, rules=Rules.hasbro(joker=rule))
    game = before.erase(0, box)
    assert (game.cards[0].scores["large_straight"], game.cards[0].total) == (40, total)
    assert game.undo() == before


def test_a_gap_in_forced_order_is_filled_first_and_the_boxes_below_can_still_be_corrected():
    written = [Entry(box, points=points, seat=0) for box, points in (("ones", 2), ("twos", 4), ("threes", 9))]
    game = pad(*written, rules=Rules.nordic(forced_order=True)).give(0, "ones", 1)
    assert (cards(game), game.cards[0].has_gap) == ([{"twos": 4, "threes": 9}, {"ones": 2}, {}], True)
    with pytest.raises(errors.OutOfOrder):
        game.apply(Entry("fours", points=8, seat=0))
    game = game.apply(Entry("ones", points=1, seat=0)).apply(Entry("fours", points=8, seat=0))
    game = game.correct(0, Entry("twos", dice("22235")))
    assert (cards(game)[0], game.cards[0].has_gap) == ({"ones": 1, "twos": 6, "threes": 9, "fours": 8}, False)
    with pytest.raises(errors.ImpossibleScore):
        game.correct(0, Entry("twos", points=7))


def test_an_entry_that_stands_still_holds_a_score_of_its_box():
    with pytest.raises(errors.IllegalEvent, match="7"):
        pad(Entry("twos", points=7, stands=True))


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


STEPS = st.tuples(st.sampled_from(["write", "write", "write", "erase", "give"]), SEATS, BOXES, SEATS)


@given(st.lists(STEPS, max_size=40), st.booleans())
def test_any_writing_erasing_and_giving_is_undone_step_by_step_after_a_restart(
    tmp_path_factory, steps, forced
):
    games = [pad(rules=Rules.nordic(forced_order=forced))]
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
