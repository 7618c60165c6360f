"""The first screen's name and its ways on."""

import pytest

from yatzy_desktop.core import Game, Rules


def names(game):
    return [player.name for player in game.players]


@pytest.fixture
def ui(start):
    ui = start(hints_seen=())
    ui.click("ownName")
    ui.type("Aunt May")
    return ui


@pytest.mark.parametrize("door", ["withFriends", "withRealDice"])
def test_friends_sit_down_after_you(ui, door):
    token = ui.table.shown["token"]
    ui.click(door)
    ui.type("Bo")
    ui.press("Return")
    assert (names(ui.game), ui.game.is_pad) == (["Aunt May", "Bo"], door == "withRealDice")
    assert (ui.context.looks.of(["Aunt May"])[0].token, ui.find("welcome")) == (token, None)


@pytest.mark.parametrize(
    "way_out",
    [
        lambda ui: ui.click("new_game"),
        lambda ui: ui.press("Ctrl+N"),
        lambda ui: ui.press("Ctrl+D"),
        lambda ui: (ui.click("cardPill"), ui.click("Hasbro")),
        lambda ui: ui.wait_until(lambda: names(ui.game) != ["Player 1"]),
        lambda ui: None,
    ],
)
def test_the_name_survives_any_way_out_and_a_restart(start, ui, way_out):
    way_out(ui)
    assert ui.page != "new_game" or ui.view.shown["names"] == ["Aunt May"]
    ui = start(hints_seen=())
    assert names(ui.game) == [ui.find("ownName").property("text")] == ["Aunt May"]


def test_typing_goes_on_after_a_pause(ui):
    ui.type(" ")
    ui.wait_until(lambda: names(ui.game) == ["Aunt May"])
    ui.type("B")
    ui.press("Return")
    assert (names(ui.game), ui.context.library.known_names()) == (["Aunt May B"], ["Aunt May B"])


def test_a_name_on_the_first_screen_never_renames_anyone(start):
    ui = start(earlier := Game.new(Rules.nordic(), ["Bo"], seed=1).roll(), hints_seen=())
    ui.context.play.start_again()
    ui.click("ownName")
    ui.press("Ctrl+A")
    ui.type("Bodil")
    ui.press("Return")
    assert (names(ui.game), names(ui.context.library.get(earlier.id))) == (["Bodil"], ["Bo"])


@pytest.mark.parametrize("origin", ["challenge", "pad", "imported"])
def test_only_an_ordinary_game_has_the_offers(start, origin):
    assert not start(Game.new(Rules.nordic(), ["Ada"], origin=origin), hints_seen=()).find("welcome")


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize(("size", "text_scale"), [((880, 600), 150), ((880, 600), 100), ((1366, 768), 150)])
def test_the_offers_fit(start, language, size, text_scale):
    ui = start(hints_seen=(), size=size, text_scale=text_scale, language=language)
    assert ui.clipped() == []
    ui.click("withRealDice")
    assert ui.clipped() == []
