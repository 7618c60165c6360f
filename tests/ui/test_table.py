"""Playing at the table, through the real QML."""

import time

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from tests.games import NAMES, play_randomly, rolled, scored
from tests.ui.driver import evaluate
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import Library


def new(rules=None, players=("Ada", "Bo")):
    return Game.new(rules or Rules.nordic(), players, seed=7)


def cell(ui, seat, box):
    item = ui.find(f"box {seat} {box}")
    last = ": filled last" in evaluate(item, "Accessible.name")
    return {"look": item.property("look"), "text": item.property("text"), "last": last}


def test_a_first_start_opens_onto_a_nordic_game_for_one(start):
    ui = start()
    assert (ui.game.rules, len(ui.game.players), ui.page) == (Rules.nordic(), 1, "")
    assert ui.shows("Player 1, roll the dice")


def test_a_whole_game_by_keys_alone(start, tmp_path):
    ui, expected = start(new()), new()
    while not expected.is_over:
        ui.press("Space", "1", "3", "3", "5", "Space", "Up", "Return")
        expected = expected.roll().hold({0, 4}).roll()
        box, points = list(expected.options.items())[-1]
        if not points:
            assert ui.game == expected
            ui.press("Return")
        expected = expected.score(box)
    assert Library(tmp_path / "data").games() == [expected]
    ui.press("Return", "Space", "Return")
    assert (ui.game, bool(ui.find("result"))) == (expected, True)
    ui.press("R")
    assert [player.name for player in ui.game.players] == ["Bo", "Ada"]


def test_a_whole_game_by_mouse_alone(start):
    expected = new(Rules.hasbro(), ["Ada"])
    ui = start(expected)
    while not expected.is_over:
        for target in ("roll", "die 2", "roll"):
            ui.click(target)
        expected = expected.roll().hold({2}).roll()
        box = max(expected.options, key=expected.options.get)
        for _ in range(1 if expected.options[box] else 2):
            ui.click(f"box 0 {box}")
        expected = expected.score(box)
        assert ui.game == expected
    assert ui.shows(f"Ada scored {expected.card.total} points")
    ui.click("undo")
    assert (ui.game, ui.find("result")) == (expected.undo(), None)


def test_a_restart_returns_to_the_exact_position(start):
    ui = start(play_randomly(new(), turns=5))
    ui.press("Space", "2", "4")
    left = ui.game
    ui = start()
    assert (ui.game, ui.game.dice, ui.game.held) == (left, left.dice, {1, 3})
    assert [ui.find(f"die {slot}").property("lifted") for slot in range(5)] == [0, 1, 0, 1, 0]


def test_double_clicks_and_repeating_keys_act_once(start):
    ui = start(new())
    ui.table.guard.clock = lambda: 0.0
    ui.double_click("roll")
    ui.repeat("Space")
    assert ui.game.rolls_left == 2

    ui.double_click("box 0 yatzy")
    assert (ui.game.turn, ui.shows("Give up Yatzy for zero?")) == (0, True)
    ui.repeat("Return")
    assert ui.game.turn == 0

    ui.double_click("box 0 chance")
    ui.press("Return", "1")
    assert ui.game == new().roll().score("chance")


@pytest.mark.parametrize(
    ("released_at", "pressed_again_at", "rolls_left"), [(1500, 1500, 2), (1500, 1501, 1), (0, 0, 1)]
)
def test_a_press_in_the_instant_of_its_release_is_a_repeat(start, released_at, pressed_again_at, rolls_left):
    """Keys that have passed a screen reader all have the time 0."""
    ui = start(new())
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, when in ((press, 1000), (release, released_at), (press, pressed_again_at)):
        event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 32, 0)
        event.setTimestamp(when)
        QCoreApplication.sendEvent(ui.window, event)
    assert ui.game.rolls_left == rolls_left


def test_changing_ones_mind_disarms_a_zero(start):
    ui = start(rolled(new(), "22346"))
    ui.press("Down", "Return", "Down", "Up", "Return", "1", "Return", "Escape", "Return")
    assert ui.game.cards[0].scores == {}


def test_space_on_a_focused_button_presses_only_that_button(start):
    ui = start(new().roll().score("chance"))
    ui.find("undo").forceActiveFocus()
    ui.press("Space")
    assert ui.game == new().roll()
    ui.press("Space")
    assert ui.game == new().roll().roll()


