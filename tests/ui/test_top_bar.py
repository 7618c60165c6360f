"""The top bar, its menus and their keys."""

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QWindow

from tests.games import play_randomly
from yatzy_desktop.core import Game, Origin, Player, Rules


def test_the_bar_has_seven_controls(start):
    ui = start()
    bar = ui.items(ui.find("topBar"))
    assert [item.objectName() for item in bar if item.inherits("QQuickAbstractButton")] == [
        *("cardPill", "undo", "new_game", "challenge", "games", "preferences", "menu")
    ]


def test_every_page_keeps_its_key_and_three_share_one_door(start):
    ui = start()
    keys = {"N": "new_game", "D": "challenge", "G": "games", "T": "statistics", "E": "practice"}
    for key, page in {**keys, "P": "print", ",": "preferences"}.items():
        ui.press(f"Ctrl+{key}")
        assert (ui.page, ui.find("games").property("checked")) == (page, key in "GTE")
    ui.press("F1")
    assert ui.page == "guide"


def test_redo_print_and_the_match_are_in_the_menu(start):
    ui = start(play_randomly(Game.new(Rules.nordic(), ["Ada"], seed=1), turns=1))
    ui.click("undo")
    for entry, done in (("Redo", lambda: ui.game.turns), ("Print…", lambda: ui.page == "print")):
        ui.click("menu")
        ui.click(entry)
        ui.wait_until(done)
    ui.context.play.join(Player("Bo"))
    ui.click("menu")
    ui.click("Match…")
    ui.wait_until(lambda: (ui.page, ui.table.shown["asking"]) == ("", "Match"))


@pytest.mark.parametrize("before", [QWindow.Visibility.Windowed, QWindow.Visibility.Maximized])
def test_f11_fills_the_screen_and_goes_back(start, before):
    ui = start()
    ui.window.setVisibility(before)
    for visibility in (QWindow.Visibility.FullScreen, before):
        ui.wait_until(ui.window.isActive)
        ui.press("F11")
        assert ui.window.visibility() == visibility


def test_the_pill_changes_the_card_for_the_same_players(start):
    ui = start(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1))
    ui.click("cardPill")
    ui.click("Maxi Yatzy")
    assert (ui.game.rules.card, [player.name for player in ui.game.players]) == ("maxi", ["Ada", "Bo"])
    assert (ui.context.settings.now.rules, ui.find("toast")) == ("maxi", None)
    ui.press("Space")
    assert len(ui.game.dice) == 6


def test_a_game_that_has_begun_keeps_its_card_and_is_one_click_away(start):
    ui = start(begun := Game.new(Rules.nordic(), ["Ada"], seed=1).roll())
    ui.click("cardPill")
    ui.click("Hasbro")
    assert (ui.game.rules, ui.game.events) == (Rules.hasbro(), ())
    ui.click("toastAction")
    assert (ui.game, ui.context.settings.now.rules) == (begun, "nordic")


@pytest.mark.parametrize("door", ["cardPill", "preferences"])
def test_another_card_before_the_first_roll_keeps_the_match(start, door):
    ui = start(first := play_randomly(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1)))
    ui.context.play.rematch()
    ui.click(door)
    ui.click("Hasbro")
    assert ui.game.rules == Rules.hasbro()
    assert [game.id for game in ui.context.play.match_so_far()] == [first.id, ui.game.id]


@pytest.mark.parametrize("origin", [Origin.CHALLENGE, Origin.REPLAYED])
def test_another_card_in_preferences_leaves_a_challenge_alone(start, origin):
    ui = start(challenge := Game.new(Rules.nordic(), ["Ada"], seed=1, origin=origin))
    ui.open("preferences")
    ui.click("Hasbro")
    assert (ui.game, ui.game.id) == (challenge, challenge.id)
    assert ui.find("startWithRules")


@pytest.mark.parametrize("language", ["de", "sv"])
def test_kniffel_is_a_main_card_in_german(start, language):
    ui = start(language=language)
    ui.open("new_game")
    assert bool(ui.find("kniffel")) is (language == "de")


def test_a_spreadsheet_that_is_dropped_opens_the_import(start, tmp_path):
    (book := tmp_path / "BOOK.CSV").write_text("Date,Name,Total\n2020-01-02,Ada,212\n")
    ui = start()
    ui.app.receive([QUrl.fromLocalFile(book)], "")
    assert ui.page == "import"
    ui.wait_until(lambda: ui.shows("212"))


def test_a_dialog_has_the_keyboard_again_after_another_window_was_in_front(start):
    ui = start()
    ui.press("J")
    other = QWindow()
    other.show()
    other.requestActivate()
    ui.wait_until(lambda: not ui.window.isActive())
    ui.settle()
    other.destroy()
    ui.window.requestActivate()
    ui.wait_until(ui.window.isActive)
    ui.type("Bo")
    assert ui.find("playerName").property("text") == "Bo"
