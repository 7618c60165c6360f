import pytest
import shiboken6
from PySide6.QtGui import QAccessible, QColor

from tests.games import NAMES, play_randomly, rolled
from tests.ui.driver import evaluate
from tests.ui.screens import tour
from yatzy_desktop.core import Game, Rules

ON_PAPER = ["paper", "raised", "sunken", "tint", "highlight"]
ON_FELT = ["felt", "feltDeep"]
TEXT_ON = {
    "ink": ON_PAPER,
    "muted": ON_PAPER,
    "accent": ON_PAPER,
    "danger": ON_PAPER,
    "feltInk": ON_FELT,
    "feltMuted": ON_FELT,
    "feltGold": ON_FELT,
    "accentInk": ["accent", "danger"],
    "goldInk": ["gold", "goldLight"],
    "paper": ["ink"],
    "pip": ["dieFace"],
    "felt": ["dieFace"],
}
ON_OTHER_ROWS = {"Resume"}
CONTROLS = ("QQuickAbstractButton", "QQuickComboBox", "QQuickSlider", "QQuickTextField")


def luminance(colour):
    channels = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3])
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_text_meets_wcag_aa_on_every_surface_that_it_is_written_on(start, theme):
    item = start(theme=theme).find("roll")

    def colour(expression):
        return QColor(evaluate(item, f"String({expression})"))

    pairs = [
        (f"Theme.{ink}", f"Theme.{surface}") for ink, surfaces in TEXT_ON.items() for surface in surfaces
    ]
    lit_panel = "Qt.tint(Qt.tint(Theme.felt, Theme.feltPanel), Theme.feltHover)"
    pairs += [(f"Theme.{ink}", lit_panel) for ink in ("feltInk", "feltMuted", "feltGold")]
    pairs += [("Theme.feltInk", "Qt.tint(Theme.felt, Theme.feltHover)")]
    pairs += [(f"Theme.series[{seat}]", "Theme.paper") for seat in range(6)]
    ratios = {pair: round(contrast(*map(colour, pair)), 2) for pair in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}
    assert contrast(colour("Theme.edge"), colour("Theme.paper")) >= 3


def tab_stops(ui):
    stops = []
    for _ in range(200):
        ui.press("Tab")
        if (item := ui.window.activeFocusItem()) in stops:
            break
        stops.append(item)
    return stops


def within(item, others):
    return bool(item) and (item in others or within(item.parentItem(), others))


def test_every_control_on_every_screen_has_a_name_a_role_a_fair_size_and_a_way_by_keys(start):
    ui, faults = start(size=(900, 620)), set()
    for screen in tour(ui):
        dialog = next((item for item in reversed(ui.items()) if item.inherits("QQuickPopupItem")), None)
        controls = [
            item for item in ui.items(dialog) if any(map(item.inherits, CONTROLS)) and item.isEnabled()
        ]
        names = {}
        for item in controls:
            described = QAccessible.queryAccessibleInterface(item)
            name = names[item] = described.text(QAccessible.Text.Name)
            if not name or described.role() in (QAccessible.Role.NoRole, QAccessible.Role.Client):
                faults.add((screen, item.metaObject().className(), "has no name or role"))
            if min(item.width(), item.height()) < 24:
                faults.add((screen, name, "is too small"))
        if ui.page:
            stops = tab_stops(ui)
            reached = {
                name for item, name in names.items() if shiboken6.isValid(item) and within(item, stops)
            }
            # By name, since a list lets Tab into the buttons of its current row only.
            faults |= {
                (screen, name, "is out of Tab's reach")
                for name in {*names.values()} - reached - ON_OTHER_ROWS
            }
    assert not faults, "\n".join(map(str, sorted(faults)))


def test_escape_leads_back_from_every_page_and_the_keys_play_again(start):
    ui = start()
    for keys in ("Ctrl+N", "Ctrl+G", "Ctrl+T", "Ctrl+,", "F1", "Ctrl+P", "Ctrl+D", "Ctrl+E"):
        ui.press(keys)
        assert ui.page
        ui.press("Tab", "Escape")
        assert (keys, ui.page) == (keys, "")
    ui.press("F10", "Escape", "Space")
    assert ui.game.rolls_left == 2


def show_a_tip(ui):
    """Qt notes what has the keyboard, and would return it there after the next dialog."""
    ui.hover("menu")
    ui.wait_until(lambda: any(item.inherits("QQuickPopupItem") for item in ui.items()))
    ui.hover("headline")


def test_a_dialog_gives_the_keyboard_back_to_its_page_and_not_to_the_table_behind(start):
    ui = start()
    show_a_tip(ui)
    ui.press("Ctrl+D")
    ui.settle()
    ui.find("newChallenge").forceActiveFocus()
    ui.press("Space")
    assert not ui.find("newChallenge").hasActiveFocus()
    ui.press("Escape")
    assert ui.find("newChallenge").hasActiveFocus()
    ui.press("Escape")
    assert (ui.page, ui.game.rolls_left) == ("", 3)


@pytest.mark.parametrize("opening", [["Ctrl+O"], ["F10", "Down", "Return"], ["Shift+Tab"]])
def test_escape_gives_the_keyboard_back_to_the_table(start, opening):
    ui = start()
    ui.press("Shift+Tab")
    show_a_tip(ui)
    ui.click("headline")
    ui.press(*opening)
    ui.settle()
    ui.press("Escape", "Space")
    assert ui.game.rolls_left == 2


def test_keys_read_out_the_dice_and_the_standings(start):
    game = rolled(Game.new(Rules.nordic(), NAMES[:2]), "66612").score("ones")
    ui = start(rolled(rolled(game, "66612").score("sixes"), "25251").hold({1, 3}))
    ui.press("D", "S")
    assert ui.announced[-2:] == [
        "Dice: 2, 5, 2, 5, 1. Held: 5, 5. Ada, two rolls left.",
        "Round 2 of 15. Bo: 18 points. Ada: 1 point.",
    ]


def test_a_game_is_played_by_touch(start):
    ui = start(Game.new(Rules.nordic(), ["Ada"], seed=7))
    for target in ("roll", "die 1", "roll", "box 0 chance"):
        ui.tap(target)
    assert ui.game == ui.game.replay(()).roll().hold({1}).roll().score("chance")


def test_with_large_text_the_card_scrolls_to_the_mark(start):
    game = play_randomly(Game.new(Rules.nordic(), NAMES, seed=1), turns=5).roll()
    ui = start(game, size=(900, 620), text_scale=150)
    ui.press("Up")
    ui.settle()
    card, cell = ui.find("scorecard"), ui.find("box 5 yatzy")
    assert card.boundingRect().contains(cell.mapRectToItem(card, cell.boundingRect()))
    (label,) = (
        item for item in ui.items(card) if item.inherits("QQuickText") and item.property("text") == "Yatzy"
    )
    assert label.mapRectToItem(card, label.boundingRect()).left() >= 0
    ui.press("PgDown")
    assert evaluate(card, "atYEnd")
