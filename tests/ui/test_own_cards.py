"""Making, keeping and passing on a family's own card."""

import json

from tests.games import MADE_UP, dice
from yatzy_desktop.core import Box, Game, Rules
from yatzy_desktop.store.cardfile import read_card, write_card


def begin(ui, card="nordic"):
    for target in ("new_game", "moreCards", "ownCards", f"from {card}"):
        ui.click(target)


def fill_in(ui, field, text):
    ui.click(field)
    ui.press("Ctrl+A", "Backspace")
    ui.type(text)


def pick(ui, picker, text):
    ui.click(picker)
    ui.click(text)


def kept(ui):
    return [card.name for card in ui.context.library.own_cards()]


def test_the_usual_wishes_take_a_click_or_two_each_and_show_at_once(start):
    ui = start()
    begin(ui)
    ui.type("Gran’s <b>best</b>")
    ui.click("4")
    pick(ui, "counts yatzy", "All the dice")
    pick(ui, "needs two_pairs", "Two pairs, or four alike")
    fill_in(ui, "points small_straight", "30")
    fill_in(ui, "points large_straight", "40")
    sample = [ui.find(f"sample {box}").property("text") for box in ("Yatzy", "Two pairs", "Large straight")]
    assert sample == ["50 + dice", "20", "40"]
    ui.click("useCard")
    ui.click("start")
    rules = ui.game.rules
    assert (rules.name, rules.rolls, rules.bonus_points) == ("Gran’s <b>best</b>", 4, 50)
    hands = {
        Box.YATZY: "22222",
        Box.TWO_PAIRS: "33331",
        Box.SMALL_STRAIGHT: "12345",
        Box.LARGE_STRAIGHT: "23456",
    }
    assert [rules.points(box, dice(faces)) for box, faces in hands.items()] == [60, 12, 30, 40]

    ui = start()
    for target in ("preferences", "hasbro", "moreCards", rules.name):
        ui.click(target)
    assert ui.game.rules == rules


def test_a_maxi_card_gets_its_own_bonus_order_points_and_rolls(start):
    ui = start()
    for target in ("new_game", "moreCards", "maxi", "editCard"):
        ui.click(target)
    assert not any(map(ui.find, ("joker", "rolls", "needs villa", "counts villa", "remove villa")))
    fill_in(ui, "bonusAt", "85")
    ui.press("Tab")
    assert "84" in ui.find("cardProblem").property("text")
    fill_in(ui, "bonusAt", "84")
    fill_in(ui, "bonusPoints", "50")
    fill_in(ui, "points full_straight", "30")
    for target in ("savedRolls", "up yatzy", "useCard", "editCard", "back", "start"):
        ui.click(target)
    rules = ui.game.rules
    assert kept(ui) == [rules.name] == ["Our card"]
    assert (rules.dice_count, rules.bonus_points, rules.bonus_threshold) == (6, 50, 84)
    assert (rules.saved_rolls, rules.boxes[-2:]) == (False, (Box.YATZY, Box.CHANCE))
    assert rules.points(Box.FULL_STRAIGHT, dice("123456")) == 30
    assert ui.shows("Maxi Yatzy")
    assert start().context.settings.now.rules == rules.key


def test_boxes_are_taken_off_put_back_and_moved_and_the_joker_goes_with_the_yatzy(start):
    ui = start()
    begin(ui, "hasbro")
    for target in (
        "remove yatzy",
        "add one_pair",
        "up one_pair",
        "remove full_house",
        "add full_house",
        "bonus",
    ):
        ui.click(target)
    pick(ui, "needs chance", "Certain faces")
    fill_in(ui, "faces chance", "6 6 1")
    ui.press("Return")
    [card] = ui.context.library.own_cards()
    assert card.lower_boxes[-3:] == (Box.ONE_PAIR, Box.CHANCE, Box.FULL_HOUSE)
    assert (card.joker, card.extra_bonus_points, card.bonus_points) == ("none", 0, 0)
    assert (card.points(Box.FULL_HOUSE, dice("11222")), card.points(Box.CHANCE, dice("12366"))) == (25, 18)
    assert card.points(Box.CHANCE, dice("12356")) == 0
    ui.click("undoChanges")
    assert ui.context.library.own_cards()[0].counts_as == "hasbro"


def test_a_bad_entry_is_refused_with_its_field_and_reason_and_the_card_stays_sound(start):
    ui = start()
    begin(ui)
    for field, typed, reason in (
        ("bonusAt", "200", "Sum that earns the bonus: type a whole number from 1 to 105."),
        ("points yatzy", "-5", "Points for Yatzy: type a whole number from 0 to 500."),
        ("cardName", " ", "The card needs a name."),
        ("cardName", "kniffel", "There is already a card called “kniffel”."),
    ):
        fill_in(ui, field, typed)
        assert (ui.find("cardProblem").property("text"), ui.announced[-1]) == (reason, reason)
    assert (ui.context.library.own_cards()[0].counts_as, kept(ui)) == ("nordic", ["Our card"])


def test_changing_or_deleting_a_card_leaves_its_games_alone(start):
    ui = start(Game.new(MADE_UP, ["Ada"], seed=1).roll(), rules=MADE_UP.key)
    game = ui.game
    ui.context.library.save_card(MADE_UP)
    for target in ("preferences", "moreCards", "ownCards", "2", "copyCard"):
        ui.click(target)
    assert kept(ui) == [MADE_UP.name, f"{MADE_UP.name} 2"]
    assert Rules.from_key(ui.context.settings.now.rules).rolls == 2
    ui.view.open(ui.context.settings.now.rules)
    ui.click("deleteCard")
    ui.context.notices.act()
    assert kept(ui) == [MADE_UP.name, f"{MADE_UP.name} 2"]
    ui.click("deleteCard")
    ui.click("deleteCard")
    assert (kept(ui), ui.context.settings.now.rules, ui.game) == ([], "nordic", game)
    ui.context.notices.act()
    assert kept(ui) == [MADE_UP.name]
    assert ui.context.library.get(game.id).rules.rolls == 4


def test_a_card_goes_to_a_friend_as_a_file_and_is_not_added_twice(start, tmp_path):
    ui = start()
    write_card(MADE_UP, tmp_path / "theirs.yatzycard")
    ui.open("own_cards")
    for _ in range(2):
        ui.click("openCardFile")
        ui.choose_file(tmp_path / "theirs.yatzycard")
    assert ui.context.library.own_cards() == [MADE_UP]
    ui.click("saveCardFile")
    ui.choose_file(tmp_path / "ours.yatzycard")
    assert read_card(tmp_path / "ours.yatzycard") == MADE_UP


def test_a_bad_file_is_refused_with_the_field_and_the_reason(start, tmp_path):
    path = tmp_path / "bad.yatzycard"
    path.write_text(
        json.dumps({"format": "yatzy-card", "version": 1, "definition": MADE_UP.definition | {"rolls": 9}}),
        encoding="utf-8",
    )
    ui = start()
    ui.open("own_cards")
    ui.click("openCardFile")
    ui.choose_file(path)
    assert (ui.shows("“rolls” must be a whole number from 1 to 5, not 9"), kept(ui)) == (True, [])


def test_the_editor_is_whole_with_large_text_in_the_smallest_window(start):
    ui = start(size=(880, 600), text_scale=150)
    begin(ui, "hasbro")
    ui.view.editor.setNeeds(0, "faces")
    assert ui.find("faces three_of_a_kind")
    assert ui.clipped() == []
