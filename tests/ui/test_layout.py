"""Nothing moves under the pointer, and everything fits."""

import pytest
from PySide6.QtCore import QRectF

from tests.games import EIGHT, EVERY_CARD, NAMES, play_randomly, rolled
from tests.ui.screens import tour
from yatzy_desktop.core import Entry, Game, Player, Rules

SMALLEST, LAPTOP, LAPTOP_WITH_BARS, TELEVISION = (880, 600), (1366, 768), (1366, 700), (1920, 1080)
NORDIC, MAXI = Rules.nordic(), Rules("maxi")


def place(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def upright(item):
    """The place of a box, whose stroke is drawn by turning it."""
    return item.parentItem().mapRectToScene(QRectF(item.x(), item.y(), item.width(), item.height()))


def places(ui, *names):
    ui.settle()
    return [place(ui.find(name)) for name in names]


def hidden_boxes(ui):
    """The boxes that are not wholly in view between the names and the totals."""
    ui.settle()
    items = {item.objectName(): item for item in ui.items()}
    view = place(items["scorecard"]).adjusted(-1, 0, 1, 0)
    view.setTop(place(items["name 0"]).bottom() - 1)
    view.setBottom(place(items["total 0"]).top() + 1)
    names = [f"box {seat} {box}" for seat in range(len(ui.game.players)) for box in ui.game.rules.boxes]
    return [name for name in names if not view.contains(upright(items[name]))]


@pytest.mark.parametrize(
    ("size", "text"), [(SMALLEST, 100), (SMALLEST, 150), (LAPTOP, 150), (TELEVISION, 100)]
)
def test_the_dice_and_roll_keep_their_place_from_the_first_roll_to_the_last(start, size, text):
    ui = start(size=size, text_scale=text, computer_speed="slow")
    for rules, players in (
        (NORDIC, ["Ada"]),
        (Rules.hasbro(), ["Ada", Player("Freja", "casual")]),
        (MAXI, NAMES[:3]),
        (NORDIC, EIGHT),
    ):
        game, fixed = Game.new(rules, players, seed=1), ("diceTable", "die 0", "die 4", "roll")
        ui.put(game)
        first = places(ui, *fixed)
        for key in ("Space", "H", "1", "H", "Space", "Space", "Up", "Return", "Return", "C", "Escape"):
            ui.press(key)
            assert places(ui, *fixed) == first, (rules.card, key)
        ui.put(play_randomly(game, turns=(len(rules.boxes) - 1) * len(players)).roll())
        ui.press("H")
        assert places(ui, *fixed) == first
        coach, turns = places(ui, "coach", "recentTurns")
        assert first[-1].bottom() < coach.top()
        assert coach.right() < turns.left()
        assert max(coach.bottom(), turns.bottom()) < size[1]


@pytest.mark.parametrize(("size", "text"), [(SMALLEST, 150), (LAPTOP, 100)])
def test_notices_move_nothing_and_cover_neither_roll_nor_the_card(start, size, text):
    ui = start(Game.new(NORDIC, NAMES[:2]), size=size, text_scale=text)
    first = places(ui, "die 0", "roll", "scorecard")
    ui.context.notices.complain("The file could not be opened.")
    ui.context.notices.tell("The game was deleted.", "Undo")
    assert places(ui, "die 0", "roll", "scorecard") == first
    assert not any(notice.intersects(fixed) for notice in places(ui, "problem", "toast") for fixed in first)


def test_a_click_on_a_toast_puts_it_away_and_does_not_ask_the_coach_below_it(start):
    ui = start(Game.new(NORDIC, NAMES[:2]).roll())
    ui.context.notices.tell("There is a new daily challenge.")
    (toast,) = places(ui, "toast")
    assert toast.contains(ui.centre("Ask the coach (H)"))
    ui.click("Ask the coach (H)")
    assert (ui.find("coach"), ui.find("toast")) == (None, None)


def test_the_end_of_the_welcome_moves_nothing(start):
    ui = start(hints_seen=())
    first = places(ui, "die 0", "roll")
    ui.press("Space", "Down", "Return", "Return")
    assert (ui.find("welcome"), places(ui, "die 0", "roll")) == (None, first)


@pytest.mark.parametrize(("size", "text"), [(SMALLEST, 150), (TELEVISION, 100)])
def test_the_keypad_keeps_its_place(start, size, text):
    ui = start(size=size, text_scale=text)
    for rules in (NORDIC, MAXI):
        ui.put(Game.new(rules, NAMES[:2], origin="pad"))
        first = places(ui, "die 0", "face 1", "face 6")
        for keys in ("1", "1" * (rules.dice_count - 1), "H", "H"):
            ui.press(*keys)
            assert places(ui, "die 0", "face 1", "face 6") == first
        ui.put(ui.game.apply(Entry("ones", points=3)))
        assert places(ui, "die 0", "face 1", "face 6") == first


@pytest.mark.parametrize("size", [LAPTOP, LAPTOP_WITH_BARS, TELEVISION])
def test_every_box_of_every_card_is_in_view_at_the_largest_text(start, size):
    ui = start(size=size, text_scale=150)
    for rules in EVERY_CARD:
        for count in (1, 3, 4, 8):
            ui.put(play_randomly(Game.new(rules, EIGHT[:count], seed=1), turns=count).roll())
            assert hidden_boxes(ui) == [], (rules.card, count)
            assert not ui.find("scorecard").property("interactive")


@pytest.mark.parametrize("size", [SMALLEST, LAPTOP, (1024, 1200), TELEVISION])
def test_larger_text_never_makes_the_dice_smaller(start, size):
    ui = start(size=size)
    for rules, origin in ((NORDIC, "played"), (MAXI, "played"), (NORDIC, "pad")):
        for count in (1, 4, 8):
            ui.put(Game.new(rules, EIGHT[:count], origin=origin))
            ui.settle()
            sizes = []
            for text in (100, 125, 150):
                ui.context.settings.update(text_scale=text)
                ui.pump()
                sizes.append(ui.find("die 0").property("size"))
            assert sizes == [sizes[0]] * 3
            assert sizes[0] >= 40


def test_the_second_leaf_of_a_folded_card_takes_clicks(start):
    ui = start(rolled(Game.new(MAXI, NAMES[:2]), "666666"), size=LAPTOP)
    ones, yatzy = places(ui, "box 0 ones", "box 0 yatzy")
    assert ones.right() < yatzy.left()
    ui.click("box 0 yatzy")
    assert ui.game.cards[0].scores == {"yatzy": 100}


def test_a_card_that_must_scroll_shows_so_and_follows_the_best_box(start):
    game = Game.new(MAXI, EIGHT)
    ui = start(game, size=SMALLEST, text_scale=150)

    def arrows():
        ui.settle()
        return [side for side in ("Above", "Below", "Before", "After") if ui.find(f"more{side}")]

    assert ("box 0 yatzy" in hidden_boxes(ui), arrows()) == (True, ["Below", "After"])
    ui.put(rolled(game, "666666"))
    assert ("box 0 yatzy" in hidden_boxes(ui), arrows()) == (False, ["Above", "After"])
    ui.click("moreAbove")
    ui.click("moreAfter")
    assert arrows() == ["Below", "Before"]


@pytest.mark.parametrize("size", [(880, 600), (1366, 700), (3840, 2160)])
def test_the_whole_card_of_six_fits_without_scrolling(start, size):
    ui = start(size=size)
    for rules in (Rules.nordic(), Rules.hasbro()):
        ui.put(play_randomly(Game.new(rules, NAMES, seed=1), turns=20).roll())
        assert ui.clipped() == []
        card, last = ui.find("scorecard"), ui.find(f"box 5 {rules.boxes[-1]}")
        assert not card.property("interactive")
        assert min(last.width(), last.height()) >= 24
        assert card.mapRectToScene(card.boundingRect()).bottom() < size[1]


@pytest.mark.parametrize("language", ["fi", "de"])
def test_no_text_is_clipped_on_any_screen_of_the_smallest_window(start, language):
    ui = start(size=(880, 600), language=language)
    assert {screen: cut for screen in tour(ui) if (cut := ui.clipped())} == {}
