from dataclasses import replace

import pytest

from tests.games import play_randomly
from yatzy_desktop.core import Game, Player, Position, Rules, Scorecard, Total
from yatzy_desktop.core.counting import Best, Mark, Racing, counts, marks, race_outcome, winners
from yatzy_desktop.store import read_record, write_record

CLEAN, HELPED = frozenset(), frozenset({Mark.ASSISTED})


@pytest.mark.parametrize(
    ("marked", "row"),
    [
        ([], (True, True, Best.LISTED, Racing.YES)),
        ([Mark.ASSISTED], (True, True, Best.BESIDE, Racing.CAN_LOSE)),
        ([Mark.REPLAYED], (True, True, Best.BESIDE, Racing.CAN_LOSE)),
        ([Mark.STAND_IN], (True, False, Best.NOWHERE, Racing.CAN_LOSE)),
        ([Mark.LEFT], (False, False, Best.NOWHERE, Racing.NO)),
        ([Mark.PAD], (True, True, Best.REAL_DICE, Racing.NO)),
        ([Mark.IMPORTED], (True, True, Best.BESIDE, Racing.NO)),
        ([Mark.FRIEND], (False, False, Best.NOWHERE, Racing.YES)),
        ([Mark.FRIEND, Mark.ASSISTED], (False, False, Best.NOWHERE, Racing.CAN_LOSE)),
        ([Mark.PAD, Mark.ASSISTED], (True, True, Best.BESIDE, Racing.NO)),
    ],
)
def test_each_mark_counts_as_the_table_in_the_rules_says(marked, row):
    assert counts(frozenset(marked)) == row


def totals(*points):
    pad = Game.new(Rules.nordic(), [f"P{seat}" for seat in range(len(points))], origin="pad")
    return pad.replay(Total(seat, total) for seat, total in enumerate(points))


def test_a_shared_first_place_is_a_win_for_each_and_nobody_wins_alone():
    assert winners(totals(200, 150, 200)) == (0, 2)
    assert winners(totals(200)) == ()


def test_when_one_of_two_leaves_nobody_wins():
    game = play_randomly(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1).leave(1))
    assert (game.is_over, winners(game), marks(game, 1)) == (True, (), {Mark.LEFT})


def test_help_can_lose_a_race_but_never_win_or_tie_one():
    assert [race_outcome(total, HELPED, 200, CLEAN) for total in (150, 200, 250)] == [-1, None, None]
    assert [race_outcome(total, CLEAN, 200, HELPED) for total in (150, 200, 250)] == [None, None, 1]
    assert [race_outcome(total, CLEAN, 200, CLEAN) for total in (150, 200, 250)] == [-1, 0, 1]


def test_a_stand_in_is_marked_whether_it_played_here_or_a_score_book_says_so(tmp_path):
    played = Game.new(Rules.nordic(), ["Ada"], seed=1).hand_over(0, "casual").roll()
    assert marks(played, 0) == {Mark.STAND_IN}
    written = Game.new(Rules.nordic(), [Player("Ada", stood_in=True)], origin="pad").apply(Total(0, 200))
    write_record(written, tmp_path / "pad.yatzy")
    assert marks(read_record(tmp_path / "pad.yatzy"), 0) == {Mark.STAND_IN, Mark.PAD}


def test_seen_dice_mark_whoever_rolls_them_after_an_undo_and_a_restart(tmp_path):
    scored = Game.new(Rules.nordic(), ["Ada"], seed=1).roll().score("chance").see(0, turn=0, rolls=2)
    write_record(scored.undo(), tmp_path / "race.yatzy")
    resumed = read_record(tmp_path / "race.yatzy")
    assert not resumed.score("ones").roll().player.assisted
    assert resumed.roll().player.assisted


def test_undoing_a_stand_ins_rolls_marks_everyone_that_it_rolled_for():
    game = Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1).hand_over(0, "casual").hand_over(1, "casual")
    back = game.roll().score("chance").undo().undo()
    assert (back.events, [player.assisted for player in back.players]) == ((), [True, False])
    back = game.roll().score("chance").roll().undo().undo()
    assert [player.assisted for player in back.players] == [True, True]


def test_a_games_position_has_its_cards_and_dice_but_not_its_seed():
    game = Game.new(Rules.nordic(), ["Ada", "Bo"], seed=7).roll().hold({2, 3})
    position = game.position
    assert (position.dice, position.kept, position.rolls_left) == ((1, 3, 4, 4, 5), (4, 4), 2)
    assert type(position) is Position and not hasattr(position, "seed")
    assert replace(position, dice=(6,) * 5).options["yatzy"] == 50
    assert Position.alone(Scorecard(Rules.hasbro()), (2, 3, 4, 5, 6)).rolls_left == 2


def test_counts_for_still_answers_other_programs():
    game = Game.new(Rules.nordic(), ["Ada", "Bo", "Cleo"], seed=1).hand_over(0, "casual").roll().leave(2)
    assert [game.counts_for(seat) for seat in range(3)] == [False, True, False]