def test_previews_wait_for_the_dice_and_a_click_lands_them(start):
    ui = start(new(), animation="slow")
    ui.table.roll(False)
    assert (ui.game.rolls_left, cell(ui, 0, "chance")["look"], ui.announced[-1:]) == (
        2,
        "open",
        ui.announced[:1],
    )
    ui.table.click(0, "chance")
    assert (ui.game.turn, cell(ui, 0, "chance")["text"]) == (0, "+17")
    assert ui.announced[-1] == "Dice: 1, 3, 4, 4, 5. Ada, two rolls left."
    ui.press("Space")
    ui.wait_until(lambda: not ui.table.stage.overlay.tumbling)
    assert ui.game.rolls_left == 1


def test_sorted_dice_are_held_by_where_they_lie(start):
    ui = start(rolled(new(), "65142"), sort_dice=True)
    ui.press("1")
    ui.click("die 4")
    assert ui.game.held == {2, 0}


def test_the_card_shows_par_the_bonus_and_each_players_last_score(start):
    game = new()
    for box, ada, bo in (
        ("sixes", "66666", "12345"),
        ("fives", "55551", "12346"),
        ("fours", "44441", "12356"),
    ):
        game = scored(scored(game, **{box: ada}), **{box: bo})
    ui = start(scored(game.replay(game.events[:4]), fives="55551"))
    assert {"+17", "−18"} <= set(ui.texts())
    ui.put(game)
    assert {"116", "missed"} <= set(ui.texts())
    assert [(cell(ui, 1, box)["look"], cell(ui, 1, box)["last"]) for box in ("fives", "fours", "ones")] == [
        ("struck", False),
        ("struck", True),
        ("open", False),
    ]


def test_the_forced_joker_is_explained_and_its_extra_bonus_has_a_row(start):
    ui = start(rolled(scored(new(Rules.hasbro(), ["Ada"]), yatzy="66666"), "44444"))
    assert ui.shows("Joker: these dice must go in Fours while it is open. An extra bonus of 100")
    ui.click("box 0 chance")
    ui.press("Down", "Down", "Return")
    assert {"Extra bonus", "Lower total", "100", "170"} <= set(ui.texts())
    assert "Extra bonus!" in ui.texts(ui.find("cheer"))


def test_hovering_a_box_explains_it_for_this_card(start):
    ui = start(new(Rules.hasbro()))
    ui.hover("box 0 small_straight")
    ui.wait_until(lambda: ui.find("boxHelp"))
    assert ui.texts(ui.find("boxHelp")) == ["Small straight", "Any four in a row. Scores 30.", "30 points"]


def test_totals_can_be_hidden_until_the_end(start):
    game = scored(new(players=["Ada"]), chance="66665", yatzy="66666")
    ui = start(game, hide_totals=True)
    ui.press("S")
    assert "79" not in " ".join(ui.texts() + ui.announced)
    ui.put(over := play_randomly(game))
    assert str(over.card.total) in ui.texts(ui.find("scorecard"))


def test_a_tie_is_shared_and_the_rematch_starts_with_the_next_player(start):
    game = new(players=NAMES[:3])
    for box in game.rules.boxes:
        for faces in ("66665", "11112", "66665"):
            game = scored(game, **{box: faces})
    ui = start(game)
    assert ui.shows("Ada and Cleo share the win")
    assert [text for text in ui.texts(ui.find("result")) if text in "123" and text] == ["1", "1", "3"]
    ui.click("rematch")
    assert ([player.name for player in ui.game.players], ui.game.events) == (["Bo", "Cleo", "Ada"], ())


def test_nothing_moves_until_the_first_frame_is_drawn(start):
    ui = start(new(), animation="normal")
    assert (ui.still_at_first, ui.context.settings.still) == (True, False)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_yatzy_is_celebrated_with_confetti_unless_motion_is_reduced(start, reduced_motion):
    ui = start(new(), animation="off" if reduced_motion else "fast")
    ui.put(rolled(ui.game, "33333"))
    assert ui.table.stage.overlay.tumbling is not reduced_motion
    ui.table.land()
    assert "Yatzy!" in ui.texts(ui.find("cheer"))
    assert bool(ui.find("confetti").childItems()) is not reduced_motion


