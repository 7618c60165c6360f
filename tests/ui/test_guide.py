import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QObject

from tests.games import EVERY_CARD, MADE_UP
from tests.ui.driver import evaluate
from yatzy_desktop import assets
from yatzy_desktop.core import Box, Game, Rules
from yatzy_desktop.ui.pages.guide import program_topics, rule_topics
from yatzy_desktop.ui.pages.guide.comparison import differences
from yatzy_desktop.ui.pages.guide.keys import key_groups
from yatzy_desktop.ui.text.words import box_name


def tiles(groups):
    return {tile.title: tile for group in groups for tile in group.tiles}


def topic(ui):
    return ui.view.shown["topics"][ui.view.shown["current"]].name


def test_every_rule_set_gets_its_own_boxes_and_house_rules(qapp):
    for rules in (*Rules.every(), *EVERY_CARD):
        groups = rule_topics.boxes(rules)
        pictured = [tile for tile in tiles(groups).values() if tile.dice]
        assert [tile.title for tile in pictured] == [box_name(box, rules) for box in rules.boxes]
        for box, tile in zip(rules.boxes, pictured, strict=True):
            assert tile.badge == f"{rules.points(box, tile.dice)} points"
        assert ("Extra bonus" in tiles(groups)) == rules.extra_bonus
        house = [tile for group in groups if group.title.startswith("House") for tile in group.tiles]
        assert len(house) == len(rules.house_rules)
        assert f"After {len(rules.boxes)} rounds" in tiles(rule_topics.turn(rules))["Win"].text


@pytest.mark.parametrize(
    ("card", "box", "counted"),
    [
        ("nordic", Box.ONES, (1, 1)),
        ("nordic", Box.ONE_PAIR, (5, 5)),
        ("nordic", Box.TWO_PAIRS, (5, 5, 3, 3)),
        ("nordic", Box.THREE_OF_A_KIND, (4, 4, 4)),
        ("nordic", Box.CHANCE, (1, 3, 4, 5, 6)),
        ("hasbro", Box.THREE_OF_A_KIND, (4, 4, 4, 2, 5)),
        ("hasbro", Box.SMALL_STRAIGHT, (1, 2, 3, 4)),
    ],
)
def test_the_dice_that_count_stand_out(qapp, card, box, counted):
    tile = tiles(rule_topics.boxes(Rules(card)))[box_name(box)]
    assert tuple(face for place, face in enumerate(tile.dice) if place not in tile.idle) == counted


def test_the_comparison_has_only_what_differs(qapp):
    rows = {
        row.title: [cell.value for cell in row.cells] for row in differences([Rules.nordic(), Rules.hasbro()])
    }
    assert rows["Rounds"] == ["15", "13"]
    assert rows["Full house"] == ["19 points", "25 points"]
    assert rows["Two pairs"] == ["16 points", "–"]
    assert not {"Ones", "Chance", "Yatzy"} & set(rows)


def test_any_two_cards_can_be_compared(qapp):
    rows = {
        row.title: [cell.value for cell in row.cells] for row in differences([Rules("yacht"), Rules("maxi")])
    }
    assert (rows["Dice"], rows["Bonus"]) == (["5", "6"], ["–", "100 points"])
    assert rows["Yacht / Maxi Yatzy"] == ["At most 50", "At most 100"]
    assert rows["Villa"] == ["–", "33 points"]
    assert differences([Rules("kniffel")] * 2) == []


def test_the_guide_tells_how_each_card_differs_in_a_turn_and_the_joker(qapp):
    assert "up to 4 rolls" in tiles(rule_topics.turn(MADE_UP))["Hold and roll again"].text
    assert ["Save rolls" in tiles(rule_topics.turn(Rules(card))) for card in ("maxi", "maxi_finnish")] == [
        True,
        False,
    ]
    kniffel = tiles(rule_topics.joker(Rules("kniffel")))["With Kniffel and Fours already filled"].text
    assert {"Sixes: 30 points", "Large straight: 40 points"} <= set(kniffel.splitlines())
    assert list(tiles(rule_topics.joker(Rules("yacht")))) == ["This card has no joker"]


