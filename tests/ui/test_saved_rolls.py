"""Saved rolls are plain to see at the table."""

from tests.games import scored
from yatzy_desktop.core import Game, Rules


def with_two_saved():
    return scored(Game.new(Rules("maxi"), ["Ada"], seed=3), chance="123466")


def test_the_headline_the_button_and_the_counters_tell_savings_from_the_turns_own_rolls(start):
    ui, seen = start(with_two_saved()), []
    for _ in range(5):
        ui.press("Space")
        words = [ui.find(name).property("text") for name in ("headline", "roll")]
        seen.append((*words, ui.table.board.columns[0].saved))
    assert seen == [
        ("Ada, two rolls left + 2 saved", "Roll Dice", 2),
        ("Ada, one roll left + 2 saved", "Roll Dice", 2),
        ("Ada, 2 saved rolls left", "Spend a saved roll", 2),
        ("Ada, 1 saved roll left", "Spend a saved roll", 1),
        ("Ada, choose a box", "Roll Dice", 0),
    ]


def test_a_counter_flies_to_the_dice_only_when_one_is_spent(start):
    ui = start(with_two_saved().roll().roll(), animation="slow")
    ui.context.play.roll()
    assert ui.find("flyingPoints") is None
    ui.context.play.roll()
    assert ui.texts(ui.find("flyingPoints")) == ["−1"]
