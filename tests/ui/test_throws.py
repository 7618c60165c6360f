"""Thrown dice: where they go on the screen, and that the motion only ends on the game's faces."""

import json
from itertools import combinations, pairwise
from math import dist

import pytest

from tests.ui.driver import evaluate
from yatzy_desktop.assets import RESOURCES
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.ui.board.throws import Thrower

BODIES = """JSON.stringify(row.every().map(die => {
    const centre = die.body.mapToItem(row, die.size / 2, die.size / 2);
    return [centre.x, centre.y, die.size * die.body.scale];
}))"""


def table_of(ui):
    return next(item for item in ui.items() if item.metaObject().indexOfProperty("throwProgress") >= 0)


def test_every_throw_comes_over_the_near_rail_and_ends_flat_upright_and_apart():
    files = sorted((RESOURCES / "throws").iterdir())
    assert len(files) == 3 * 6
    for path in files:
        for throw in map(json.loads, path.read_text().splitlines()):
            tracks, width, depth = throw["tracks"], 100 * throw["width"], 100 * throw["depth"]
            assert len(tracks) == int(path.stem[-1])
            assert all(0 <= moment <= 1 and 0 < force <= 1 for moment, force in throw["impacts"])
            for track in tracks:
                x, y, z, w, *tilt, _ = track[-7:]
                assert track[1] > depth
                assert (50 <= x <= width - 50, 50 <= y <= depth - 50, abs(z) < 3) == (True, True, True)
                assert (tilt, w >= 92) == ([0, 0], True)  # the cosine of half of 45°
            assert all(dist(one[-7:-5], other[-7:-5]) > 133 for one, other in combinations(tracks, 2))
            assert len(tracks) < 3 or len(set(map(len, tracks))) > 1


def test_no_throw_follows_itself_and_all_get_their_turn(qapp):
    thrower = Thrower()
    throws = [thrower.next(5, 2) for _ in range(400)]
    assert (all(one != other for one, other in pairwise(throws)), len(set(throws))) == (True, 8)


@pytest.mark.parametrize(("card", "size"), [("nordic", (1366, 768)), ("maxi", (880, 600))])
def test_dice_never_overlap_on_the_felt_or_on_their_way_into_the_row(start, card, size):
    ui = start(size=size, animation="slow", sort_dice=True)
    for held in range(Rules(card).dice_count):
        ui.put(Game.new(Rules(card), ["Ada"], seed=held).roll().hold(range(held)))
        ui.wait(0.45)  # until the held dice lie in the tray
        ui.context.play.roll()
        table = table_of(ui)
        evaluate(table, "row.toss.flight.pause()")
        for name in ("progress", "gathered"):
            for step in range(20):
                evaluate(table, f"row.toss.{name} = {(step + 1) / 20 - 1e-6}")
                bodies = json.loads(evaluate(table, BODIES))
                for (*one, size_of_one), (*other, size_of_other) in combinations(bodies, 2):
                    assert dist(one, other) > 0.97 * (size_of_one + size_of_other) / 2, (held, name, step)
            if name == "progress":
                evaluate(table, "row.toss.flight.stop()")
                ui.table.land()
        across = [ui.game.dice[position] for position in sorted(range(len(bodies)), key=bodies.__getitem__)]
        assert held or across == sorted(ui.game.dice)


def test_a_key_puts_the_dice_in_their_row_at_once(start):
    ui = start(animation="slow")
    ui.press("Space")
    assert evaluate(table_of(ui), "row.toss.active")
    ui.press("Space")
    assert (evaluate(table_of(ui), "row.toss.active"), ui.game.rolls_left) == (False, 2)


def test_left_alone_after_a_throw_the_window_draws_nothing(start):
    ui = start(Game.new(Rules.nordic(), ["Ada"], seed=1), animation="fast")
    ui.press("Space")
    ui.wait_until(lambda: not evaluate(table_of(ui), "row.toss.active"))
    ui.wait(0.6)
    frames = []
    ui.window.frameSwapped.connect(lambda: frames.append(None))
    ui.wait(0.4)
    assert frames == []
