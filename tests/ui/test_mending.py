"""Mending a slip: moving a score, Undo and Redo, and keys that say why they do nothing."""

from tests.games import rolled, scored
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import write_record


def slipped():
    """Ada put 3-3-3-5-6 in Ones, and Bo has rolled since."""
    return rolled(scored(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=7), ones="33356"), "22456").hold({0, 1})


def detail(ui):
    return ui.find("detail").property("text")


def test_a_score_is_moved_with_previews_and_the_turn_in_hand_is_untouched(start):
    ui = start(slipped())
    ui.click("box 0 ones")
    previews = [ui.find(f"box 0 {box}").property("text") for box in ("threes", "chance", "yatzy")]
    assert (previews, ui.shows("Ada, move 3-3-3-5-6 from Ones")) == (["+9", "+20", "0"], True)
    ui.click("box 0 threes")
    game = ui.game
    assert (game.cards[0].scores, game.dice, game.held) == ({"threes": 9}, (2, 2, 4, 5, 6), {0, 1})
    assert detail(ui) == "Ada moved a score from Ones to Threes: 9 points."
    assert ui.announced[-1].startswith(detail(ui))

    ui = start()
    ui.press("Ctrl+Z")
    assert (ui.game, detail(ui)) == (slipped(), "Undone: Ada moved a score from Ones to Threes: 9 points.")
    ui.press("Ctrl+Y")
    assert (ui.game, detail(ui)) == (game, "Done again: Ada moved a score from Ones to Threes: 9 points.")


def test_a_score_is_moved_by_keys_and_one_who_has_rolled_since_is_warned(start):
    ui = start(slipped().score("twos"))
    ui.press("C", "Escape")
    assert ui.table.stage.overlay.mending is None
    ui.press("Space", "Left", "Left", "Return")
    assert "counts as assisted" in detail(ui)
    ui.press("Down", "Down")
    assert ui.announced[-1] == "Ada, Threes: open, would score 9 points"
    ui.press("Return")
    assert (ui.game.cards[0].scores, ui.game.players[0].assisted) == ({"threes": 9}, True)


def test_a_key_that_can_do_nothing_says_why_and_changes_nothing(start):
    fresh = Game.new(Rules.nordic(), ["Ada", "Bo"], seed=7)
    ui = start()
    for game, key, reason in (
        (fresh, "Ctrl+Z", "nothing to undo"),
        (fresh, "Ctrl+Y", "nothing to redo"),
        (fresh, "1", "Roll the dice first"),
        (fresh, "C", "No box has been filled"),
        (fresh, "Down", "Roll the dice first"),
        (fresh, "R", "when this game is over"),
        (slipped(), "Ctrl+Z", "A roll cannot be taken back. To move a score"),
        (slipped(), "Return", "Choose a box"),
        (slipped(), "6", "The keys 1 to 5"),
        (slipped().hold(range(5)), "Space", "Every die is held"),
        (slipped().roll().roll(), "Space", "No rolls are left"),
    ):
        ui.put(game)
        ui.press("Escape", key)
        assert reason in detail(ui) == ui.announced[-1]
        assert ui.game == game


def test_an_older_copy_says_so_and_offers_its_position_as_a_replay(start, tmp_path):
    saved = slipped()
    write_record(saved, tmp_path / "copy.yatzy")
    later = scored(saved.score("twos"), chance="66655")
    ui = start(later)
    ui.app.open_file(tmp_path / "copy.yatzy")
    assert (ui.shows("gone on since the copy was saved"), ui.game.events) == (True, later.events)
    ui.click("savedPosition")
    assert (ui.game.events, ui.game.origin, ui.find("savedPosition")) == (saved.events, "replayed", None)
    assert ui.context.library.get(later.id).events == later.events
