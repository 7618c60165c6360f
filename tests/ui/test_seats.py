"""Coming and going, names, eight players, and the match."""

from PySide6.QtCore import QPointF, QRectF

from tests.games import EIGHT, play_randomly, scored
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.store import write_record


def begun():
    return scored(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=7), ones="11123", twos="22213", threes="33312")


def names(ui):
    return [player.name for player in ui.game.players]


def offered(ui):
    ui.open("new_game")
    line_up = ui.view.shown["names"]
    ui.press("Escape")
    return line_up


def finished(game, *hands):
    """Every seat rolls its own hand all game."""
    while not game.is_over:
        game = scored(game, **{game.card.open_boxes[0]: hands[game.turn]})
    return game


def test_a_newcomer_catches_up_and_a_leaver_is_skipped_until_they_come_back(start):
    ui = start(begun())
    ui.press("J")
    ui.type("Cy")
    ui.press("Return")
    assert (names(ui), ui.shows("Cy joined the game."), ui.shows("Cy, roll")) == (
        ["Ada", "Bo", "Cy"],
        True,
        True,
    )
    ui.press("Space")
    dice = ui.game.dice
    ui.click("name 2")
    ui.click("leave")
    assert (ui.game.in_play, ui.shows("Bo, roll")) == ((0, 1), True)
    ui = start()
    ui.press("Right", "N")
    ui.click("comeBack")
    assert (ui.game.turn, ui.game.dice) == (2, dice)
    ui.press("Ctrl+Z")
    assert (ui.game.in_play, ui.shows("Undone: Cy came back.")) == ((0, 1), True)


def test_a_name_is_fixed_in_the_game_and_the_library_and_that_can_be_undone(start):
    ui = start(begun())
    ui.click("name 1")
    ui.type("ada")
    ui.press("Return")
    assert ui.shows("ada is already at the table.")
    ui.press("Ctrl+A")
    ui.type(" Bosse ")
    ui.press("Return")
    assert (names(ui), set(ui.context.library.known_names())) == (["Ada", "Bosse"], {"Ada", "Bosse"})
    assert offered(ui) == ["Ada", "Bosse"]
    ui.press("Ctrl+Z")
    assert (set(ui.context.library.known_names()), ui.game) == ({"Ada", "Bo"}, ui.context.library.current())
    assert (names(ui), len(ui.game.turns)) == (["Ada", "Bo"], 3)


def test_another_persons_name_is_asked_about_and_changes_only_this_game(start):
    ui = start(other := Game.new(Rules.nordic(), ["Bo", "Cleo"], seed=1).roll())
    ui.put(Game.new(Rules.nordic(), ["Ada"], seed=2).roll())
    ui.click("name 0")
    ui.type("bo")
    ui.press("Return", "Return")
    assert (names(ui), ui.shows("Bo has played here before.")) == (["Ada"], True)
    ui.click("samePerson")
    assert names(ui) == ["Bo"]
    ui.press("Ctrl+Z")
    assert names(ui) == ["Ada"]
    assert [player.name for player in ui.context.library.get(other.id).players] == ["Bo", "Cleo"]


def test_new_game_offers_those_who_are_at_the_table_now(start):
    ui = start(begun())
    ui.context.play.join(Player("Cy"))
    ui.context.play.leave(0)
    ui.put(play_randomly(ui.game))
    assert offered(ui) == offered(start()) == ["Bo", "Cy"]


def test_hints_are_switched_on_for_one_person(start):
    ui = start(begun())
    for target in ("name 0", "hints", "done"):
        ui.click(target)
    assert ui.context.settings.now.hints_for == (ui.context.library.player_id("Ada"),)


def test_computers_in_stored_games_get_names_that_nobody_else_has(start):
    seats = ["Freja", Player("Casual", "casual"), Player("Amatör 2", "casual"), Player("Hal", "expert")]
    start(game := play_randomly(Game.new(Rules.nordic(), seats, seed=1)))
    ui = start()
    assert (set(names(ui)), ui.game.events) == ({"Freja", "Olle", "Aino", "Hal"}, game.events)
    assert offered(ui) == names(ui)


def test_a_computer_that_joins_has_a_name(start):
    ui = start(begun(), computer_speed="slow")
    ui.table.seats.join("", "strong")
    assert names(ui) == ["Ada", "Bo", "Nils"]


def test_eight_players_on_maxi_are_all_in_view_and_a_ninth_is_told_why_not(start):
    game = play_randomly(Game.new(Rules("maxi"), EIGHT, seed=1), turns=15).roll()
    ui = start(game, size=(1366, 700))
    card, last = ui.find("scorecard"), ui.find("box 7 yatzy")
    assert (ui.clipped(), card.property("interactive")) == ([], False)
    assert min(last.width(), last.height()) >= 24
    ui.press("6")
    ui.click("addPlayer")
    assert (ui.game.held, ui.shows("at most eight players")) == ({5}, True)


def test_names_totals_and_the_column_in_play_stay_in_view_on_a_card_that_scrolls(start):
    game = play_randomly(Game.new(Rules("maxi"), EIGHT, seed=1), turns=7).roll()
    ui = start(game, size=(880, 600), text_scale=150)
    card = ui.find("scorecard")
    for key in ("Down", "PgDown", "PgDown"):
        ui.press(key)
        ui.settle()
        for item in map(ui.find, ("name 7", "total 7")):
            assert card.boundingRect().contains(item.mapRectToItem(card, QRectF(QPointF(), item.size())))
    assert card.property("contentY") > 0


def test_saved_rolls_lie_by_the_name_until_they_are_used(start):
    ui = start(scored(Game.new(Rules("maxi"), ["Ada"], seed=1), chance="123456"))
    assert (ui.texts(ui.find("counters")), ui.shows("Ada, roll")) == (["2"], True)
    ui.press("Space", "Space", "Space", "Space")
    assert ui.texts(ui.find("counters")) == ["1"]


def test_rematches_add_up_to_a_match_that_survives_a_restart(start):
    ui = start(finished(Game.new(Rules.nordic(), ["Ada", "Bo"]), "66666", "11123"))
    assert not ui.find("verdict")
    for hands in (("66666", "11123"), ("11123", "66666")):  # Bo starts and wins, then Ada starts and Bo wins
        ui.click("rematch")
        ui.put(finished(ui.game, *hands))
    ui = start()
    assert ui.shows("Game 3: Bo leads the match.")
    # Sixes all game make 30 + 12 + 18 + 24 + 30 + 50 = 164, and 1-1-1-2-3 makes 21.
    lines = [(line.name, line.wins, line.match_points) for line in ui.table.result.shown["ranking"]]
    assert lines == [("Bo", 2, 164 + 164 + 21), ("Ada", 1, 164 + 21 + 21)]
    assert {"349", "206"} <= set(ui.texts(ui.find("result")))


def test_a_computer_in_an_opened_file_gets_a_name(start, tmp_path):
    game = play_randomly(Game.new(Rules.nordic(), ["Ada", Player("Casual", "casual")], seed=1))
    write_record(game, tmp_path / "old.yatzy")
    ui = start()
    ui.app.open_file(tmp_path / "old.yatzy")
    assert (names(ui), ui.game.events) == (["Ada", "Freja"], game.events)
