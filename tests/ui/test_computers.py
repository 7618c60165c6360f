"""Computers at the table."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.games import play_randomly
from tests.strategies import strategy_for
from tests.ui.driver import evaluate
from yatzy_desktop.computers import computer_to_play, computer_wish, step_toward
from yatzy_desktop.core import Box, Game, Player, Rules
from yatzy_desktop.core.counting import marks
from yatzy_desktop.ui.shell.looks import FACES

QUICK = Rules.nordic(forced_order=True)
RIVALS = ["Ada", Player("Bo", "expert", seed=1), Player("Cleo", "beginner", seed=2)]


def after_adas_turn():
    return Game.new(QUICK, RIVALS, seed=7).roll().score("ones")


def played_out(game):
    while computer_to_play(game):
        game = step_toward(game, computer_wish(game, strategy_for(QUICK)))
    return game


def test_computer_turns_can_be_watched_and_nobody_acts_for_them(start):
    ui, seen = start(after_adas_turn(), computer_speed="fast"), []
    ui.table.stage.changed.connect(lambda: seen.append((ui.game.turn, ui.table.stage.overlay.marked)))
    ui.wait_until(lambda: ui.game.dice)
    ui.press("5", "Down", "Return")
    ui.wait_until(lambda: ui.game.turn == 0)
    assert ui.game.events == played_out(after_adas_turn()).events
    assert {(1, Box.ONES), (2, Box.ONES)} <= set(seen)
    assert any(text.startswith("Cleo") and text.endswith("Ada, roll the dice.") for text in ui.announced)
    lines = [line for place in ui.find("recentTurns").childItems() for line in place.childItems()]
    assert [ui.texts(line)[1] for line in sorted(lines, key=lambda line: line.y())] == ["Cleo", "Bo", "Ada"]


def test_computer_turns_resume_are_skipped_by_a_click_and_are_undone(start):
    start(after_adas_turn().roll(), computer_speed="slow")
    ui = start(computer_speed="slow")
    ui.table.guard.clock = lambda: 0.0
    ui.double_click("Skip ahead")
    ui.wait_until(lambda: ui.game.turn == 0)
    assert ui.game.events == played_out(after_adas_turn()).events
    ui.press("Ctrl+Z")
    assert (ui.game.events, ui.game.players[0].assisted) == (after_adas_turn().events[:1], True)


def test_a_computer_takes_over_a_seat_and_waits_while_it_is_taken_back(start):
    ui = start(Game.new(QUICK, ["Ada", "Bo"], seed=7), computer_speed="instant")
    ui.click("name 0")
    ui.click("handOver")
    ui.wait_until(lambda: ui.game.turn == 1)
    ui.context.play.roll()
    ui.context.play.score("ones")
    ui.table.seats.open(0)
    ui.wait(0.1)
    ui.click("takeBack")
    assert (len(ui.game.turns), ui.game.player.computer, marks(ui.game, 0)) == (2, None, {"stand_in"})


def test_a_computer_has_a_face_and_a_person_keeps_their_token_while_one_stands_in(start):
    ui = start(Game.new(Rules.nordic(), ["Ada", "Bo", Player("Freja", "casual")]))
    tokens = [column.token for column in ui.table.board.columns]
    assert [token in FACES for token in tokens] == [False, False, True]
    ui.context.play.hand_over(1, "expert")
    assert [column.token for column in ui.table.board.columns] == tokens


def test_a_double_click_on_skip_ahead_presses_nothing_in_the_result(start):
    game = Game.new(QUICK, ["Ada", Player("Freja", "beginner", seed=1)], seed=1)
    ui = start(play_randomly(game, turns=2 * len(QUICK.boxes) - 1), computer_speed="slow")
    roll = ui.find("roll")
    place = roll.mapRectToScene(roll.boundingRect()).toRect()
    ui.click(roll)
    ui.wait_until(lambda: ui.find("rematch"))
    evaluate(roll, "sinceClick.restart()")  # in case the computer has thought for long
    ui.settle()
    for y in range(place.top() + 1, place.bottom(), 8):
        QTest.mouseClick(ui.window, Qt.MouseButton.LeftButton, pos=QPoint(place.center().x() + 20, y))
    assert (ui.game.id, ui.page) == (game.id, "")
