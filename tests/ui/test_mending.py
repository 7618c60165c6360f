"""Mending a slip: moving a score, Undo and Redo, and keys that say why they do nothing."""

from tests.games import play_randomly, rolled, scored
from yatzy_desktop.core import Game, Player, Rules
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


def faces(ui):
    return [(die.face, die.held) for die in ui.table.board.dice.dice]


def test_the_felt_shows_the_dice_being_moved_until_cancel_gives_back_those_in_play(start):
    ui = start(slipped())
    in_play = faces(ui)
    ui.click("box 0 ones")
    ui.press("3")
    assert faces(ui) == [(face, False) for face in (3, 3, 3, 5, 6)]
    ui.click("Cancel")
    ui.click("roll")  # the second half of a slow double click
    assert (faces(ui), ui.game, ui.find("Cancel")) == (in_play, slipped(), None)


def test_a_score_is_moved_with_its_dice_in_view_after_the_game(start):
    game = play_randomly(Game.new(Rules.nordic(), ["Ada", "Bo", "Cleo"], seed=7), turns=3).leave(0)
    ui = start(play_randomly(game))
    ui.click(f"box 0 {game.turns[0].box}")
    assert (ui.find("result"), [face for face, _ in faces(ui)]) == (None, list(game.turns[0].dice))
    ui.click("Cancel")
    assert ui.find("result")


def test_a_slow_double_click_scores_a_box_and_does_not_pick_it_up(start):
    ui = start(slipped())
    ui.table.guard.clock = iter([0, 1.5, 4]).__next__
    ui.click("box 1 twos")
    ui.click("box 1 twos")
    assert (ui.game.cards[1].scores, ui.find("Cancel")) == ({"twos": 4}, None)
    ui.click("box 1 twos")
    assert ui.find("Cancel")


def test_a_computers_score_is_not_moved(start):
    game = Game.new(Rules.nordic(), ["Ada", Player("Freja", "casual")], seed=7)
    ui = start(scored(game, ones="33356", twos="22456"))
    ui.click("box 1 twos")
    assert (ui.find("Cancel"), detail(ui)) == (None, "A computer’s scores stay where they are.")


def test_advice_waits_while_other_dice_are_being_moved(start):
    ui = start(slipped())

    def advice():
        board = ui.table.board
        return bool(ui.find("coach")), any(die.advised for die in board.dice.dice) or board.shown[
            "advised_row"
        ] >= 0

    ui.press("H")
    ui.wait_until(lambda: advice() == (True, True))
    ui.press("C")
    assert advice() == (False, False)
    ui.press("Escape")
    assert advice() == (True, True)
