"""New game and Preferences."""

from tests.games import play_randomly
from tests.ui.driver import evaluate
from yatzy_desktop.core import Game, Rules


def names(game):
    return [player.name for player in game.players]


def test_six_names_their_order_and_the_rules_are_chosen_and_remembered(start):
    ui = start()
    ui.press("Ctrl+N")
    ui.type("Åsa")
    for name in ("李明", "", "åsa", "x" * 50, "Bo"):
        ui.click("addPlayer")
        ui.type(name)
    assert (ui.find("addPlayer"), ui.shows("will be “åsa 2”")) == (None, True)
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


def test_me_against_the_computer_is_one_click(start):
    ui = start()
    ui.click("new_game")
    ui.click("againstComputer")
    assert [(player.name, player.computer) for player in ui.game.players] == [
        ("Player 1", None),
        ("Casual", "casual"),
    ]


def test_any_seat_can_be_a_computer_by_keys(start):
    ui = start()
    ui.press("Ctrl+N", "Tab", "Down", "Down", "Down", "Down", "Shift+Tab", "Return")
    assert [(player.name, player.computer) for player in ui.game.players] == [("Expert", "expert")]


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
