"""New game and Preferences."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.games import EIGHT, play_randomly
from tests.ui.driver import evaluate
from yatzy_desktop.core import Box, Game, Player, Rules
from yatzy_desktop.core.roll_off import roll_off
from yatzy_desktop.ui.shell.language import LANGUAGES
from yatzy_desktop.ui.shell.looks import Look


def names(game):
    return [player.name for player in game.players]


def test_six_names_their_order_and_the_rules_are_chosen_and_remembered(start):
    ui = start()
    ui.press("Ctrl+N")
    ui.type("Åsa")
    for name in ("李明", "", "åsa", "x" * 50, "Bo"):
        ui.click("addPlayer")
        ui.type(name)
    assert ui.shows("will be “åsa 2”")
    for target in ("up 1", "hasbro", "extra_bonus", "Free", "start"):
        ui.click(target)
    expected = ["李明", "Åsa", "Player 3", "åsa 2", "x" * 40, "Bo"]
    assert (names(ui.game), ui.game.rules) == (expected, Rules.hasbro(extra_bonus=False, joker="free"))
    ui.press("Space")
    assert ui.game.rolls_left == 2

    ui = start()
    ui.press("Ctrl+N")
    ui.click("remove 0")
    ui.click("remove 4")
    ui.click("李明")
    ui.click("start")
    assert (names(ui.game), ui.game.rules.joker) == (["Åsa", "李明", "åsa 2", "x" * 40], "free")


def seat(ui, people):
    ui.open("new_game")
    for name in people:
        ui.view.add(name)


def drag(ui, grip, onto):
    here, there = ui.centre(grip), ui.centre(onto)
    QTest.mousePress(ui.window, Qt.MouseButton.LeftButton, pos=here)
    for step in range(1, 9):
        QTest.mouseMove(ui.window, here + QPoint(0, (there.y() - here.y()) * step // 8))
        ui.pump()
    QTest.mouseRelease(ui.window, Qt.MouseButton.LeftButton, pos=there)
    ui.pump()


def test_a_full_table_says_so_and_a_computer_is_called_one(start):
    ui = start()
    seat(ui, EIGHT)
    ui.view.setLevel(7, "strong")
    assert (ui.find("addPlayer").isEnabled(), ui.shows("The table is full: 8 players")) == (False, True)
    assert ui.shows("Computer: Strong")
    ui.click("start")
    assert names(ui.game) == EIGHT


def test_seats_are_dragged_into_order_and_moved_by_keys(start):
    ui = start()
    seat(ui, ["Ada", "Bo", "Cleo", "Dag"])
    token = ui.find("token 0").property("token")
    drag(ui, "grip 0", "grip 2")
    assert ui.find("token 2").property("token") == token
    drag(ui, "grip 3", "back")
    assert ui.view.shown["names"] == ["Dag", "Bo", "Cleo", "Ada"]
    ui.click("name 1")
    ui.press("Alt+Down", "Alt+Down", "Alt+Down")
    assert ui.announced[-1] == "Bo is number 4 to play."
    ui.press("Alt+Up", "Return")
    assert names(ui.game) == ["Dag", "Cleo", "Bo", "Ada"]


def test_the_highest_die_starts_and_everyone_keeps_their_neighbours(start, monkeypatch):
    rolled = [(6, 2), (3,), (6, 5), (1,)]
    monkeypatch.setattr("yatzy_desktop.ui.pages.setup.new_game.roll_off", lambda *_: (2, rolled))
    ui = start()
    seat(ui, ["Ada", "Bo", "Cleo", "Dag"])
    ui.click("rollOff")
    assert ui.announced[-1] == "Cleo starts, having won the tie with a 5."
    assert evaluate(ui.find("rolled 2"), "Accessible.name") == "Dice: 6, 2"
    ui.click("start")
    assert names(ui.game) == ["Cleo", "Dag", "Ada", "Bo"]


def test_a_roll_off_is_fair_and_only_those_who_tie_roll_again():
    starts = Counter()
    for seed in range(1200):
        first, rolled = roll_off(4, seed)
        starts[first] += 1
        assert [seat for seat, faces in enumerate(rolled) if faces >= rolled[first]] == [first]
        assert all(faces[:-1] == rolled[first][: len(faces) - 1] for faces in rolled)
    assert all(250 < starts[seat] < 350 for seat in range(4))


def test_a_colour_and_token_chosen_before_the_name_go_to_the_table_with_it(start):
    ui = start()
    for target in ("new_game", "token 0", "Purple", "Turtle", "Done", "name 0"):
        ui.click(target)
    ui.type("Ada")
    ui.click("start")
    assert (names(ui.game), ui.context.looks.of(["Ada"])) == (["Ada"], [Look(4, "turtle")])


def test_typing_after_the_last_seat_is_removed_renames_nobody(start):
    ui = start()
    seat(ui, ["Ada", "Bo"])
    ui.click("name 1")
    ui.click("remove 1")
    ui.type("x")
    assert ui.view.shown["names"] == ["Ada"]
    ui.press("Escape")
    assert ui.page == ""


def test_real_dice_are_remembered(start):
    ui = start()
    for target in ("new_game", "pad", "start"):
        ui.click(target)
    ui = start()
    ui.click("new_game")
    assert ui.find("pad").property("on")


def test_the_other_cards_are_one_step_further_in_and_speak_their_pads_words(start):
    ui = start()
    ui.open("new_game")
    assert (bool(ui.find("nordic") and ui.find("hasbro")), ui.find("yacht")) == (True, None)
    ui.click("moreCards")
    assert ui.shows("Six dice and 20 boxes")
    ui.click("yacht")
    assert {"Choice", "Little straight", "Big straight", "Yacht"} <= set(ui.texts())
    ui.click("moreCards")
    ui.click("maxi")
    assert ui.find("sample Tower").property("text") == "34"
    ui.click("start")
    assert (ui.game.rules, Box.VILLA in ui.game.rules.boxes) == (Rules("maxi"), True)


def scrolls(ui):
    ui.settle()
    ui.settle()
    areas = (item for item in ui.items() if item.inherits("QQuickFlickable"))
    return any(area.property("contentHeight") > area.height() for area in areas)


@pytest.mark.parametrize("size", [(1366, 768), (1366, 700)])
def test_both_pages_fit_a_small_laptop_in_every_language(start, size):
    running = play_randomly(Game.new(Rules.nordic(), ["Ada"], seed=1), turns=1)
    ui, too_tall = start(running, size=size, rules="hasbro,joker=free"), []
    for page, cards in (("preferences", ["hasbro"]), ("new_game", ["hasbro", "maxi"])):
        ui.open(page)
        if page == "new_game":
            for name in EIGHT:
                ui.view.add(name)
            ui.view.setLevel(1, "champion")
        for card in cards:
            ui.view.rules.setCard(card)
            for language in LANGUAGES:
                ui.context.settings.update(language=language)
                too_tall += [(page, card, language)] * scrolls(ui)
    assert too_tall == []


def test_the_coach_can_be_set_to_points_only(start):
    ui = start()
    ui.open("preferences")
    ui.click("coach_goal")
    assert ui.context.settings.now.coach_goal == "points"


def test_me_against_the_computer_is_one_click(start):
    ui = start()
    ui.click("new_game")
    ui.click("againstComputer")
    assert [(player.name, player.computer) for player in ui.game.players] == [
        ("Player 1", None),
        ("Freja", "casual"),
    ]


def test_computers_have_distinct_names_that_follow_their_level_and_are_remembered(start):
    ui = start(computer_speed="slow")
    seat(ui, ["Freja", "", "", ""])
    for place, level in enumerate(("casual", "casual", "expert"), 1):
        ui.view.setLevel(place, level)
    ui.click("start")
    assert names(ui.game) == ["Freja", "Olle", "Aino", "Astrid"]
    ui.open("new_game")
    ui.view.setLevel(3, "beginner")
    assert ui.view.shown["names"] == ["Freja", "Olle", "Aino", "Pelle"]


def test_a_computers_name_does_not_become_a_person_on_the_pad(start):
    ui = start(Game.new(Rules.nordic(), ["Ada", Player("Aino", "casual")]), real_dice=True)
    ui.open("new_game")
    assert ui.view.shown["names"] == ["Ada", "Player 2"]


def test_a_match_is_set_to_a_number_of_games(start):
    ui = start()
    seat(ui, ["Ada", "Bo"])
    ui.click("matchLength")
    ui.press("Down", "Down", "Return")
    ui.click("start")
    assert start().game.match_length == 3


def test_any_seat_can_be_a_computer_by_keys(start):
    ui = start()
    ui.press("Ctrl+N", "Tab", "Down", "Down", "Down", "Down", "Shift+Tab", "Return")
    assert [(player.name, player.computer) for player in ui.game.players] == [("Astrid", "expert")]


def test_switching_the_card_applies_at_once_before_the_first_roll(start):
    ui = start(Game.new(Rules.nordic(), ["Ada", "Bo"]))
    ui.click("preferences")
    ui.click("hasbro")
    assert (ui.game.rules, names(ui.game), ui.find("startWithRules")) == (Rules.hasbro(), ["Ada", "Bo"], None)
    assert len(ui.context.library.games()) == 1


def test_switching_the_card_of_a_running_game_offers_a_new_one_and_keeps_the_old(start):
    running = play_randomly(Game.new(Rules.nordic(), ["Ada"], seed=1), turns=2)
    ui = start(running)
    ui.click("preferences")
    ui.click("hasbro")
    assert ui.game == running
    ui.click("startWithRules")
    assert (ui.game.rules, ui.page, ui.context.library.games()[1]) == (Rules.hasbro(), "", running)


def test_preferences_apply_at_once_and_are_stored(start):
    ui = start()
    ui.open("preferences")
    for target in ("Dark", "150%", "sort_dice", "Always"):
        ui.click(target)
    now = ui.context.settings.now
    assert (now.theme, now.text_scale, now.sort_dice, now.coach) == ("dark", 150, True, "always")
    assert evaluate(ui.find("back"), "[Theme.dark, Theme.body]") == [True, 24]


def test_the_windows_size_and_place_are_remembered(start):
    ui = start()
    ui.window.setGeometry(30, 40, 950, 700)
    ui.close()
    place = ui.context.settings.now.window
    assert (place.x, place.y, place.width, place.height) == (30, 40, 950, 700)
    assert start(window=place).window.geometry().getRect() == (30, 40, 950, 700)
