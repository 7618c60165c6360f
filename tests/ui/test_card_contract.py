"""What every card must be able to do, with no code of its own: each built-in one, and a made-up one."""

import shutil
import subprocess

import pytest

from tests.games import EVERY_CARD, play_randomly
from yatzy_desktop.core import Game, Player, Rules, Scorecard
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.store import Library, backup, read_record
from yatzy_desktop.store.library import statistics
from yatzy_desktop.ui.text.words import box_name, card_name

_MAXI = Rules("maxi").definition
OWN_MAXI = Rules.own(
    {
        **_MAXI,
        "name": "Our Maxi",
        "bonus": {"at": 84, "points": 50},
        "lower": [{**box, "plus": 7} if box["box"] == "villa" else box for box in reversed(_MAXI["lower"])],
    }
)

pytestmark = pytest.mark.parametrize(
    "rules", list(dict.fromkeys([*EVERY_CARD, OWN_MAXI])), ids=lambda rules: rules.card
)


def fill_best(ui):
    box = max(ui.game.options, key=ui.game.options.get)
    turns = len(ui.game.turns)
    for _ in range(1 if ui.game.options[box] else 2):
        ui.click(f"box {ui.game.turn} {box}")
    assert ui.game.turns[turns].box == box


def test_a_card_is_played_resumed_solved_reviewed_counted_printed_and_sent(start, tmp_path, rules):
    ui = start(
        Game.new(rules, ["Ada", Player("Odin", "strong")], seed=5), size=(1366, 768), computer_speed="instant"
    )
    assert {card_name(rules), *(box_name(box, rules) for box in rules.boxes)} <= set(ui.texts())
    assert any(text.startswith("Bonus") for text in ui.texts(ui.find("scorecard"))) == bool(
        rules.bonus_points
    )
    assert ui.clipped() == []
    last = rules.dice_count
    ui.press("Space", str(last), *["Space"] * rules.rolls)
    assert (len(ui.game.dice), ui.game.held, len(ui.game.events)) == (last, {last - 1}, rules.rolls)
    position = ui.game

    ui = start(computer_speed="instant")
    assert ui.game == position
    ui.press("H")
    ui.wait_until(lambda: ui.find("best move"))
    fill_best(ui)
    ui.wait_until(lambda: len(ui.game.turns) == 2)
    ui.put(play_randomly(ui.game, turns=2 * len(rules.boxes) - 4))
    ui.press("Space")
    fill_best(ui)
    ui.wait_until(lambda: ui.game.is_over)
    game = ui.game

    ui.press("Ctrl+S")
    ui.choose_file(tmp_path / "game.yatzy")
    assert read_record(tmp_path / "game.yatzy") == game
    backup.write_backup(ui.context.library, tmp_path / "all.yatzybackup")
    with Library(tmp_path / "other") as other:
        backup.restore(other, backup.read_backup(tmp_path / "all.yatzybackup"))
        assert other.current() == game

    ui.open("review")
    ui.wait_until(lambda: ui.view.shown["stage"] == "summary")
    assert ui.shows(str(game.cards[0].total))

    ui.open("statistics")
    ui.wait_until(lambda: ui.view.shown["has_perfect"])
    assert [row.box for row in ui.view.shown["boxes"]] == [box_name(box, rules) for box in rules.boxes]
    library = ui.context.library
    assert statistics.figures(library, library.player_id("Ada"), rules).box_means == game.cards[0].scores
    assert ui.shows(f"{ui.context.strategies.get(rules).expected_total(Scorecard(rules)):.1f}")

    ui.open("print", game.id)
    ui.click("savePdf")
    ui.choose_file(tmp_path / "card.pdf")
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")
    if shutil.which("pdftotext"):
        printed = subprocess.check_output(["pdftotext", tmp_path / "card.pdf", "-"]).decode().replace(" ", "")
        assert [box for box in rules.boxes if box_name(box, rules).replace(" ", "") not in printed] == []

    sent = Challenge.from_text(Challenge.of_game(game, 1).code)
    assert (sent.rules, sent.game.cards) == (rules, game.cards[1:])


def test_a_card_is_kept_on_the_pad(start, rules):
    ui = start(Game.new(rules, ["Ada", "Bo"], origin="pad"))
    ui.press(*"6" * (rules.dice_count - 1), "1")
    ui.click("box 0 sixes")
    last = rules.boxes[-1]
    ui.click(f"box 1 {last}")
    ui.click(f"points {rules.most(last)}")
    assert [(entry.box, entry.dice, entry.points) for entry in ui.game.events] == [
        ("sixes", (6,) * (rules.dice_count - 1) + (1,), None),
        (last, None, rules.most(last)),
    ]
