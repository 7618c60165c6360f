"""The first five minutes: the welcome and the tips."""

from PySide6.QtCore import QRectF

from tests.games import rolled
from yatzy_desktop.core import Game, Rules


def place(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def test_each_step_of_a_first_turn_is_taught_beside_its_place_and_no_key_is_swallowed(start):
    ui = start(Game.new(Rules.nordic(), ["Ada"], seed=1), hints_seen=())
    for words, beside, keys in (
        ("press Space to roll", "roll", ["Space"]),
        ("dice you want to keep", "die 2", ["1"]),
        ("roll the others again", "roll", ["Space"]),
        ("Click a box", "box 0 chance", ["Down", "Return", "Return"]),
        ("63 points in the six boxes above, and you get 50 more", "box 0 ", ["Space"]),
    ):
        ui.settle()
        assert words in ui.texts(ui.find("firstHint"))[0]
        pointed_at = place(ui.find("hintPoint")).adjusted(-8, -8, 8, 8)
        assert any(pointed_at.intersects(place(item)) for item in ui.items() if item.objectName() == beside)
        ui.press(*keys)
    assert (len(ui.game.turns), ui.find("firstHint"), ui.find("welcome")) == (1, None, None)
    assert ui.context.settings.now.hints_seen == ("roll", "hold", "score")


def test_the_tip_to_score_points_at_the_box_that_scores_most(start):
    ui = start(rolled(rolled(Game.new(Rules.nordic(), ["Ada"]), "11111"), "12345"), hints_seen=())
    ui.put(rolled(ui.game, "44442"))
    ui.settle()
    box, tip = place(ui.find("box 0 chance")), place(ui.find("hintPoint"))
    assert box.top() < tip.center().y() < box.bottom()


def test_no_tip_shows_until_the_dice_lie_still(start):
    ui, seen = start(hints_seen=(), animation="fast"), []
    ui.press("Space")
    dice = ui.find("diceTable")
    ui.wait_until(lambda: not dice.property("moving") or seen.append(ui.find("firstHint")))
    assert (set(seen), bool(ui.find("firstHint"))) == ({None}, True)


def test_the_tip_does_not_say_space_while_space_would_be_typed(start):
    ui = start(hints_seen=())
    ui.click("ownName")
    assert ui.texts(ui.find("firstHint")) == ["Click here to roll."]


def test_the_numbers_of_the_keys_appear_once_a_key_has_been_used(start):
    ui = start()
    ui.click("roll")
    assert ui.find("dieKey") is None
    ui.press("1")
    assert ui.find("dieKey")
    assert start().find("dieKey")


def test_a_card_without_a_bonus_teaches_none(start):
    ui = start(Game.new(Rules("yacht"), ["Ada"], seed=1), hints_seen=())
    ui.press("Space", "Down", "Return", "Return")
    assert (len(ui.game.turns), ui.find("firstHint")) == (1, None)


def test_the_way_to_the_coach_never_lies_over_the_welcome(start):
    ui = start(hints_seen=(), animation="slow")
    ui.press("Space")
    assert ui.table.stage.overlay.tumbling
    assert (bool(ui.find("ownName")), ui.find("askCoach")) == (True, None)


def test_the_welcome_takes_a_name_and_seats_an_opponent_in_the_game_that_has_begun(start):
    ui = start(hints_seen=())
    ui.press("Space")
    dice = ui.game.dice
    ui.click("ownName")
    ui.type("  Åsa 1")
    ui.click("addOpponent")
    assert [(player.name, player.computer) for player in ui.game.players] == [
        ("Åsa 1", None),
        ("Freja", "casual"),
    ]
    ui.press("2")
    assert (ui.game.dice, ui.game.held) == (dice, {1})


def test_undo_says_on_a_page_why_it_does_nothing(start):
    ui = start()
    ui.press("Space", "Down", "Return", "Return", "F1", "Ctrl+Z")
    assert (len(ui.game.turns), ui.shows("undone and redone at the table")) == (1, True)
