from dataclasses import replace

import pytest

from tests.games import card_with, rolled
from tests.strategies import play_out, strategy_for
from yatzy_desktop.core import Box, Game, Position, Rules
from yatzy_desktop.solver import opponent
from yatzy_desktop.ui.board.coaching.counsel import Counsel
from yatzy_desktop.ui.board.coaching.verdict import judge

RULES = Rules.nordic(forced_order=True)


def game_with_two_mistakes():
    """Ada stops with 1, 1, 1, 5, 6 and Bo, more cheaply, with four ones. The rest is perfect."""
    game = rolled(Game.new(RULES, ["Ada", "Bo"], seed=2), "11156").score("ones")
    game = rolled(game, "61111").score("ones")
    return play_out(game, [opponent("expert", strategy_for(RULES), seed=1)] * 2)


def practising(start, game, argument="", **options):
    ui = start(game, **options)
    name, _, kind = argument.partition("\n")
    ui.open("practice", f"{ui.context.library.player_id(name) or ''}\n{kind}")
    ui.wait_until(lambda: ui.find("reveal") and ui.find("reveal").isEnabled())
    return ui


def test_mistakes_of_a_game_never_reviewed_come_back_until_they_are_solved(start):
    game = game_with_two_mistakes()
    ui = practising(start, game)
    assert ui.shows("Ada, two rolls left") and ui.shows("2 puzzles left")
    ui.press("1", "2", "3", "4", "5", "Space")
    assert not ui.find("answer").isEnabled() and not ui.find("verdict")
    ui.press("Down", "Return")
    assert ui.shows("In the game you chose “Ones: 3 points”")
    assert ui.shows("Not quite") and ui.shows("Hold 1-1-1")
    ui.press("N")
    ui.wait_until(lambda: ui.shows("Bo, two rolls left") and ui.find("reveal").isEnabled())
    for die in range(1, 5):
        ui.click(f"die {die}")
    ui.click("answer")
    assert ui.shows("Solved!") and ui.shows("In the game you chose “Ones: 4 points”")
    ui.click("next")
    ui.wait_until(lambda: ui.find("reveal").isEnabled())
    ui.press("H", "1", "2", "3", "Space")
    assert ui.shows("Here is the answer") and ui.shows("1 puzzle")
    assert ui.game == game

    ui = practising(start, None)
    assert ui.shows("Ada, two rolls left") and ui.shows("1 puzzle")
    ui.press("1", "2", "3", "Space", "N")
    assert ui.shows("Every puzzle is solved")
    ui.click("repeat")
    assert ui.shows("2 puzzles left")
    ui.press("Escape")
    assert ui.page == ""


def test_one_persons_mistakes_can_be_chosen_here_or_from_the_review(start):
    ui = start(game_with_two_mistakes())
    ui.open("review")
    ui.wait_until(lambda: ui.find("chart"))
    ui.click("player 1")
    ui.click("practise")
    ui.wait_until(lambda: ui.shows("Bo, two rolls left") and ui.shows("1 puzzle"))
    assert ui.shows("1 puzzle")
    ui.click("whose")
    ui.press("Home", "Return")
    assert ui.shows("2 puzzles left")
    ui.press("Escape")
    assert ui.page == "review" and "Bo" in ui.texts(ui.find("sum"))


def test_one_kind_of_mistake_can_be_drilled(start):
    ui = practising(start, game_with_two_mistakes(), "Ada\nstopping")
    assert ui.shows("Stopping too soon") and ui.shows("1 puzzle")
    assert ui.shows("chance of winning") and ui.find("box 1 ones")
    assert not ui.shows("roll the rest"), "the tip would give the answer away"
    ui.press("H")
    assert ui.shows("roll the rest") and ui.shows("In the game you chose")
    ui.click("kind")
    ui.press("Home", "Down", "Return")
    assert ui.shows("No mistakes of this kind")


def test_a_drill_mixes_in_dice_where_the_tempting_move_is_right(start):
    rules = Rules.hasbro()
    game = rolled(Game.new(rules, ["Ada"], seed=2), "66612").score("sixes")
    ui = practising(start, play_out(game, [opponent("expert", strategy_for(rules))]), "Ada\nstopping")
    puzzles = ui.view.puzzles
    puzzles.chooser.seed(1)
    answers = set()
    for _ in range(8):
        ui.press("H")
        dealt = ui.shows("dealt for the drill")
        assert dealt != ui.shows("In the game you chose “Sixes: 18 points”")
        answers.add((dealt, puzzles.puzzle.board.shown["advised_row"] >= 0))
        ui.press("N")
        ui.wait_until(lambda: ui.find("reveal").isEnabled())
        assert not ui.find("tip") and ui.shows("1 puzzle")
    assert answers == {(True, True), (False, False)}, "stopping is right with the dealt dice, and only then"


def test_a_puzzle_goes_by_the_goal_of_its_game(start):
    ui = practising(start, replace(game_with_two_mistakes(), goal="points"), coach_goal="win")
    assert ui.shows("Which choice brings the most points")


def test_an_equally_good_choice_counts(qapp):
    card = card_with(RULES, **dict.fromkeys(RULES.boxes[:-1], "12346"))
    game = Position.alone(card, (2, 2, 5, 5, 6))
    verdicts = [
        judge(Counsel.on(strategy_for(RULES), game, "points"), keep)[0] for keep in ((2, 2), (5, 5), (6,))
    ]
    assert card.open_boxes == (Box.YATZY,)
    assert [verdict.grade == "best" for verdict in verdicts] == [True, True, False]


@pytest.mark.parametrize("text_scale", [100, 150])
def test_a_puzzle_fits_the_smallest_window(start, text_scale):
    ui = practising(start, game_with_two_mistakes(), size=(900, 620), text_scale=text_scale)
    assert ui.clipped() == []
    ui.press("Space")
    assert ui.clipped() == [] and ui.find("verdict").height() > 100
