import pytest

from tests.games import NAMES, play_randomly
from tests.ui.screens import tour
from yatzy_desktop.core import Game, Rules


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
