import pytest

from tests.games import dice
from yatzy_desktop.core import Entry, Game, Rules, errors


def pad(*entries):
    return Game.new(Rules.hasbro(), ["Ada"], origin="pad").replay(entries)


def test_dice_and_points_both_fill_a_box():
    game = pad(Entry("threes", dice("33356")), Entry("full_house", points=25))
    assert game.card.scores == {"threes": 9, "full_house": 25}


@pytest.mark.parametrize(
    "entry",
    [
        Entry("threes", points=10),
        Entry("chance", points=0),
        Entry("full_house", points=24),
        Entry("chance", points=21, five_alike=4),
        Entry("threes", dice("33356"), points=12),
    ],
)
def test_impossible_scores_are_refused(entry):
    with pytest.raises(errors.ImpossibleScore):
        pad().apply(entry)


def test_the_extra_bonus_is_paid_when_five_alike_are_named_or_are_the_only_way():
    yahtzee, fours = Entry("yatzy", points=50), Entry("fours", points=8)
    assert pad(yahtzee, fours, Entry("full_house", points=25)).card.extra_bonus == 0
    assert pad(yahtzee, fours, Entry("full_house", points=25, five_alike=4)).card.extra_bonus == 100
    assert pad(yahtzee, Entry("sixes", points=30)).card.extra_bonus == 100


def test_a_correction_replaces_its_entry_and_later_bonuses_follow():
    game = pad(Entry("yatzy", points=50), Entry("sixes", dice("66666")))
    assert (game.card.total, game.correct(0, Entry("yatzy", points=0)).card.total) == (180, 30)


def test_a_correction_that_makes_a_later_entry_illegal_is_refused():
    game = pad(Entry("ones", points=3), Entry("twos", points=6))
    with pytest.raises(errors.IllegalEvent, match=r"Move 2 .* already filled"):
        game.correct(0, Entry("twos", points=4))


def test_a_pad_has_no_rolls_and_a_played_game_no_entries():
    with pytest.raises(errors.PadHasNoRolls):
        pad().roll()
    with pytest.raises(errors.NotAPad):
        Game.new(Rules.nordic(), ["Ada"]).apply(Entry("ones", points=3))