def test_names_stay_text(start):
    name = "<b>%2 {name}</b><img src='x'>"
    ui = start(new(players=[name, "Bo"]).roll().score("chance"))
    ui.press("Ctrl+Z")
    assert ui.shows(f"{name} scored 17 points in Chance.")
    assert all(evaluate(item, "textFormat") == 0 for item in ui.items() if item.inherits("QQuickText"))


def test_the_table_draws_nothing_when_left_alone(start):
    ui, frames = start(new(), animation="fast"), []
    ui.press("Space", "1")
    ui.window.frameSwapped.connect(lambda: frames.append(time.monotonic()))
    frames.append(time.monotonic())
    ui.wait_until(lambda: time.monotonic() - frames[-1] > 0.7, timeout=20)
    assert not ui.table.stage.overlay.tumbling


def test_a_key_saves_once_and_lays_out_once(start, monkeypatch):
    ui, work = start(new().roll(), keys_used=True), []
    save = Library.save
    monkeypatch.setattr(Library, "save", lambda library, game: (work.append("save"), save(library, game)))
    ui.table.stage.changed.connect(lambda: work.append("lay out"))
    ui.press("Space", "1", "Space", "Up", "Up", "Return", "Ctrl+Z")
    assert work == ["save", "lay out"] * 3 + ["lay out"] * 2 + ["save", "lay out"] * 2


def test_dice_are_held_by_face_and_cards_and_turns_are_read_aloud(start):
    ui = start(rolled(scored(new(), sixes="66612", yatzy="12346"), "52535"))
    ui.press("F", "5")
    assert ui.game.held == {0, 2, 4}
    ui.press("5", "F", "1")
    assert (ui.game.held, ui.announced[-1]) == ({0, 2}, "No die shows 1.")
    ui.press("L", "Right", "K")
    turns, box, card = ui.announced[-3:]
    assert (
        turns == "Ada scored 18 points in Sixes. Dice: 1, 2, 6, 6, 6. Bo gave up Yatzy. Dice: 1, 2, 3, 4, 6."
    )
    assert box == "Bo, Total: 0 points. Bo, Ones: open"
    assert (
        card.startswith("Bo. ") and "Yatzy: filled last, 0 points. Total: 0 points. Open: Ones, Twos" in card
    )


def test_a_card_without_a_bonus_has_no_row_for_it(start):
    ui = start(new(Rules("yacht")))
    assert not [text for text in ui.texts(ui.find("scorecard")) if "Bonus" in text or "Sum" in text]


def test_only_a_game_that_deserves_it_is_celebrated_and_an_opponent_is_offered(start):
    rules = Rules.nordic(forced_order=True)  # perfect play averages 150
    ui, cues = start(), []
    ui.table.narrator.cued.connect(cues.append)
    for faces, level, deserved in (("11123", "Beginner", False), ("66666", "Expert", True)):
        ui.put(scored(new(rules, ["Ada"]), **dict.fromkeys(rules.boxes, faces)).assist(0).undo())
        ui.context.play.score("yatzy")
        ui.wait_until(lambda level=level: ui.shows(f"Play against the computer ({level})"))
        assert ("win" in cues, bool(ui.find("trophy"))) == (deserved, deserved)
    ui.click("playOpponent")
    assert [player.computer for player in ui.game.players] == [None, "expert"]


def test_a_rule_tip_stays_on_the_card_away_from_the_dice(start):
    ui = start(new().roll(), size=(880, 600))
    ui.hover("box 0 fours")
    ui.wait_until(lambda: ui.find("boxHelp"))
    tip, card = ui.find("boxHelp"), ui.find("scorecard")
    assert card.boundingRect().contains(tip.mapRectToItem(card, tip.boundingRect()))


def test_points_fly_to_their_box_and_a_new_leader_gets_a_moment(start):
    game = new()
    for box, ada, bo in (("ones", "11123", "12346"), ("twos", "22134", "22134")):
        game = scored(scored(game, **{box: ada}), **{box: bo})
    ui = start(rolled(scored(game, sixes="61234"), "66612"), animation="fast")
    ui.wait_until(lambda: not ui.context.settings.still)
    ui.table.click(1, "sixes")
    flight = ui.find("flyingPoints")
    assert ui.texts(flight) == ["+18"]
    assert "Bo takes the lead with 23 points." in ui.texts(ui.find("cheer"))
    ui.wait_until(lambda: not flight.isVisible())
    assert (ui.centre(flight) - ui.centre("box 1 sixes")).manhattanLength() <= 2