def test_the_guide_follows_an_own_maxi_card(qapp):
    usual = Rules("maxi").definition
    lower = [{**box, "plus": 7} if box["box"] == "villa" else box for box in usual["lower"]]
    changes = {"name": "Ours", "bonus": {"at": 84, "points": 50}, "saved_rolls": False, "lower": lower}
    rules = Rules.own({**usual, **changes})
    boxes = tiles(rule_topics.boxes(rules))
    assert boxes["Villa"].text.endswith("7 points come on top.")
    assert "84 or more, you get 50 points" in boxes["Bonus"].text
    assert ("Maxi Yatzy" in boxes, "Save rolls" in tiles(rule_topics.turn(rules))) == (True, False)
    rows = {row.title: [cell.value for cell in row.cells] for row in differences([Rules("maxi"), rules])}
    assert (rows["Bonus"], rows["Villa"]) == (["100 points", "50 points"], ["33 points", "40 points"])
    assert "Tower" not in rows


def test_a_card_without_sayings_gets_its_strategy_from_the_solver(start):
    ui = start()
    ui.open("guide", "strategy")
    ui.view.setCard("yacht")
    ui.wait_until(lambda: ui.shows("Perfect play averages 167.0 points"))
    assert ui.shows("An early zero costs least in Ones")


def test_the_joker_in_force_is_marked(qapp):
    def marked(rules):
        return [title for title, tile in tiles(rule_topics.joker(rules)).items() if tile.badge]

    assert (marked(Rules.hasbro(joker="free")), marked(Rules.nordic())) == (["Free"], [])
    assert "Large straight: 40 points" in rule_topics.joker(Rules.hasbro())[0].tiles[0].text


def test_the_example_seed_opens_with_the_dice_pictured(qapp):
    [tile] = [tile for tile in tiles(program_topics.fair_dice(Rules.nordic())).values() if tile.dice]
    assert "Seed 7" in tile.text
    assert tile.dice == Game.new(Rules.nordic(), ["Ada"], seed=7).roll().dice


def test_the_guide_does_not_load_the_solver():
    program = "import sys, yatzy_desktop.ui.pages.guide.page; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_topics_turn_by_keys_and_mouse_and_the_game_is_left_alone(start):
    ui = start(Game.new(Rules.hasbro(), ["Ada"], seed=1).roll(), size=(900, 620))
    game = ui.game
    ui.press("F1", "Down")
    assert topic(ui) == "boxes" and ui.shows("Any four in a row")
    ui.settle()
    ui.press("PgDown")
    assert ui.find("topic").property("contentY") > 0
    ui.press("Right", "Tab")
    assert evaluate(ui.window.activeFocusItem(), "Accessible.name") == "Ones"
    ui.press("Left", "Up", "Up")
    assert topic(ui) == "keys" and ui.find("topic").property("contentY") == 0

    ui.click("The joker")
    ui.click("nextTopic")
    assert ui.shows("An early zero costs least in Ones")
    ui.click("guideCard")
    ui.click("Nordic")
    assert ui.shows("Half right") and not ui.context.strategies.shown["busy"]
    ui.click("Strategy")
    ui.press("Down")
    assert topic(ui) == "computers"
    ui.press("Escape")
    assert (ui.page, ui.game) == ("", game)


def test_every_command_with_a_shortcut_is_listed_under_its_own_name(start):
    ui = start()
    commands = {
        (each.property("text"), each.property("nativeText"))
        for each in ui.window.findChildren(QObject)
        if each.inherits("QQuickShortcut") and each.property("text") and each.property("nativeText")
    }
    listed = {
        (shortcut.text, shortcut.spoken)
        for group in key_groups(ui.game.rules)
        for shortcut in group.shortcuts
    }
    assert ("Guide", "F1") in commands
    assert commands <= listed


def test_every_letter_that_does_something_at_the_table_is_listed(qapp):
    source = (assets.QML / "table" / "TableKeys.qml").read_text(encoding="utf-8")
    letters = set(re.findall(r"\[Qt\.Key_([A-Z])\]", source))
    listed = {shortcut.spoken for group in key_groups(Rules("maxi")) for shortcut in group.shortcuts}
    assert {"H", "R"} < letters <= listed
    assert "1–6" in {shortcut.spoken for shortcut in key_groups(Rules("maxi"))[0].shortcuts}


@pytest.mark.parametrize("text_scale", [100, 150])
def test_no_topic_is_clipped_or_runs_off_the_page(start, text_scale):
    rules = Rules.hasbro(joker="free")
    ui = start(Game.new(rules, ["Ada"], seed=1), size=(900, 620), text_scale=text_scale)
    ui.open("guide")
    body = ui.find("topic")
    for index in range(len(ui.view.shown["topics"])):
        ui.view.turnTo(index)
        for card in ("nordic", "hasbro") if topic(ui) == "strategy" else ("nordic",):
            ui.view.setCard(card)
            assert ui.clipped() == []
            edges = [item.mapToItem(body, item.width(), 0).x() for item in ui.items(body)]
            assert max(edges) <= body.width()
