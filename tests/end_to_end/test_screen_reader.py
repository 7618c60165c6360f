import json
from pathlib import Path

import pytest

from tests.end_to_end.program import FROM_CHECKOUT, environment
from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.store import Library
from yatzy_desktop.store.paths import Paths
from yatzy_desktop.store.settings import SettingsFile

pytestmark = pytest.mark.end_to_end

READER = ["dbus-run-session", "--", "/usr/bin/python3", Path(__file__).with_name("screen_reader.py")]


def test_a_blind_player_plays_a_whole_game_against_the_computer(spawn, screen, home, data, tmp_path):
    with Library(data) as library:
        library.save(Game.new(Rules.hasbro(), ["Ada", Player("Bo", "expert", seed=1)], seed=7))
    SettingsFile(Paths.under(data).config).update(animation="fast", computer_speed="instant")
    report = tmp_path / "report.json"
    variables = environment(home, DISPLAY=screen.display, QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1)
    player = spawn([*READER, report, *FROM_CHECKOUT, "--data-dir", data], data, env=variables)
    assert player.process.wait(600) == 0, player.output

    notes, game = json.loads(report.read_text()), player.game
    ada, bo = game.cards
    assert game.is_over
    assert notes["scores"] == [fill.points for fill in ada.fills]
    assert f"Ada: {ada.total} points" in notes["standings"]
    assert f"Bo: {bo.total} points" in notes["standings"]
    assert sum(text.startswith(("Bo scored", "Bo gave up")) for text in notes["heard"]) == 13

    seen = {(each["role"], each["name"], each["checked"]) for each in notes["mid_turn"]}
    assert {
        ("check box", "Die 1: 1", False),
        ("check box", "Die 3: 4, held", True),
        ("push button", "Roll Dice, 2 rolls left", False),
        ("push button", "Ada, Fours: open, would score 8 points", False),
        ("table cell", "Bo, Fours: open", False),
    } <= seen
    names = {each["name"] for each in notes["end"]}
    assert {"Rematch", f"Ada, Total: {ada.total} points"} <= names
    assert all(each["name"] for each in notes["end"] + notes["mid_turn"])
